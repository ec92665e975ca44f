package dev.cukesight.replay;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The texts that showed, as they are stored.
 *
 * @param dialog those of the dialog in front of the page
 * @param toasts those of new toasts and native alerts
 * @param furniture those of the page and dialog that are on bars and buttons, which platforms word
 *     and place as they like
 * @param outOfView those of the page that only scrolling would show
 * @param values what the fields, lists and switches held
 * @param whole false if the device lists only a part of a page, or is read from its pixels
 */
record Snapshot(
    List<String> page,
    List<String> dialog,
    List<String> toasts,
    List<String> furniture,
    List<String> outOfView,
    List<Held> values,
    boolean whole) {

  record Held(String label, String value) {}

  List<String> front() {
    return dialog.isEmpty() ? page : dialog;
  }

  /** What is in front, and is the app's matter rather than the platform's. */
  List<String> content() {
    return Texts.of(furniture).exactlyLacks(front());
  }

  /** What is in front, with the labels of its fields. */
  List<String> offered() {
    return Stream.concat(front().stream(), values.stream().map(Held::label)).toList();
  }

  /** The texts by which to know this screen. */
  List<String> telling() {
    return content().stream().anyMatch(Words::hasLetters) && !showsAMenu() ? content() : front();
  }

  /** The page without its bars and buttons, whatever lies over it. */
  List<String> body() {
    return Texts.of(furniture).exactlyLacks(page);
  }

  List<String> all() {
    return Stream.of(page, dialog, toasts).flatMap(List::stream).toList();
  }

  List<String> allWithLabels() {
    return Stream.concat(all().stream(), values.stream().map(Held::label)).toList();
  }

  List<String> allWithValues() {
    return Stream.concat(all().stream(), values.stream().map(Held::value)).toList();
  }

  /** Whether its dialog is a list of things to tap, with no more than a title. */
  boolean showsAMenu() {
    List<String> said = content();
    return dialog.size() - said.size() > 2
        && said.size() < 3
        && said.stream().allMatch(text -> text.length() < 40 && !text.contains("?"));
  }

  String dialogText() {
    return String.join(" ", dialog);
  }

  Snapshot withToasts(List<String> more) {
    return new Snapshot(
        page,
        dialog,
        Stream.concat(toasts.stream(), more.stream()).distinct().toList(),
        furniture,
        outOfView,
        values,
        whole);
  }

  Snapshot reworded(UnaryOperator<String> rewrite) {
    UnaryOperator<List<String>> each = texts -> texts.stream().map(rewrite).toList();
    return new Snapshot(
        each.apply(page),
        each.apply(dialog),
        each.apply(toasts),
        each.apply(furniture),
        each.apply(outOfView),
        values.stream()
            .map(held -> new Held(rewrite.apply(held.label()), rewrite.apply(held.value())))
            .toList(),
        whole);
  }
}

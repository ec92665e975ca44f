package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apiguardian.api.API;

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
@API(status = INTERNAL)
public record TextSnapshot(
    List<String> page,
    List<String> dialog,
    List<String> toasts,
    List<String> furniture,
    List<String> outOfView,
    List<InputValue> values,
    boolean whole) {

  public record InputValue(String label, String value) {}

  public List<String> front() {
    return dialog.isEmpty() ? page : dialog;
  }

  /** What is in front, and is the app's matter rather than the platform's. */
  public List<String> content() {
    return FuzzyTextSet.of(furniture).exactlyLacks(front());
  }

  /** What is in front, with the labels of its fields. */
  public List<String> offered() {
    return Stream.concat(front().stream(), values.stream().map(InputValue::label)).toList();
  }

  /** The texts by which to know this screen. */
  public List<String> identifyingTexts() {
    return content().stream().anyMatch(Words::hasLetters) && !showsAMenu() ? content() : front();
  }

  /** The page without its bars and buttons, whatever lies over it. */
  public List<String> body() {
    return FuzzyTextSet.of(furniture).exactlyLacks(page);
  }

  public List<String> all() {
    return Stream.of(page, dialog, toasts).flatMap(List::stream).toList();
  }

  public List<String> allWithLabels() {
    return Stream.concat(all().stream(), values.stream().map(InputValue::label)).toList();
  }

  public List<String> allWithValues() {
    return Stream.concat(all().stream(), values.stream().map(InputValue::value)).toList();
  }

  /** Whether its dialog is a list of things to tap, with no more than a title. */
  public boolean showsAMenu() {
    List<String> said = content();
    return dialog.size() - said.size() > 2
        && said.size() < 3
        && said.stream().allMatch(text -> text.length() < 40 && !text.contains("?"));
  }

  public String dialogText() {
    return String.join(" ", dialog);
  }

  public TextSnapshot withToasts(List<String> more) {
    return new TextSnapshot(
        page,
        dialog,
        Stream.concat(toasts.stream(), more.stream()).distinct().toList(),
        furniture,
        outOfView,
        values,
        whole);
  }

  TextSnapshot reworded(UnaryOperator<String> rewrite) {
    UnaryOperator<List<String>> each = texts -> texts.stream().map(rewrite).toList();
    return new TextSnapshot(
        each.apply(page),
        each.apply(dialog),
        each.apply(toasts),
        each.apply(furniture),
        each.apply(outOfView),
        values.stream()
            .map(
                input -> new InputValue(rewrite.apply(input.label()), rewrite.apply(input.value())))
            .toList(),
        whole);
  }
}

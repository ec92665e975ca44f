package dev.cukesight.act.widget;

import static java.util.stream.Collectors.joining;

import dev.cukesight.act.Interaction;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Predicate;

/** The browser's own {@code <select>}. */
final class NativeSelectWidget extends ListWidget {
  NativeSelectWidget(Request request) {
    super(request);
  }

  @Override
  boolean recognises() {
    return super.recognises() && control.element().is(Trait.NATIVE_LIST);
  }

  @Override
  void pick() {
    Label option = control.element().offers(value.text()) ? value : closestOption();
    Interaction picked =
        performer.perform(query, control, list -> new Gesture.Choose(list, option.text()));
    if (!wasHandedOn(option, picked)) {
      confirmShown(option);
    }
  }

  /** "Open" picks "Open (3)". With no option at all like it, the device reports the miss. */
  private Label closestOption() {
    List<String> options = control.element().text().lines().toList();
    List<String> named =
        options.stream().filter(each -> LabelMatcher.matchesWhole(value, each)).distinct().toList();
    if (named.size() == 1) {
      return Label.quoted(named.get(0));
    }
    String similar =
        options.stream()
            .filter(each -> Words.contains(each, value.text()))
            .limit(5)
            .map(Words::quote)
            .collect(joining(", "));
    if (!similar.isEmpty()) {
      throw performer.notMadeOut(
          query, "no option is called just that; it has " + similar, "quote the whole option.");
    }
    return value;
  }

  /** A list such as "Add a topping" acts on the choice and resets itself. */
  private static boolean wasHandedOn(Label option, Interaction picked) {
    Predicate<Element> isReset =
        list -> picked.after().textOf(list).equals(list.text().lines().findFirst().orElse(""));
    return mentionsOf(option, picked.after()) > mentionsOf(option, picked.before())
        && picked.elementAfter().filter(isReset).isPresent();
  }

  private static long mentionsOf(Label option, Screen screen) {
    return TextPassage.in(screen.elements()).stream()
        .map(TextPassage::text)
        .filter(text -> Words.contains(text, option.text()) && !MessageTone.readsAsError(text))
        .count();
  }
}

package dev.cukesight.repl;

import static java.util.stream.Collectors.joining;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What can be said about the part of a screen that is in view. */
final class ScreenSentences {
  private static final int MOST_TEXTS = 30;
  private static final String ANY_VALUE = "…";

  private final ScreenTextQuoter quoter;
  private final List<PickableElement> elements;
  private final String verb;

  ScreenSentences(ScreenObserver observer, boolean strict) {
    quoter = new ScreenTextQuoter(observer.secrets());
    elements = new PickableElementFinder(new ScreenIndex(observer.look())).all();
    verb = observer.device().info().isAPhone() && !strict ? "tap" : "click";
  }

  /** As they would stand between quotes. */
  List<String> labels() {
    return elements.stream()
        .map(element -> element.label(quoter))
        .filter(
            label -> !label.isEmpty() && !label.endsWith("…") && !label.contains(KnownSecrets.MASK))
        .filter(label -> !label.contains("${"))
        .distinct()
        .toList();
  }

  /**
   * The sentences under their headings.
   *
   * @param words keeps only the elements whose labels have them
   * @param fitted a sentence as the settings allow it; empty if they do not
   */
  String list(String words, Function<DraftStep, Optional<String>> fitted) {
    List<PickableElement> wanted =
        elements.stream()
            .filter(
                element -> Words.normalise(element.label(quoter)).contains(Words.normalise(words)))
            .toList();
    List<PickableElement> texts =
        wanted.stream().filter(element -> element.kind() == PickableElement.Kind.TEXT).toList();
    List<PickableElement> controls =
        wanted.stream().filter(element -> !element.kind().isText()).toList();
    Stream<PickableElement> checked =
        Stream.concat(
            controls.stream().filter(control -> !words.isEmpty()),
            texts.stream().limit(MOST_TEXTS));
    String list =
        section("To do:", controls.stream().flatMap(this::actionsOn), fitted)
            + section(
                "To check:", checked.flatMap(element -> steps(element).check().stream()), fitted);
    if (texts.size() > MOST_TEXTS) {
      list +=
          "%d more texts are in view. /screen WORDS lists those with the words."
              .formatted(texts.size() - MOST_TEXTS);
    }
    return list.isEmpty() ? "Nothing like that is in view." : list.stripTrailing();
  }

  private Stream<DraftStep> actionsOn(PickableElement picked) {
    StepGenerator steps = steps(picked);
    if (picked.kind() == PickableElement.Kind.SLIDER) {
      return steps.set(ANY_VALUE).stream();
    } else if (picked.takesText()) {
      return steps.type(ANY_VALUE).stream();
    }
    return picked.options().isEmpty()
        ? steps.tap(verb).stream()
        : picked.options().stream().limit(3).flatMap(option -> steps.select(option).stream());
  }

  private StepGenerator steps(PickableElement picked) {
    return new StepGenerator(picked, quoter);
  }

  private static String section(
      String heading, Stream<DraftStep> steps, Function<DraftStep, Optional<String>> fitted) {
    String lines =
        steps.flatMap(step -> fitted.apply(step).stream()).distinct().collect(joining("\n"));
    return lines.isEmpty() ? "" : heading + "\n" + lines.indent(2);
  }
}

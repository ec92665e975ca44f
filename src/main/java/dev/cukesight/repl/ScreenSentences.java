package dev.cukesight.repl;

import static java.util.stream.Collectors.joining;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PickableElement;
import dev.cukesight.draft.PickableElementFinder;
import dev.cukesight.draft.StepGenerator;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What can be said about the part of a screen that is in view. */
final class ScreenSentences {
  private static final int MOST_TEXTS = 30;
  private static final int MOST_OUT_OF_VIEW = 5;
  private static final String ANY_VALUE = "…";

  private final ScreenTextQuoter quoter;
  private final ScreenObserver observer;
  private final Screen screen;
  private final List<PickableElement> elements;
  private final String verb;

  ScreenSentences(ScreenObserver observer, boolean strict) {
    this.observer = observer;
    quoter = new ScreenTextQuoter(observer.secrets());
    screen = observer.look();
    elements = new PickableElementFinder(new ScreenIndex(screen)).all();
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
        elements.stream().filter(element -> has(element.label(quoter), words)).toList();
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
          "%d more texts are in view. /screen WORDS lists those with the words.\n"
              .formatted(texts.size() - MOST_TEXTS);
    }
    list += section("Shown and gone since the last action:", checksOfGoneToasts(words), fitted);
    if (!words.isEmpty()) {
      list += section("Out of view:", scrollsTo(words), fitted);
    }
    return list.isEmpty() ? "Nothing like that is in view." : list.stripTrailing();
  }

  /** A toast has usually gone by the time that a person asks, and can still be checked. */
  private Stream<DraftStep> checksOfGoneToasts(String words) {
    return observer.observe().goneOverlays().stream()
        .filter(gone -> gone.overlay().is(Overlay.Kind.TOAST))
        .flatMap(gone -> gone.frame().screen().passagesIn(gone.overlay().surface()).stream())
        .map(TextPassage::text)
        .filter(text -> Words.hasLetters(text) && has(text, words))
        .flatMap(text -> quoter.quoted(text).stream())
        .map(text -> DraftStep.of("check text", text));
  }

  private Stream<DraftStep> scrollsTo(String words) {
    return TextPassage.in(screen.elements()).stream()
        .filter(passage -> !screen.isInView(passage.first()) && has(passage.text(), words))
        .flatMap(passage -> quoter.quoted(passage.text()).stream())
        .limit(MOST_OUT_OF_VIEW)
        .map(text -> DraftStep.of("scroll to", text));
  }

  private static boolean has(String text, String words) {
    return Words.normalise(text).contains(Words.normalise(words));
  }

  private Stream<DraftStep> actionsOn(PickableElement picked) {
    StepGenerator steps = steps(picked);
    if (picked.takesAValue()) {
      return steps.enter(ANY_VALUE).stream();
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

package dev.cukesight.judge.check;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.Scroller;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Ocr;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Looks for a text that a person could read: on the screen, in what showed after the last action
 * and, if the check allows it, by scrolling. A true result means that the text was seen.
 */
final class VisibleTextSearch {
  private static final int MOST_SCROLLS = 12;

  private final CheckContext context;
  private final Check.Text check;
  private final String text;
  private final List<Element> inScope;
  private final Set<String> revealed = new HashSet<>();
  private CheckResult best = CheckResult.of(false, "");

  VisibleTextSearch(CheckContext context, Check.Text check, List<Element> inScope) {
    this.context = context;
    this.check = check;
    this.text = check.text().text();
    this.inScope = inScope;
  }

  /** Leaves the page scrolled as it was. */
  CheckResult find() {
    Observation observation = context.observation();
    if ((check.scope().isEmpty() || isScopedTo(ElementKind.ALERT, ElementKind.DIALOG))
        && observation.alerts().stream().anyMatch(alert -> Words.contains(alert, text))) {
      return CheckResult.of(true, "it was in the browser's own alert after the last action");
    }
    if (inScope.stream()
        .map(e -> e.markup().bubble())
        .anyMatch(bubble -> !bubble.isEmpty() && Words.contains(bubble, text))) {
      return CheckResult.of(true, "it is in the browser's own bubble at a field");
    }
    best = inViewport(context.frame());
    if (check.scope().isEmpty() || isScopedTo(ElementKind.TOAST, ElementKind.ALERT)) {
      // A toast counts until the next action, so waiting for it to go does not prove an absence.
      observation.goneOverlays().forEach(gone -> searchToast(gone.overlay(), gone.frame()));
      if (!check.present()
          && best.isFalse()
          && observation.goneMessages().stream()
              .anyMatch(message -> Words.mayContain(message, text))) {
        return CheckResult.of(
            true,
            "it showed after the last action, and went again; to allow that, write: "
                + check.text()
                + " disappears");
      }
    }
    if (check.extent() != ScreenOrPage.PAGE) {
      return best;
    }
    Scroller scroller = context.observer().scroller();
    boolean sawAll =
        scroller.andBack(
            () ->
                scroller.revealEach(
                    nextToReveal(context.screen()), MOST_SCROLLS, this::searchRevealed));
    return best.doubting(
        Truth.FALSE,
        !sawAll,
        "the page has it out of view, and it was redrawn before it could be looked at, or is in too many places");
  }

  /**
   * The runs of each place in scope where the tree has the text. An absence counts uncertain
   * matches too.
   */
  List<List<Element>> matchesOn(Screen screen) {
    List<Element> elements = inScopeOn(screen);
    List<List<Element>> matches =
        check.present() ? TextSearch.find(text, elements) : TextSearch.findPossible(text, elements);
    return matches.stream().filter(runs -> !isTyped(runs, screen)).toList();
  }

  /** What the tester typed into a field is that field's value, and not the page's text. */
  boolean isTyped(List<Element> runs, Screen screen) {
    return !isScopedToAField()
        && runs.stream()
            .allMatch(
                run ->
                    !run.is(Trait.PLACEHOLDER)
                        && screen.hasAny(e -> showsTypedValue(e, run, screen)));
  }

  boolean isScopedTo(ElementKind... kinds) {
    return check
        .scope()
        .filter(scope -> Stream.of(kinds).anyMatch(scope.place()::isOnlyKind))
        .isPresent();
  }

  boolean isScopedToAField() {
    return check
        .scope()
        .map(Scope::place)
        .filter(place -> place.noun().isInput() || namesAField(place))
        .isPresent();
  }

  boolean namesAField(Target place) {
    return place.is(ElementKind.ANY)
        && context.index().inputs().all().stream().anyMatch(input -> input.hasLabel(place.label()));
  }

  /** A field may be transparent, and lie over a copy of its text. */
  private boolean showsTypedValue(Element field, Element run, Screen screen) {
    return field.role() == Role.FIELD
        && (screen.holds(field, run)
            || (run.box().shareIn(field.box()) > .9
                && !field.is(Trait.BLOCKED)
                && Words.contains(field.text(), run.text())))
        && context.observer().texts().hasTyped(field.text(), text);
  }

  private List<Element> inScopeOn(Screen screen) {
    return screen.equals(context.screen())
        ? inScope
        : new ScreenIndex(screen).elementsIn(check.scope());
  }

  private void searchToast(Overlay overlay, Frame frame) {
    if (overlay.is(Overlay.Kind.TOAST) || (check.present() && overlay.isMarkedAsMessage())) {
      for (List<Element> runs : TextSearch.find(text, frame.screen().subtree(overlay.surface()))) {
        String seen = "it was in a toast after the last action";
        best = better(best, new CheckResult(frame.canRead(runs), seen, runs).in(frame));
      }
    }
  }

  private Optional<Element> searchRevealed(Frame frame) {
    best = better(best, inViewport(frame));
    return nextToReveal(frame.screen());
  }

  private Optional<Element> nextToReveal(Screen screen) {
    if (best.isTrue()) {
      return Optional.empty();
    }
    for (List<Element> runs : matchesOn(screen)) {
      if (!any(runs, Trait.CLIPPED)
          && any(runs, Trait.SCROLLED_AWAY, Trait.COVERED)
          && revealed.add(runs.get(0).id())) {
        return Optional.of(runs.get(0));
      }
    }
    return Optional.empty();
  }

  private CheckResult inViewport(Frame frame) {
    List<List<Element>> matches = matchesOn(frame.screen());
    CheckResult result =
        matches.isEmpty() ? whatIsThere(frame.screen()) : read(matches.get(0), frame);
    for (int i = 1; i < matches.size() && !result.isTrue(); i++) {
      result = better(result, read(matches.get(i), frame));
    }
    return result.in(frame);
  }

  private CheckResult read(List<Element> runs, Frame frame) {
    if (check.present() && runs.stream().anyMatch(frame::isInStaleToast)) {
      return new CheckResult(
          Truth.FALSE, "it is only in a toast left over from an earlier action", runs);
    }
    Truth readable = frame.canRead(runs);
    String seen =
        switch (readable) {
          case TRUE -> "it is on the screen";
          case UNKNOWN ->
              any(runs, Trait.UNCONFIRMED)
                  ? "it may be there, but could not be read from the pixels for sure"
                      + Ocr.missing().map(lack -> "; " + lack).orElse("")
                  : "it is in the page, but too faint, moving, or too long for its field, to be sure that it can be read";
          case FALSE -> "it is in the page, but " + whyUnreadable(runs);
        };
    return new CheckResult(readable, seen, runs);
  }

  private static String whyUnreadable(List<Element> runs) {
    if (any(runs, Trait.CLIPPED)) {
      return "cut off";
    }
    if (any(runs, Trait.SCROLLED_AWAY)) {
      return "out of view";
    }
    return any(runs, Trait.COVERED) ? "covered" : "cannot be told from its background";
  }

  private CheckResult whatIsThere(Screen screen) {
    List<Element> elements = inScopeOn(screen);
    if (elements.isEmpty() && check.scope().isPresent()) {
      return CheckResult.of(false, context.index().describeAbsence(check.scope().get()));
    }
    if (!TextSearch.find(text, elements).isEmpty()) {
      return CheckResult.of(false, "it is only in the field that it was typed into");
    }
    Optional<NearestText> nearest =
        check.present() ? NearestText.to(text, elements) : Optional.empty();
    return nearest
        .map(
            found ->
                CheckResult.of(
                        false, "it is not there; the nearest text is " + Words.quote(found.text()))
                    .withNearMiss(
                        found.resembles(text)
                            ? found.runs().stream().filter(screen::isInView).toList()
                            : List.of()))
        .orElseGet(() -> CheckResult.of(false, "it is not there"));
  }

  private static boolean any(List<Element> runs, Trait... traits) {
    return runs.stream().anyMatch(run -> run.isAny(traits));
  }

  private static CheckResult better(CheckResult one, CheckResult other) {
    return other.holds().compareTo(one.holds()) > 0 ? other : one;
  }
}

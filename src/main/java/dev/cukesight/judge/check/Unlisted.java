package dev.cukesight.judge.check;

import dev.cukesight.find.Locator;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Scope;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a phone's tree leaves out, and which answers that puts in doubt. */
record Unlisted(Sight sight) {
  Answer weigh(Exact check, Answer answer) {
    Screen screen = sight.screen();
    if (!isAboutThePage(check) || answer.holds() == Truth.UNKNOWN) {
      return answer;
    }
    boolean counted =
        check instanceof Exact.About about
            && new Locator(about.target(), sight.screenIndex()).hasCounted(answer.elements());
    if (answer.holds() == Truth.TRUE
        && needsAll(check, counted)
        && screen.elements().stream().limit(1).anyMatch(root -> root.is(Trait.ELSEWHERE))
        && Layers.dialogsOn(screen).isEmpty()) {
      return answer.doubting(Truth.TRUE, "the app is not in front, so its screen cannot be read");
    }
    // What has been found stays found, however much more there is.
    boolean settled =
        answer.holds() == Truth.TRUE
            ? !needsAll(check, counted)
            : isDisprovedByASight(check, answer, counted);
    Optional<Scope> scope = scopeOf(check);
    Set<Element> inScope = new HashSet<>(sight.screenIndex().scopes().elementsIn(scope));
    return screen.elements().stream()
        .filter(
            part ->
                !settled
                    && part.is(Trait.INCOMPLETE)
                    && (!part.is(Trait.BLOCKED) || part.is(Trait.TRANSLUCENT)))
        .filter(
            part ->
                scope.isEmpty()
                    || inScope.isEmpty()
                    || inScope.contains(part)
                    || isCutOffBy(part, inScope))
        // Only what was looked for by scrolling can have been missed there.
        .filter(part -> part.is(Trait.TRANSLUCENT) || !isAboutTheViewport(check))
        .filter(part -> answer.holds() == Truth.TRUE || screen.canBeExplored(part))
        .findFirst()
        .map(
            part ->
                new Answer(
                    Truth.UNKNOWN,
                    whyNotListed(part),
                    answer.elements(),
                    answer.frame(),
                    screen.canBeExplored(part)))
        .orElse(answer);
  }

  /** Whether seeing more of the page could decide a check. */
  static boolean couldChange(Exact check) {
    if (check instanceof Exact.AllOf all) {
      return all.checks().stream().anyMatch(Unlisted::couldChange);
    }
    return isAboutThePage(check) && !isAboutTheViewport(check);
  }

  /**
   * A section may go on beyond what is listed of the list that it is in. A row is whole once it is
   * clear of the ends.
   */
  private boolean isCutOffBy(Element list, Set<Element> inScope) {
    Screen screen = sight.screen();
    List<Element> runs = screen.runsIn(list);
    return !runs.isEmpty()
        && (inScope.contains(runs.get(0)) || inScope.contains(runs.get(runs.size() - 1)));
  }

  private static String whyNotListed(Element part) {
    if (part.is(Trait.TRANSLUCENT)) {
      return "the phone does not list what is behind the dialog; close it first, or say \"in the dialog\"";
    }
    String why =
        part.is(Trait.KEYBOARD)
            ? "the keyboard hides a part of the screen"
            : part.is(Trait.SIDEWAYS)
                ? "a part of the screen scrolls sideways, and the phone lists only what shows of it"
                : "the phone lists only what shows of a list, which could not be scrolled through";
    return why + "; say \"on the screen\" to mean only what shows";
  }

  private static boolean isAboutThePage(Exact check) {
    return check instanceof Exact.About
        || check instanceof Exact.Text
        || check instanceof Exact.Gone
        || check instanceof Exact.Occurs
        || check instanceof Exact.InOrder;
  }

  private static boolean isAboutTheViewport(Exact check) {
    return (check instanceof Exact.Text text && text.extent() != Extent.PAGE)
        || (check instanceof Exact.Shown shown && shown.extent() != Extent.PAGE)
        || Stream.concat(
                scopeOf(check).map(Scope::place).stream(),
                check instanceof Exact.Shown shown ? Stream.of(shown.target()) : Stream.empty())
            .anyMatch(
                place ->
                    place.noun() == Noun.TOAST
                        || (check instanceof Exact.Shown && place.noun() == Noun.DIALOG));
  }

  /** Whether more of the page could make it false. */
  private static boolean needsAll(Exact check, boolean counted) {
    if (check instanceof Exact.Reads reads) {
      return reads.each() || counted;
    } else if (check instanceof Exact.Rows rows) {
      return !rows.coverage().isAnywhere();
    }
    return (check.needsQuiet() && !(check instanceof Exact.InOrder))
        || counted
        || scopeOf(check).filter(scope -> scope.place().isCounted()).isPresent();
  }

  private static boolean isDisprovedByASight(Exact check, Answer answer, boolean counted) {
    return ((check instanceof Exact.HasState || check instanceof Exact.Reads)
            && !answer.elements().isEmpty()
            && !counted)
        || isAnAbsence(check);
  }

  static boolean isAnAbsence(Exact check) {
    return check instanceof Exact.Gone
        || (check instanceof Exact.Text text && !text.present())
        || (check instanceof Exact.Shown shown && !shown.present());
  }

  static Optional<Scope> scopeOf(Exact check) {
    return check instanceof Exact.Text text
        ? text.scope()
        : check instanceof Exact.Gone gone
            ? gone.scope()
            : check instanceof Exact.Occurs occurs
                ? occurs.scope()
                : check instanceof Exact.About about ? about.target().scope() : Optional.empty();
  }
}

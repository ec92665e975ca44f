package dev.cukesight.replay;

import dev.cukesight.model.Meanings;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds a control that the recorded screen did not have, and that seems to mean the same as the
 * step's. The evidence is weak, so it is for a redundancy matcher to accept.
 */
record Suggestions(Recording.Touch step, Outlook now, Meanings meanings) {
  /** No threshold tells a synonym from an opposite, so this only keeps out what is unrelated. */
  private static final double RELATED = .6;

  /** Enough for the one field or switch of a form that is not accounted for. */
  private static final double BARELY_RELATED = .45;

  private static final double CLEARLY_CLOSER = .08;

  Optional<Match> best() {
    Control control = step.control();
    List<Touchable> strangers = strangers();
    List<Gist> gists = Stream.of(control.label(), control.icon()).map(Gist::of).toList();
    List<Touchable> synonyms =
        strangers.stream()
            .filter(
                each ->
                    gists.stream()
                        .anyMatch(
                            gist ->
                                gist.agreesWith(Gist.of(each.label()))
                                    || gist.agreesWith(Gist.of(each.icon()))))
            .toList();
    if (!synonyms.isEmpty()) {
      return ranking().best(synonyms).map(found -> new Match(found, "its meaning"));
    }
    if (Gist.of(control.meaning()).is("cancel", "close")) {
      return only(
          strangers, each -> Gist.of(each.meaning()).is("cancel", "close"), "being the way out");
    }
    // What a label sounds like does not do for a payment, or for one item in place of another.
    boolean isAnItem = step.before().content().contains(control.label()) && !control.isAnInput();
    boolean navigates =
        control.is(Role.TAB) || (step.before().showsAMenu() && !new Change(step).isInPlace());
    if (isAnItem
        || Stakes.commits(control.meaning())
        || control.twins() > 1
        || !(navigates || now.resembles(step.before()) || now.standsOn(step.before()))) {
      return Optional.empty();
    }
    boolean pickedFromAMenu = Stakes.isAChoice(step) && now.snapshot().dialog().isEmpty();
    List<Touchable> harmless =
        strangers.stream()
            .filter(
                each ->
                    Words.hasLetters(each.label())
                        && Words.hasLetters(control.label())
                        && !Stakes.commits(each.meaning())
                        && StringUtils.getDigits(each.label())
                            .equals(StringUtils.getDigits(control.label()))
                        && !Stakes.areOpposites(control.label(), each.label())
                        // A choice from a menu is no button on the page, which may only open that
                        // menu.
                        && !(pickedFromAMenu
                            && Words.label(control.label()).startsWith(Words.label(each.label()))))
            .toList();
    return only(
            harmless,
            each -> Gist.of(each.label()).differsByAWordFrom(Gist.of(control.label())),
            "the words of its label")
        .or(() -> closestInSense(harmless));
  }

  private List<Touchable> strangers() {
    Control control = step.control();
    Texts recorded = Texts.of(step.before().offered());
    return Stream.concat(now.touchables().stream(), now.drawnIcons().stream())
        .filter(
            each ->
                ranking().canTakeIt(each)
                    && !each.isPlain()
                    && !each.element().isAGuess()
                    && !recorded.has(each.label())
                    && (each.isDrawn() || each.isAnInput() == control.isAnInput()))
        .filter(
            each ->
                !Stakes.areOpposites(control.meaning(), each.meaning())
                    || Stream.of(control.meaning(), each.meaning())
                        .allMatch(label -> Gist.of(label).is("cancel", "close")))
        .toList();
  }

  private static Optional<Match> only(
      List<Touchable> candidates, Predicate<Touchable> fits, String evidence) {
    List<Touchable> fitting = candidates.stream().filter(fits).toList();
    return fitting.stream()
        .findFirst()
        .filter(first -> fitting.size() == 1)
        .map(found -> new Match(found, evidence));
  }

  private Optional<Match> closestInSense(List<Touchable> candidates) {
    record Scored(Touchable touchable, double score) {}
    List<Scored> ranked =
        candidates.stream()
            .sorted(Comparator.comparingDouble(ranking()::distance))
            .limit(20)
            .map(
                each ->
                    new Scored(
                        each, meanings.similarity(step.control().label(), each.label()).orElse(0)))
            .sorted(Comparator.comparingDouble(Scored::score).reversed())
            .toList();
    return ranked.stream()
        .findFirst()
        .filter(
            best ->
                best.score()
                        >= (step.control().isAnInput() && ranked.size() == 1
                            ? BARELY_RELATED
                            : RELATED)
                    && ranked.stream()
                        .skip(1)
                        .allMatch(other -> other.score() < best.score() - CLEARLY_CLOSER))
        .map(
            best ->
                new Match(
                    best.touchable(),
                    String.format(Locale.ROOT, "the sense of its label (%.2f)", best.score())));
  }

  private Ranking ranking() {
    return new Ranking(step.control(), step.action(), now);
  }
}

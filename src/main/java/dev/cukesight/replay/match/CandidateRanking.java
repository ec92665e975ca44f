package dev.cukesight.replay.match;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * Picks, of the things that look like a recorded control, the one that is it: by role, by what is
 * around it, and by place.
 */
@API(status = INTERNAL)
public record CandidateRanking(RecordedControl control, RecordedActionType deed, ReplayScreen now) {
  /** As a share of the screen. */
  private static final double CLEARLY_NEARER = .15;

  /** Empty when there is none, or a tie. */
  public Optional<LiveControl> best(List<LiveControl> alike) {
    List<LiveControl> able = alike.stream().filter(this::canTakeIt).toList();
    List<LiveControl> candidates =
        preferring(
            preferring(able, each -> control.is(Role.TEXT) || !each.isPlainText()),
            each -> each.isAnInput() == control.isAnInput());
    if (control.twins() > 1) {
      return amongTwins(candidates);
    }
    List<LiveControl> sameRole = preferring(candidates, each -> control.is(each.role()));
    List<LiveControl> sameIcon = preferring(sameRole, each -> each.icon().equals(control.icon()));
    if (sameIcon.stream().map(LiveControl::holder).distinct().count() <= 1) {
      return sameIcon.stream().findFirst();
    }
    return byContext(sameIcon)
        .or(
            () ->
                StepRiskClassifier.changesData(control.meaning())
                    ? Optional.empty()
                    : byPlace(sameIcon));
  }

  boolean canTakeIt(LiveControl candidate) {
    return candidate.isDrawn()
        || switch (deed) {
          case TYPE -> candidate.role() == Role.FIELD;
          case SLIDE -> candidate.role() == Role.SLIDER;
          case CLICK, SELECT -> !candidate.isPlainText() || control.is(Role.TEXT);
          default -> true;
        };
  }

  /** The one that is left is not the right one for that: its row must be. */
  private Optional<LiveControl> amongTwins(List<LiveControl> candidates) {
    if (control.context().isEmpty()) {
      return candidates.size() == control.twins()
          ? candidates.stream().skip(Math.max(0, control.place() - 1L)).findFirst()
          : Optional.empty();
    }
    Target inItsSection =
        Target.of(control.label(), ElementKind.ANY)
            .within(
                Optional.of(Scope.in(Target.of(control.context().get(0), ElementKind.SECTION))));
    return byContext(candidates)
        .or(
            () ->
                control.label().isEmpty() || candidates.isEmpty()
                    ? Optional.empty()
                    : Stream.of(new Locator(inItsSection, now.screenIndex()))
                        .map(
                            locator ->
                                deed == RecordedActionType.TYPE
                                    ? locator.toTypeInto()
                                    : locator.toClick())
                        .flatMap(
                            located ->
                                located instanceof LocatorResult.Found found
                                    ? Stream.of(now.at(found.element()))
                                    : Stream.empty())
                        .filter(candidates::contains)
                        .findFirst());
  }

  private Optional<LiveControl> byContext(List<LiveControl> candidates) {
    List<LiveControl> fitting =
        candidates.stream()
            .filter(
                candidate -> {
                  FuzzyTextSet around =
                      FuzzyTextSet.against(
                          List.of(), now.contextOf(candidate, candidates), candidate.isDrawn());
                  return control.context().stream()
                          .filter(Words::hasLetters)
                          .limit(1)
                          .anyMatch(around::has)
                      || around.hasMost(control.context());
                })
            .toList();
    List<LiveControl> exact =
        preferring(
            fitting,
            candidate ->
                control.context().stream()
                    .limit(1)
                    .anyMatch(FuzzyTextSet.of(now.contextOf(candidate, candidates))::has));
    return exact.size() == 1 ? Optional.of(exact.get(0)) : Optional.empty();
  }

  private Optional<LiveControl> byPlace(List<LiveControl> candidates) {
    List<LiveControl> nearest =
        candidates.stream().sorted(Comparator.comparingDouble(this::distance)).toList();
    return Optional.of(nearest.get(0))
        .filter(first -> distance(nearest.get(1)) - distance(first) > CLEARLY_NEARER);
  }

  /** From the recorded place, in shares of the screen. */
  double distance(LiveControl candidate) {
    Box viewport = now.screen().viewport();
    Box recorded = control.boxIn(viewport);
    return Math.hypot(
        (candidate.box().centreX() - recorded.centreX()) / viewport.width(),
        (candidate.box().centreY() - recorded.centreY()) / viewport.height());
  }

  private static List<LiveControl> preferring(
      List<LiveControl> all, Predicate<LiveControl> better) {
    return all.stream().anyMatch(better) ? all.stream().filter(better).toList() : all;
  }
}

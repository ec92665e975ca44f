package dev.cukesight.replay.match;

import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.common;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** Picks the recorded control from like candidates: by role, by context, and by place. */
@API(status = INTERNAL)
public record CandidateRanking(
    RecordedControl control, RecordedActionType action, ReplayScreen now) {
  /** As a share of the screen. */
  private static final double CLEARLY_NEARER = .15;

  Optional<ControlMatch> match(List<LiveControl> alike, String evidence) {
    return best(alike).map(found -> new ControlMatch(found, evidence));
  }

  /** Empty when there is no candidate, or a tie. */
  public Optional<LiveControl> best(List<LiveControl> alike) {
    List<LiveControl> best = alike.stream().filter(this::takesTheAction).toList();
    best = preferring(best, each -> control.is(Role.TEXT) || !each.isPlainText());
    best = preferring(best, each -> each.holdsAValue() == control.holdsAValue());
    if (control.twins() > 1) {
      return amongTwins(best);
    }
    best = preferring(best, each -> control.is(each.role()));
    best = preferring(best, each -> each.icon().equals(control.icon()));
    if (best.stream().map(LiveControl::holder).distinct().count() <= 1) {
      return best.stream().findFirst();
    }
    Optional<LiveControl> inContext = byContext(best);
    return inContext.isPresent() || changesData(control.meaning()) ? inContext : byPlace(best);
  }

  boolean takesTheAction(LiveControl candidate) {
    return candidate.isDrawn()
        || switch (action) {
          case TYPE -> candidate.role() == Role.FIELD;
          case SLIDE -> candidate.role() == Role.SLIDER;
          case CLICK, SELECT -> !candidate.isPlainText() || control.is(Role.TEXT);
          default -> true;
        };
  }

  /** Even the only twin that is left must be in the recorded row. */
  private Optional<LiveControl> amongTwins(List<LiveControl> candidates) {
    if (!control.context().isEmpty()) {
      return byContext(candidates).or(() -> bySection(candidates));
    }
    return candidates.size() == control.twins()
        ? candidates.stream().skip(Math.max(0, control.place() - 1L)).findFirst()
        : Optional.empty();
  }

  private Optional<LiveControl> bySection(List<LiveControl> candidates) {
    if (control.label().isEmpty() || candidates.isEmpty()) {
      return Optional.empty();
    }
    Target section = Target.of(control.context().get(0), ElementKind.SECTION);
    Locator locator =
        new Locator(Target.of(control.label(), ElementKind.ANY).in(section), now.index());
    LocatorResult located = action == TYPE ? locator.toTypeInto() : locator.toClick();
    return located instanceof LocatorResult.Found found
        ? Optional.of(now.at(found.element())).filter(candidates::contains)
        : Optional.empty();
  }

  private Optional<LiveControl> byContext(List<LiveControl> candidates) {
    List<LiveControl> fitting =
        candidates.stream().filter(each -> fitsTheContext(each, candidates)).toList();
    List<String> title = firstOnly(control.context());
    return single(
        preferring(fitting, each -> !common(title, now.contextOf(each, candidates)).isEmpty()));
  }

  private boolean fitsTheContext(LiveControl candidate, List<LiveControl> twins) {
    FuzzyTextSet around =
        FuzzyTextSet.against(List.of(), now.contextOf(candidate, twins), candidate.isDrawn());
    return around.hasMost(firstOnly(withLetters(control.context())))
        || around.hasMost(control.context());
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

  static Optional<LiveControl> single(List<LiveControl> controls) {
    return controls.size() == 1 ? Optional.of(controls.get(0)) : Optional.empty();
  }

  private static List<LiveControl> preferring(List<LiveControl> all, Predicate<LiveControl> test) {
    List<LiveControl> better = all.stream().filter(test).toList();
    return better.isEmpty() ? all : better;
  }
}

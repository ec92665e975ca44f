package dev.cukesight.replay.adapt;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Same;
import dev.cukesight.replay.adapt.MatcherAdvice.Skip;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.ReplayRoute.AdviceKind;
import dev.cukesight.replay.format.ReplayRoute.SavedAdvice;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.record.ControlDescriber;
import dev.cukesight.screen.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/** Repeats the saved route's advice where it still fits, and notes the advice followed. */
@API(status = INTERNAL)
public final class SavedRouteTracker implements RedundancyMatcher {
  private static final int TEXTS_OF_A_SCREEN = 12;

  private final List<SavedAdvice> unused;
  private final boolean hasPoints;
  private final Map<MatcherAdvice, SavedAdvice> offered = new HashMap<>();
  private final List<SavedAdvice> followed = new ArrayList<>();

  public SavedRouteTracker(List<SavedAdvice> saved) {
    this.unused = new ArrayList<>(saved);
    this.hasPoints =
        saved.stream()
            .flatMap(advice -> advice.controls().stream())
            .anyMatch(control -> control.is(Role.OTHER));
  }

  /** Whether a model has pointed at a screen with no tree for this route. */
  boolean hasPoints() {
    return hasPoints;
  }

  @Override
  public String name() {
    return "the saved route";
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    for (SavedAdvice saved : unused.stream().filter(each -> fits(each, mismatch)).toList()) {
      Optional<LiveControl> control =
          saved.controls().stream()
              .findFirst()
              .flatMap(stored -> mismatch.finder().find(stored, saved.action(), now))
              .map(ControlMatch::control);
      if (control.isPresent() || saved.controls().isEmpty()) {
        String reason = "%s had decided: %s".formatted(saved.decidedBy(), saved.reason());
        MatcherAdvice advice =
            switch (saved.answer()) {
              case SKIP -> new Skip(reason);
              case INSERT -> new Insert(saved.action(), saved.text(), control, reason);
              case SAME -> new Same(control.orElseThrow(), reason);
            };
        offered.put(advice, saved);
        return advice;
      }
    }
    return new Unsure("it has no answer that fits this screen", "");
  }

  private static boolean fits(SavedAdvice saved, ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    List<String> screen = saved.screen();
    return saved.step() == mismatch.position() + 1
        && saved.done() == mismatch.done()
        && (screen.isEmpty()
            || FuzzyTextSet.against(screen, now.snapshot().front(), now.isDrawn()).hasMost(screen));
  }

  public List<SavedAdvice> followed() {
    return List.copyOf(followed);
  }

  /** Leaves advice that could not be carried out off the route. */
  public void withdrawTheLast() {
    followed.remove(followed.size() - 1);
  }

  void follow(MismatchResolver.Decision decision, ScreenMismatch mismatch) {
    SavedAdvice saved = offered.get(decision.advice());
    unused.remove(saved);
    followed.add(saved == null ? toSave(decision, mismatch) : saved);
  }

  private static SavedAdvice toSave(MismatchResolver.Decision decision, ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    AdviceKind kind = AdviceKind.SKIP;
    RecordedActionType action = mismatch.step().action();
    String text = "";
    Optional<LiveControl> control = Optional.empty();
    if (decision.advice() instanceof Insert insert) {
      kind = AdviceKind.INSERT;
      action = insert.action();
      text = insert.text();
      control = insert.control();
    } else if (decision.advice() instanceof Same same) {
      kind = AdviceKind.SAME;
      control = Optional.of(same.control());
    }
    return new SavedAdvice(
        mismatch.position() + 1,
        mismatch.step().describe(),
        mismatch.done(),
        kind,
        action,
        text,
        control.map(live -> new ControlDescriber(live, now).describe()).stream().toList(),
        now.snapshot().front().stream().distinct().limit(TEXTS_OF_A_SCREEN).toList(),
        decision.by(),
        decision.advice().reason());
  }
}

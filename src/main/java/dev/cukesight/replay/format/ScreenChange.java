package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/** The screen before a step and after it. */
@API(status = INTERNAL)
public record ScreenChange(TextSnapshot before, TextSnapshot after) {
  public ScreenChange(Recording.ActionStep step) {
    this(step.before(), step.after());
  }

  public List<String> appeared() {
    return FuzzyTextSet.of(before.all()).lacks(after.front());
  }

  /**
   * @param scrolling whether what is out of view counts too
   */
  public List<String> appearedContent(boolean scrolling) {
    List<String> all = FuzzyTextSet.of(before.all()).lacks(after.content());
    return scrolling ? all : FuzzyTextSet.of(after.outOfView()).lacks(all);
  }

  public List<String> vanished() {
    return FuzzyTextSet.of(after.all())
        .lacks(FuzzyTextSet.of(before.furniture()).lacks(before.page()));
  }

  public boolean isInPlace() {
    return FuzzyTextSet.of(after.page()).hasMost(before.page());
  }

  public boolean changedAValue() {
    return after.values().stream()
        .anyMatch(
            now ->
                before.values().stream()
                    .anyMatch(then -> then.label().equals(now.label()) && !then.equals(now)));
  }

  public boolean changedNoWords() {
    return before.page().equals(after.page())
        && before.dialog().equals(after.dialog())
        && after.toasts().isEmpty();
  }
}

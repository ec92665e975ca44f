package dev.cukesight.replay.format;

import static dev.cukesight.replay.format.TextLists.without;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/** A screen's texts before a step and after it. */
@API(status = INTERNAL)
public record ScreenChange(TextSnapshot before, TextSnapshot after) {
  public ScreenChange narrowedTo(ScreenChange other) {
    return new ScreenChange(before.narrowedTo(other.before), after.narrowedTo(other.after));
  }

  public List<String> appeared() {
    return without(after.front(), before.all());
  }

  /** Returns the new texts that are not on bars or buttons. */
  public List<String> appearedContent(boolean includingOutOfView) {
    List<String> all = without(after.content(), before.all());
    return includingOutOfView ? all : without(all, after.outOfView());
  }

  public List<String> vanished() {
    return without(without(before.page(), before.chrome()), after.all());
  }

  public boolean staysOnPage() {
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

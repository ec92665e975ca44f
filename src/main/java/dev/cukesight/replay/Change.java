package dev.cukesight.replay;

import java.util.List;

/** The screen before a step and after it. */
record Change(Snapshot before, Snapshot after) {
  Change(Recording.Touch step) {
    this(step.before(), step.after());
  }

  List<String> appeared() {
    return Texts.of(before.all()).lacks(after.front());
  }

  /**
   * @param scrolling whether what is out of view counts too
   */
  List<String> appearedContent(boolean scrolling) {
    List<String> all = Texts.of(before.all()).lacks(after.content());
    return scrolling ? all : Texts.of(after.outOfView()).lacks(all);
  }

  List<String> vanished() {
    return Texts.of(after.all()).lacks(Texts.of(before.furniture()).lacks(before.page()));
  }

  boolean isInPlace() {
    return Texts.of(after.page()).hasMost(before.page());
  }

  boolean changedAValue() {
    return after.values().stream()
        .anyMatch(
            now ->
                before.values().stream()
                    .anyMatch(then -> then.label().equals(now.label()) && !then.equals(now)));
  }

  boolean changedNoWords() {
    return before.page().equals(after.page())
        && before.dialog().equals(after.dialog())
        && after.toasts().isEmpty();
  }
}

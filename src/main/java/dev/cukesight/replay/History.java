package dev.cukesight.replay;

import dev.cukesight.settings.Locality;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a replay has met so far. A text that both platforms have shown is the app's matter, and not
 * one platform's wording.
 */
final class History {
  private final Set<String> recorded = new HashSet<>();
  private final Set<String> onTarget = new HashSet<>();
  private final Set<String> recordedInputs = new HashSet<>();
  private final Set<String> inputsOnTarget = new HashSet<>();
  private final Set<String> typed = new LinkedHashSet<>();
  private final Set<String> touched = new HashSet<>();
  private final Set<String> ownWords = new HashSet<>();
  private final ZoneId zone;
  private boolean changedData;

  History(Locality locality) {
    zone = locality.zone();
  }

  /**
   * The present as an app may tell it: in the scenario's zone, this machine's, or a server's UTC.
   */
  List<LocalDateTime> clocks() {
    return Stream.of(zone, ZoneId.systemDefault(), ZoneOffset.UTC).map(LocalDateTime::now).toList();
  }

  void recorded(Snapshot snapshot) {
    snapshot.values().forEach(held -> recordedInputs.add(Texts.key(held.label())));
    snapshot.content().forEach(text -> recorded.add(Texts.key(text)));
  }

  void shown(Snapshot snapshot) {
    snapshot.values().forEach(held -> inputsOnTarget.add(Texts.key(held.label())));
    snapshot.content().forEach(text -> onTarget.add(Texts.key(text)));
  }

  /** Notes what only one of the two showed before any data was changed, and so is no outcome. */
  void compared(Snapshot theirs, Snapshot ours) {
    if (!changedData && ours.whole() && Texts.of(ours.page()).hasMost(theirs.page())) {
      Stream.concat(
              Texts.of(ours.all()).lacks(theirs.page()).stream(),
              Texts.of(theirs.all()).lacks(ours.page()).stream())
          .map(Texts::key)
          .forEach(ownWords::add);
    }
  }

  boolean isOnePlatformsOwn(String text) {
    return ownWords.contains(Texts.key(text));
  }

  /**
   * @param spelt the step's text as a screen would show it
   */
  void did(Recording.Touch step, String spelt) {
    changedData |= Stakes.changesData(step) && !Stakes.isIncidental(step.before());
    touched.add(Texts.key(step.control().label()));
    if ((step.action() == Deed.TYPE || step.action() == Deed.SELECT)
        && spelt.strip().length() > 1) {
      typed.add(spelt);
    }
  }

  boolean wasRecorded(String text) {
    return recorded.contains(Texts.key(text));
  }

  boolean wasOnTarget(String text) {
    return onTarget.contains(Texts.key(text));
  }

  boolean labelledAnInputOnBoth(String text) {
    return recordedInputs.contains(Texts.key(text)) && inputsOnTarget.contains(Texts.key(text));
  }

  boolean wasTouched(String label) {
    return touched.contains(Texts.key(label));
  }

  List<String> typed() {
    return List.copyOf(typed);
  }

  boolean changedData() {
    return changedData;
  }
}

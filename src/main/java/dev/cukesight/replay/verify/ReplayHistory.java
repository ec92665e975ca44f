package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.settings.LocaleSettings;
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
final class ReplayHistory {
  private final Set<String> recorded = new HashSet<>();
  private final Set<String> onTarget = new HashSet<>();
  private final Set<String> recordedInputs = new HashSet<>();
  private final Set<String> inputsOnTarget = new HashSet<>();
  private final Set<String> typed = new LinkedHashSet<>();
  private final Set<String> touched = new HashSet<>();
  private final Set<String> ownWords = new HashSet<>();
  private final ZoneId zone;
  private boolean changedData;

  ReplayHistory(LocaleSettings locality) {
    zone = locality.zone();
  }

  /**
   * The present as an app may tell it: in the scenario's zone, this machine's, or a server's UTC.
   */
  List<LocalDateTime> clocks() {
    return Stream.of(zone, ZoneId.systemDefault(), ZoneOffset.UTC).map(LocalDateTime::now).toList();
  }

  void recorded(TextSnapshot snapshot) {
    snapshot.values().forEach(input -> recordedInputs.add(FuzzyTextSet.key(input.label())));
    snapshot.content().forEach(text -> recorded.add(FuzzyTextSet.key(text)));
  }

  void shown(TextSnapshot snapshot) {
    snapshot.values().forEach(input -> inputsOnTarget.add(FuzzyTextSet.key(input.label())));
    snapshot.content().forEach(text -> onTarget.add(FuzzyTextSet.key(text)));
  }

  /** Notes what only one of the two showed before any data was changed, and so is no outcome. */
  void compared(TextSnapshot theirs, TextSnapshot ours) {
    if (!changedData && ours.whole() && FuzzyTextSet.of(ours.page()).hasMost(theirs.page())) {
      Stream.concat(
              FuzzyTextSet.of(ours.all()).lacks(theirs.page()).stream(),
              FuzzyTextSet.of(theirs.all()).lacks(ours.page()).stream())
          .map(FuzzyTextSet::key)
          .forEach(ownWords::add);
    }
  }

  boolean isPlatformSpecific(String text) {
    return ownWords.contains(FuzzyTextSet.key(text));
  }

  /**
   * @param spelt the step's text as a screen would show it
   */
  void did(Recording.ActionStep step, String spelt) {
    changedData |=
        StepRiskClassifier.changesData(step) && !StepRiskClassifier.isIncidental(step.before());
    touched.add(FuzzyTextSet.key(step.control().label()));
    if ((step.action() == RecordedActionType.TYPE || step.action() == RecordedActionType.SELECT)
        && spelt.strip().length() > 1) {
      typed.add(spelt);
    }
  }

  boolean wasRecorded(String text) {
    return recorded.contains(FuzzyTextSet.key(text));
  }

  boolean wasOnTarget(String text) {
    return onTarget.contains(FuzzyTextSet.key(text));
  }

  boolean labelledAnInputOnBoth(String text) {
    return recordedInputs.contains(FuzzyTextSet.key(text))
        && inputsOnTarget.contains(FuzzyTextSet.key(text));
  }

  boolean wasTouched(String label) {
    return touched.contains(FuzzyTextSet.key(label));
  }

  List<String> typed() {
    return List.copyOf(typed);
  }

  boolean changedData() {
    return changedData;
  }
}

package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.FuzzyTextSet.key;
import static dev.cukesight.replay.format.RecordedActionType.SELECT;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.without;
import static dev.cukesight.replay.match.DialogClassifier.isIncidental;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.VolatileText;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The texts that a replay has met so far. A text that both platforms have shown is the app's
 * content, and not one platform's wording.
 */
final class ReplayHistory {
  private final Set<String> recorded = new HashSet<>();
  private final Set<String> onTarget = new HashSet<>();
  private final Set<String> recordedInputs = new HashSet<>();
  private final Set<String> inputsOnTarget = new HashSet<>();
  private final Set<String> typed = new LinkedHashSet<>();
  private final Set<String> touched = new HashSet<>();
  private final Set<String> platformSpecific = new HashSet<>();
  private final ZoneId zone;
  private boolean changedData;

  ReplayHistory(ZoneId zone) {
    this.zone = zone;
  }

  /**
   * Whether each time and date that is shown and was not recorded is the present: in the scenario's
   * zone, this machine's, or UTC.
   */
  boolean clockExplains(String recordedText, String shown) {
    return Stream.of(zone, ZoneId.systemDefault(), ZoneOffset.UTC)
        .anyMatch(each -> VolatileText.explains(recordedText, shown, LocalDateTime.now(each)));
  }

  void addRecorded(TextSnapshot snapshot) {
    add(snapshot.inputLabels(), recordedInputs);
    add(snapshot.content(), recorded);
  }

  void addShown(TextSnapshot snapshot) {
    add(snapshot.inputLabels(), inputsOnTarget);
    add(snapshot.content(), onTarget);
  }

  /**
   * @param text the step's text as a screen would show it
   */
  void addStep(ActionStep step, String text, TextSnapshot here) {
    TextSnapshot there = step.before();
    addRecorded(there);
    addShown(here);
    // What only one platform shows before any data has changed is no outcome.
    if (!changedData && here.whole() && FuzzyTextSet.of(here.page()).hasMost(there.page())) {
      add(without(there.page(), here.all()), platformSpecific);
      add(without(here.page(), there.all()), platformSpecific);
    }
    changedData |= changesData(step) && !isIncidental(there);
    touched.add(key(step.control().label()));
    if ((step.action() == TYPE || step.action() == SELECT) && text.strip().length() > 1) {
      typed.add(text);
    }
  }

  private static void add(List<String> texts, Set<String> keys) {
    texts.forEach(text -> keys.add(key(text)));
  }

  boolean isPlatformSpecific(String text) {
    return platformSpecific.contains(key(text));
  }

  boolean wasRecorded(String text) {
    return recorded.contains(key(text));
  }

  boolean wasOnTarget(String text) {
    return onTarget.contains(key(text));
  }

  boolean labelledAnInputOnBoth(String text) {
    return recordedInputs.contains(key(text)) && inputsOnTarget.contains(key(text));
  }

  boolean wasTouched(String label) {
    return touched.contains(key(label));
  }

  List<String> typed() {
    return List.copyOf(typed);
  }

  boolean changedData() {
    return changedData;
  }
}

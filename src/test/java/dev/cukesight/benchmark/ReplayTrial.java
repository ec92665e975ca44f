package dev.cukesight.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * One script, to be recorded on a phone and replayed on the other.
 *
 * @param set the folder that it comes from
 * @param journey the name of the sound script whose recording it uses; its own, if it has no bug
 * @param end a JavaScript expression that is true once the journey has been made
 */
record ReplayTrial(
    String set,
    String app,
    String name,
    String journey,
    BenchmarkDevice from,
    List<Step> steps,
    Map<String, String> secrets,
    String end,
    Optional<Bug> bug) {
  /** Either sentence is empty where that phone has no such step. */
  record Step(String recorded, String onTarget) {
    boolean isACheck() {
      return recorded.startsWith("Then ");
    }

    boolean isSkipped() {
      return onTarget.isEmpty();
    }

    boolean isInserted() {
      return recorded.isEmpty();
    }
  }

  /**
   * What makes the target differ.
   *
   * @param script JavaScript that runs before the target's own
   * @param switches of the demo shop
   * @param preparation steps that change the target's data first
   * @param stopsAt a regular expression for the step that the replay must stop at, or empty
   */
  record Bug(String script, List<String> switches, List<String> preparation, String stopsAt) {}

  BenchmarkDevice target() {
    return from.other();
  }

  String direction() {
    return from.title + " to " + target().title;
  }

  List<String> sentencesOn(BenchmarkDevice device) {
    return steps.stream()
        .map(step -> device == from ? step.recorded() : step.onTarget())
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }

  long skips() {
    return steps.stream().filter(Step::isSkipped).count();
  }

  long inserts() {
    return steps.stream().filter(Step::isInserted).count();
  }

  boolean hasACheck() {
    return steps.stream().anyMatch(Step::isACheck);
  }

  /**
   * Whether a replay that has dealt with so many recorded actions, and has inserted so many, stands
   * before a skip or an insertion.
   */
  boolean isAtARedundancy(long dealtWith, long inserted) {
    long actions = 0;
    long due = 0;
    for (Step step : steps) {
      if (step.isInserted()) {
        due++;
      } else if (!step.isACheck() && actions++ == dealtWith) {
        return step.isSkipped() || inserted < due;
      }
    }
    return false;
  }

  /** The trial's name in a form that a file may have. */
  String slug() {
    return slugOf(name);
  }

  String slugOf(String title) {
    return set + "-" + app + "-" + title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
  }
}

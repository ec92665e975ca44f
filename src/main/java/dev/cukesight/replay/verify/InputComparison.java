package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.FuzzyTextSet.key;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.format.TextLists.mention;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.format.TextSnapshot.InputValue;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Compares what the fields, lists and switches held after a recorded action with the target's. */
record InputComparison(ScreenChange recorded, ReplayHistory history) {
  /**
   * Platforms may start with other values, so a value counts only if the replay has set it or it
   * started the same.
   */
  Optional<String> differenceFrom(ScreenChange target) {
    Map<InputValue, InputValue> oldThere = counterpartsOn(recorded.before());
    Map<InputValue, InputValue> oldHere = counterpartsOn(target.before());
    Predicate<InputValue> startedTheSame =
        input -> {
          InputValue there = oldThere.get(input);
          InputValue here = oldHere.get(input);
          return there != null && here != null && there.value().equals(here.value());
        };
    return firstDifference(
        target.after(),
        input ->
            history.wasTouched(input.label())
                || mention(history.typed(), input.value())
                || startedTheSame.test(input));
  }

  /** For an action that was left out: the screen must already hold each value that it set. */
  Optional<String> valueMissingFrom(TextSnapshot here) {
    return firstDifference(here, this::wasSet);
  }

  private Optional<String> firstDifference(TextSnapshot here, Predicate<InputValue> counts) {
    Map<InputValue, InputValue> counterparts = counterpartsOn(here);
    for (InputValue input : recorded.after().values()) {
      InputValue other = counterparts.get(input);
      if (other == null || input.value().equals(KnownSecrets.MASK)) {
        continue;
      }
      if (!hasText(List.of(other.value()), input.value()) && counts.test(input)) {
        return Optional.of(
            "%s was %s in the recording, and is %s here"
                .formatted(
                    Words.quote(input.label()),
                    Words.quote(input.value()),
                    Words.quote(other.value())));
      }
      if (!history.clockExplains(input.label(), other.label())
          && wasSet(input)
          && counts.test(input)) {
        return Optional.of(
            "the recording set %s, and this screen has %s in its place"
                .formatted(Words.quote(input.label()), Words.quote(other.label())));
      }
    }
    return Optional.empty();
  }

  private boolean wasSet(InputValue input) {
    return !recorded.before().values().contains(input);
  }

  /**
   * Labels that differ only in a time or a date share a key, so those are paired by their whole
   * text, or else by their order.
   */
  private Map<InputValue, InputValue> counterpartsOn(TextSnapshot other) {
    Map<String, InputValue> byLabel =
        other.values().stream()
            .collect(toMap(InputValue::label, it -> it, (first, later) -> first));
    Map<String, List<InputValue>> byKey = inputsByKey(other);
    Map<InputValue, InputValue> counterparts = new HashMap<>();
    inputsByKey(recorded.after())
        .forEach(
            (key, inputs) -> {
              List<InputValue> alike = byKey.getOrDefault(key, List.of());
              for (int at = 0; at < inputs.size() && !alike.isEmpty(); at++) {
                InputValue input = inputs.get(at);
                InputValue inItsPlace = alike.get(Math.min(at, alike.size() - 1));
                counterparts.put(input, byLabel.getOrDefault(input.label(), inItsPlace));
              }
            });
    return counterparts;
  }

  private static Map<String, List<InputValue>> inputsByKey(TextSnapshot snapshot) {
    return snapshot.values().stream().collect(groupingBy(input -> key(input.label())));
  }
}

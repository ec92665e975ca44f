package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Facts that differ between two screens which are otherwise the same one. */
record ContradictionFinder(
    ScreenChange recorded, ScreenChange target, ReplayHistory history, boolean rough) {
  Optional<String> first() {
    return Stream.<Supplier<Optional<String>>>of(
            this::ofEnteredText,
            this::ofNumbers,
            this::ofValues,
            this::ofOrder,
            this::ofCounts,
            this::ofPlaces)
        .flatMap(test -> test.get().stream())
        .findFirst();
  }

  private Optional<String> ofEnteredText() {
    TextSnapshot there = recorded.after();
    TextSnapshot here = target.after();
    List<String> said =
        Stream.concat(
                recorded.appearedContent(here.whole()).stream(),
                here.toasts().isEmpty() ? Stream.empty() : there.toasts().stream())
            .toList();
    List<String> shown = here.allWithValues();
    for (String text : history.typed()) {
      boolean standsAlone =
          !rough
              && FuzzyTextSet.of(said).has(text)
              && !FuzzyTextSet.mention(FuzzyTextSet.of(List.of(text)).lacks(said), text);
      if (FuzzyTextSet.mention(said, text)
          && !(standsAlone
              ? FuzzyTextSet.of(shown).has(text)
              : FuzzyTextSet.mention(shown, text)
                  || FuzzyTextSet.against(List.of(), shown, rough).has(text))) {
        return Optional.of(
            "the recording showed %s here, as it was entered, and this screen does not"
                .formatted(Words.quote(text)));
      }
      if (there.whole()
          && !rough
          && count(here.content(), text) > Math.max(1, count(there.front(), text))
          && count(here.content(), text) > count(target.before().content(), text)) {
        return Optional.of(
            "%s is here %d times".formatted(Words.quote(text), count(here.content(), text)));
      }
    }
    return Optional.empty();
  }

  private Optional<String> ofNumbers() {
    List<String> theirs =
        Stream.concat(recorded.after().front().stream(), recorded.after().toasts().stream())
            .toList();
    FuzzyTextSet old = FuzzyTextSet.of(recorded.before().all());
    FuzzyTextSet oldHere = FuzzyTextSet.of(target.before().all());
    Map<String, String> strangers = new HashMap<>();
    FuzzyTextSet.of(recorded.after().all())
        .lacks(target.after().all())
        .forEach(text -> strangers.putIfAbsent(FuzzyTextSet.skeleton(text), text));
    return FuzzyTextSet.against(recorded.after().all(), target.after().all(), rough)
        .lacks(theirs)
        .stream()
        .filter(
            text ->
                FuzzyTextSet.skeleton(text).contains("#")
                    && (target.after().whole() || !recorded.after().outOfView().contains(text))
                    && !(rough && FuzzyTextSet.skeleton(text).equals("#")))
        .flatMap(
            text ->
                Stream.ofNullable(strangers.get(FuzzyTextSet.skeleton(text)))
                    .filter(other -> !old.has(text) || !oldHere.has(other))
                    .map(
                        other ->
                            "the recording showed %s, and this screen shows %s"
                                .formatted(Words.quote(text), Words.quote(other))))
        .findFirst();
  }

  /**
   * Platforms may start with other values, so only those count that the script has set or this step
   * has changed.
   */
  private Optional<String> ofValues() {
    Map<String, String> there = valuesOf(recorded.before());
    Map<String, String> here = valuesOf(target.before());
    return firstDifferent(
        recorded.after(),
        target.after(),
        theirs -> {
          String key = FuzzyTextSet.key(theirs.label());
          return history.wasTouched(theirs.label())
              || FuzzyTextSet.mention(history.typed(), theirs.value())
              || (there.containsKey(key) && there.get(key).equals(here.get(key)));
        });
  }

  /**
   * For a step that was not done here, so that the screen must already hold each value that it set.
   */
  static Optional<String> ofWhatWasSet(ScreenChange recorded, TextSnapshot here) {
    Set<TextSnapshot.InputValue> old = Set.copyOf(recorded.before().values());
    return firstDifferent(recorded.after(), here, theirs -> !old.contains(theirs));
  }

  private static Optional<String> firstDifferent(
      TextSnapshot there, TextSnapshot here, Predicate<TextSnapshot.InputValue> counts) {
    Map<String, String> values = valuesOf(here);
    return there.values().stream()
        .flatMap(
            theirs ->
                Stream.ofNullable(values.get(FuzzyTextSet.key(theirs.label())))
                    .filter(ours -> !agree(ours, theirs.value()) && counts.test(theirs))
                    .map(
                        ours ->
                            "%s was %s in the recording, and is %s here"
                                .formatted(
                                    Words.quote(theirs.label()),
                                    Words.quote(theirs.value()),
                                    Words.quote(ours))))
        .findFirst();
  }

  private Optional<String> ofOrder() {
    Map<String, Long> counts = counts(recorded.after().page());
    List<String> shared =
        Stream.of(recorded.before(), target.before(), target.after())
            .map(each -> FuzzyTextSet.of(each.page()))
            .reduce(
                recorded.after().page().stream()
                    .filter(text -> counts.getOrDefault(Words.label(text), 0L) == 1)
                    .limit(100)
                    .toList(),
                (texts, screen) -> screen.shares(texts),
                (one, other) -> one);
    Function<TextSnapshot, List<String>> order =
        snapshot ->
            FuzzyTextSet.of(shared).shares(snapshot.page()).stream()
                .map(FuzzyTextSet::key)
                .toList();
    boolean differs =
        order.apply(recorded.before()).equals(order.apply(target.before()))
            && !order.apply(recorded.after()).equals(order.apply(target.after()));
    return differs && recorded.isInPlace() && target.isInPlace()
        ? Optional.of(
            "the recording had the order %s, and this screen has %s"
                .formatted(
                    FuzzyTextSet.quote(fromTheFirstOutOfPlace(shared, target.after())),
                    FuzzyTextSet.quote(
                        fromTheFirstOutOfPlace(
                            FuzzyTextSet.of(shared).shares(target.after().page()),
                            recorded.after()))))
        : Optional.empty();
  }

  private Optional<String> ofCounts() {
    if (!bothStayedWhole()) {
      return Optional.empty();
    }
    List<Map<String, Long>> counts =
        Stream.of(recorded.before(), target.before(), recorded.after(), target.after())
            .map(each -> counts(each.body()))
            .toList();
    return recorded.after().content().stream()
        .filter(Words::hasLetters)
        .flatMap(
            text -> {
              long[] times =
                  counts.stream()
                      .mapToLong(each -> each.getOrDefault(Words.label(text), 0L))
                      .toArray();
              return times[0] == times[1] && times[0] > 0 && times[3] > 0 && times[2] != times[3]
                  ? Stream.of(
                      "the recording had %d of %s, and this screen has %d"
                          .formatted(times[2], Words.quote(text), times[3]))
                  : Stream.empty();
            })
        .findFirst();
  }

  /** On pages that are laid out alike, a new text tells of the row that it stands in. */
  private Optional<String> ofPlaces() {
    List<String> old = FuzzyTextSet.of(target.before().body()).shares(recorded.before().body());
    FuzzyTextSet landmarks =
        FuzzyTextSet.of(
            FuzzyTextSet.of(target.after().content())
                .shares(FuzzyTextSet.of(recorded.after().content()).shares(old)));
    Function<TextSnapshot, List<String>> layout =
        snapshot -> landmarks.shares(snapshot.content()).stream().map(FuzzyTextSet::key).toList();
    if (!bothStayedWhole()
        || !layout.apply(recorded.after()).equals(layout.apply(target.after()))) {
      return Optional.empty();
    }
    BiFunction<TextSnapshot, String, Optional<String>> landmarkAbove =
        (snapshot, text) ->
            snapshot.content().stream()
                .takeWhile(each -> !agree(each, text))
                .filter(landmarks::has)
                .reduce((higher, lower) -> lower);
    return FuzzyTextSet.of(target.appeared()).shares(recorded.appearedContent(true)).stream()
        .limit(20)
        .filter(
            text ->
                Words.hasLetters(text)
                    && count(recorded.after().content(), text) == 1
                    && count(target.after().content(), text) == 1)
        .flatMap(
            text ->
                landmarkAbove
                    .apply(recorded.after(), text)
                    .flatMap(
                        theirs ->
                            landmarkAbove
                                .apply(target.after(), text)
                                .filter(ours -> !agree(ours, theirs))
                                .map(
                                    ours ->
                                        "the recording showed %s after %s, and this screen shows it after %s"
                                            .formatted(
                                                Words.quote(text),
                                                Words.quote(theirs),
                                                Words.quote(ours))))
                    .stream())
        .findFirst();
  }

  private boolean bothStayedWhole() {
    return Stream.of(recorded, target)
        .allMatch(
            change ->
                change.isInPlace() && change.after().whole() && change.after().dialog().isEmpty());
  }

  private static List<String> fromTheFirstOutOfPlace(List<String> texts, TextSnapshot other) {
    List<String> theirs = FuzzyTextSet.of(texts).shares(other.page());
    return IntStream.range(0, Math.min(texts.size(), theirs.size()))
        .dropWhile(at -> FuzzyTextSet.key(texts.get(at)).equals(FuzzyTextSet.key(theirs.get(at))))
        .mapToObj(texts::get)
        .toList();
  }

  private static boolean agree(String one, String other) {
    return FuzzyTextSet.of(List.of(one)).has(other);
  }

  private static Map<String, String> valuesOf(TextSnapshot snapshot) {
    return snapshot.values().stream()
        .collect(
            Collectors.toMap(
                input -> FuzzyTextSet.key(input.label()),
                TextSnapshot.InputValue::value,
                (first, later) -> first));
  }

  private static Map<String, Long> counts(List<String> texts) {
    return texts.stream().collect(Collectors.groupingBy(Words::label, Collectors.counting()));
  }

  private static long count(List<String> texts, String wanted) {
    String plain = Words.label(wanted);
    return texts.stream().map(Words::label).filter(plain::equals).count();
  }
}

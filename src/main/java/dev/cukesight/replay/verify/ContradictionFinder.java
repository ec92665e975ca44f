package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.FuzzyTextSet.key;
import static dev.cukesight.replay.format.FuzzyTextSet.skeleton;
import static dev.cukesight.replay.format.TextLists.common;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.format.TextLists.mention;
import static dev.cukesight.replay.format.TextLists.quote;
import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.format.TextLists.without;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.screen.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds facts that differ between two screens which are otherwise the same screen. */
final class ContradictionFinder {
  private final ScreenChange recorded;
  private final ScreenChange target;
  private final TextSnapshot there;
  private final TextSnapshot here;
  private final ReplayHistory history;
  private final boolean fromPixels;

  ContradictionFinder(
      ScreenChange recorded, ScreenChange target, ReplayHistory history, boolean fromPixels) {
    this.recorded = recorded;
    this.target = target;
    this.there = recorded.after();
    this.here = target.after();
    this.history = history;
    this.fromPixels = fromPixels;
  }

  Optional<String> first() {
    return ofEnteredText()
        .or(this::ofNumbers)
        .or(() -> new InputComparison(recorded, history).differenceFrom(target))
        .or(this::ofOrder)
        .or(this::ofCounts)
        .or(this::ofPlaces);
  }

  private Optional<String> ofEnteredText() {
    List<String> said =
        concat(
            recorded.appearedContent(here.whole()),
            here.toasts().isEmpty() ? List.of() : there.toasts());
    List<String> shown = concat(here.all(), here.inputTexts());
    for (String text : history.typed()) {
      boolean standsAlone =
          !fromPixels && hasText(said, text) && !mention(without(said, List.of(text)), text);
      boolean isShown =
          standsAlone
              ? hasText(shown, text)
              : mention(shown, text)
                  || FuzzyTextSet.against(List.of(), shown, fromPixels).has(text);
      if (mention(said, text) && !isShown) {
        return say(
            "the recording showed %s here, as it was entered, and this screen does not", text);
      }
      long times = timesHere(text);
      long explained = Math.max(count(there.front(), text), count(target.before().content(), text));
      if (there.whole() && !fromPixels && times > Math.max(1, explained)) {
        return Optional.of("%s is here %d times".formatted(Words.quote(text), times));
      }
    }
    return Optional.empty();
  }

  /** A wider layout may repeat a text in a column or a bar of its own. */
  private long timesHere(String text) {
    long responsive = here.isWiderThan(there) ? count(here.responsiveTexts(), text) : 0;
    return Math.max(responsive, count(here.content(), text) - responsive);
  }

  private Optional<String> ofNumbers() {
    FuzzyTextSet oldThere = FuzzyTextSet.of(recorded.before().all());
    FuzzyTextSet oldHere = FuzzyTextSet.of(target.before().all());
    Map<String, String> onlyHere = new HashMap<>();
    without(here.all(), there.all()).forEach(text -> onlyHere.putIfAbsent(skeleton(text), text));
    FuzzyTextSet shown = FuzzyTextSet.against(there.all(), here.all(), fromPixels);
    for (String text : shown.lacks(concat(there.front(), there.toasts()))) {
      String skeleton = skeleton(text);
      String other = onlyHere.get(skeleton);
      boolean comparable =
          skeleton.contains("#")
              && (here.whole() || !there.outOfView().contains(text))
              && !(fromPixels && skeleton.equals("#"));
      if (comparable && other != null && !(oldThere.has(text) && oldHere.has(other))) {
        return say("the recording showed %s, and this screen shows %s", text, other);
      }
    }
    return Optional.empty();
  }

  private Optional<String> ofOrder() {
    Map<String, Long> counts = counts(there.page());
    List<String> shared =
        there.page().stream()
            .filter(text -> counts.getOrDefault(Words.label(text), 0L) == 1)
            .limit(100)
            .toList();
    for (TextSnapshot other : List.of(recorded.before(), target.before(), here)) {
      shared = common(shared, other.page());
    }
    List<String> orderThere = order(there.page(), shared);
    List<String> orderHere = order(here.page(), shared);
    if (!recorded.staysOnPage()
        || !target.staysOnPage()
        || orderThere.equals(orderHere)
        || !order(recorded.before().page(), shared).equals(order(target.before().page(), shared))) {
      return Optional.empty();
    }
    return Optional.of(
        "the recording had the order %s, and this screen has %s"
            .formatted(
                quote(fromTheFirstOutOfPlace(shared, here)),
                quote(fromTheFirstOutOfPlace(common(here.page(), shared), there))));
  }

  private Optional<String> ofCounts() {
    if (!bothStayedOnAWholePage()) {
      return Optional.empty();
    }
    Map<String, Long> oldThere = counts(recorded.before().body());
    Map<String, Long> oldHere = counts(target.before().body());
    Map<String, Long> nowThere = counts(there.body());
    Map<String, Long> nowHere = counts(here.body());
    for (String text : withLetters(there.content())) {
      String label = Words.label(text);
      long expected = nowThere.getOrDefault(label, 0L);
      long found = nowHere.getOrDefault(label, 0L);
      if (oldThere.containsKey(label)
          && oldThere.get(label).equals(oldHere.get(label))
          && found > 0
          && found != expected) {
        return Optional.of(
            "the recording had %d of %s, and this screen has %d"
                .formatted(expected, Words.quote(text), found));
      }
    }
    return Optional.empty();
  }

  /** On pages that are laid out alike, a new text must come after the same old text. */
  private Optional<String> ofPlaces() {
    List<String> old = common(recorded.before().body(), target.before().body());
    List<String> landmarks = common(common(old, there.content()), here.content());
    if (!bothStayedOnAWholePage()
        || !order(there.content(), landmarks).equals(order(here.content(), landmarks))) {
      return Optional.empty();
    }
    List<String> fresh = common(recorded.appearedContent(true), target.appeared());
    for (String text : withLetters(fresh.stream().limit(20).toList())) {
      Optional<String> expected = landmarkAbove(text, there, landmarks);
      Optional<String> found = landmarkAbove(text, here, landmarks);
      if (expected.isPresent() && found.isPresent() && !agree(found.get(), expected.get())) {
        return say(
            "the recording showed %s after %s, and this screen shows it after %s",
            text, expected.get(), found.get());
      }
    }
    return Optional.empty();
  }

  /** Empty also for a text that the screen has more than once. */
  private static Optional<String> landmarkAbove(
      String text, TextSnapshot screen, List<String> landmarks) {
    return screen.content().stream()
        .takeWhile(each -> !agree(each, text))
        .filter(FuzzyTextSet.of(landmarks)::has)
        .reduce((higher, lower) -> lower)
        .filter(landmark -> count(screen.content(), text) == 1);
  }

  private boolean bothStayedOnAWholePage() {
    return Stream.of(recorded, target)
        .allMatch(
            change ->
                change.staysOnPage() && change.after().whole() && !change.after().hasDialog());
  }

  private static List<String> order(List<String> texts, List<String> shared) {
    return common(texts, shared).stream().map(FuzzyTextSet::key).toList();
  }

  private static List<String> fromTheFirstOutOfPlace(List<String> texts, TextSnapshot other) {
    List<String> order = order(other.page(), texts);
    return IntStream.range(0, Math.min(texts.size(), order.size()))
        .dropWhile(at -> key(texts.get(at)).equals(order.get(at)))
        .mapToObj(texts::get)
        .toList();
  }

  private static Optional<String> say(String format, String... quoted) {
    return Optional.of(format.formatted(Stream.of(quoted).map(Words::quote).toArray()));
  }

  private static boolean agree(String one, String other) {
    return hasText(List.of(one), other);
  }

  private static Map<String, Long> counts(List<String> texts) {
    return texts.stream().collect(groupingBy(Words::label, counting()));
  }

  private static long count(List<String> texts, String wanted) {
    return texts.stream().map(Words::label).filter(Words.label(wanted)::equals).count();
  }
}

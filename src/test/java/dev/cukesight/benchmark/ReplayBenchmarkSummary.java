package dev.cukesight.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/** The figures of one set of scripts. */
final class ReplayBenchmarkSummary {
  private ReplayBenchmarkSummary() {}

  static String of(String title, List<TrialScore> scores) {
    List<TrialScore> sound = scores.stream().filter(TrialScore::isSound).toList();
    List<TrialScore> bugs =
        scores.stream().filter(score -> !score.isSound() && score.recorded()).toList();
    List<JourneyResult> again = sound.stream().flatMap(score -> score.second().stream()).toList();
    Set<String> replayable =
        sound.stream()
            .filter(TrialScore::succeeded)
            .map(score -> score.trial().slug())
            .collect(Collectors.toSet());
    StringBuilder table = new StringBuilder("\n== " + title + "\n");
    table.append(whole("Whole scripts", sound));
    sound.stream()
        .collect(
            Collectors.groupingBy(
                score -> score.trial().app() + ", " + score.trial().direction(),
                TreeMap::new,
                Collectors.toList()))
        .forEach((group, some) -> table.append(whole("  " + group, some)));
    table
        .append(
            whole(
                "  with different numbers of steps",
                sound.stream()
                    .filter(score -> score.trial().skips() != score.trial().inserts())
                    .toList()))
        .append(
            whole(
                "  with a skip or an insertion",
                sound.stream().filter(score -> score.redundancies() > 0).toList()))
        .append(
            share(
                "One-to-one steps",
                sum(sound, TrialScore::stepsDone),
                sum(sound, TrialScore::stepsReached)))
        .append(
            share(
                "Redundancy cases",
                sum(sound, score -> score.succeeded() ? score.redundancies() : 0),
                sum(sound, TrialScore::redundancies)))
        .append(
            share(
                "Bugs passed", bugs.stream().filter(TrialScore::isAFalsePass).count(), bugs.size()))
        .append(
            share(
                "  bugs whose sound script succeeded",
                bugs.stream()
                    .filter(bug -> replayable.contains(bug.trial().slugOf(bug.trial().journey())))
                    .count(),
                bugs.size()))
        .append(
            share(
                "  stopped at another step",
                bugs.stream().filter(TrialScore::stoppedElsewhere).count(),
                bugs.size()))
        .append(
            share(
                "Sound scripts that blamed the app",
                sound.stream().filter(TrialScore::blamedTheApp).count(),
                sound.size()))
        .append(
            row(
                "Mean tokens of a sound script",
                "%d, in %d calls in all"
                    .formatted(
                        sum(sound, score -> score.first().tokens())
                            / Math.max(1, sound.stream().filter(TrialScore::recorded).count()),
                        sum(sound, score -> score.first().calls()))))
        .append(
            share(
                "Second runs that succeeded",
                again.stream().filter(JourneyResult::succeeded).count(),
                again.size()))
        .append(
            row(
                "Second-run calls",
                again.isEmpty()
                    ? "not measured"
                    : String.valueOf(again.stream().mapToInt(JourneyResult::calls).sum())));
    scores.stream()
        .filter(TrialScore::isAFalsePass)
        .forEach(
            score -> table.append("!!! FALSE PASS: ").append(score.trial().slug()).append('\n'));
    return table.toString();
  }

  private static long sum(List<TrialScore> scores, ToLongFunction<TrialScore> figure) {
    return scores.stream().mapToLong(figure).sum();
  }

  private static String whole(String label, List<TrialScore> scores) {
    return share(label, scores.stream().filter(TrialScore::succeeded).count(), scores.size());
  }

  private static String share(String label, long part, long all) {
    return row(
        label,
        all == 0
            ? "none run"
            : String.format(Locale.ROOT, "%d of %d (%.1f%%)", part, all, 100.0 * part / all));
  }

  private static String row(String label, String figure) {
    return "%-38s %s\n".formatted(label, figure);
  }
}

package dev.cukesight.speed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Pairs of samples under their rows' names, printed as Markdown. */
final class Table {
  private record Pair(Sample first, Sample second) {}

  private record Row(String what, String target) {}

  private final String heading;
  private final Map<Row, List<Pair>> rows = new LinkedHashMap<>();

  /** The ratio is the first side's time over the second's. */
  Table(String what, String first, String second) {
    heading =
        "| %s | %s | %s | Ratio (range) | Target |\n|---|---|---|---|---|\n"
            .formatted(what, first, second);
  }

  void add(String what, String target, Sample first, Sample second) {
    rows.computeIfAbsent(new Row(what, target), row -> new ArrayList<>())
        .add(new Pair(first, second));
  }

  String markdown() {
    assertThat(rows).as("the rows that -Dspeed.only leaves").isNotEmpty();
    return heading
        + rows.entrySet().stream()
            .map(row -> line(row.getKey(), row.getValue()))
            .collect(joining());
  }

  private static String line(Row row, List<Pair> pairs) {
    ToDoubleFunction<Pair> ratio = pair -> pair.first.millis() / pair.second.millis();
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %.2f (%.2f to %.2f) | %s |\n",
        row.what,
        cell(pairs.stream().map(Pair::first).toList()),
        cell(pairs.stream().map(Pair::second).toList()),
        median(pairs, ratio),
        pairs.stream().mapToDouble(ratio).min().orElseThrow(),
        pairs.stream().mapToDouble(ratio).max().orElseThrow(),
        row.target);
  }

  private static String cell(List<Sample> samples) {
    List<String> parts =
        new ArrayList<>(
            List.of(String.format(Locale.ROOT, "%,.0f ms", median(samples, Sample::millis))));
    // The most of any run: a warm run that calls once must not hide behind a median.
    samples.stream()
        .flatMap(sample -> sample.traffic().stream())
        .max(Comparator.comparingInt(Sample.Traffic::calls))
        .ifPresent(
            sent ->
                parts.add(
                    sent.calls() == 0
                        ? "no call"
                        : String.format(
                            Locale.ROOT,
                            "%d %s, %,d tokens, %,d kB",
                            sent.calls(),
                            sent.calls() == 1 ? "call" : "calls",
                            sent.tokens(),
                            sent.bytes() / 1000)));
    if (samples.get(0).peakBytes() > 0) {
      parts.add(
          String.format(
              Locale.ROOT, "%.0f MB of memory", median(samples, Sample::peakBytes) / 1e6));
    }
    if (samples.get(0).writtenBytes() > 0) {
      parts.add(
          String.format(
              Locale.ROOT, "%.1f MB written", median(samples, Sample::writtenBytes) / 1e6));
    }
    return String.join("; ", parts);
  }

  private static <T> double median(List<T> all, ToDoubleFunction<T> value) {
    double[] sorted = all.stream().mapToDouble(value).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}

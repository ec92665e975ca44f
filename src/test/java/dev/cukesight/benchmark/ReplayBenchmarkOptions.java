package dev.cukesight.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The benchmark's switches. The README beside the scripts explains them. */
record ReplayBenchmarkOptions(
    List<String> sets,
    Pattern only,
    int threads,
    String timeout,
    Optional<String> model,
    String modelUrl,
    boolean pixels,
    boolean twice,
    boolean record,
    Path output) {
  static ReplayBenchmarkOptions fromSystemProperties() {
    String set = System.getProperty("replay");
    Optional<String> model = Optional.ofNullable(System.getProperty("replay.model"));
    String url = System.getProperty("replay.model.url", "");
    assertThat(model.isPresent())
        .as("-Dreplay.model and -Dreplay.model.url go together")
        .isEqualTo(!url.isEmpty());
    boolean pixels = Boolean.getBoolean("replay.pixels");
    String label = model.orElse("none").replaceAll("\\W+", "-") + (pixels ? "-pixels" : "");
    return new ReplayBenchmarkOptions(
        set.equals("all") ? List.of("tuning", "unseen") : List.of(set.split(",", -1)),
        Pattern.compile(System.getProperty("replay.only", ""), Pattern.CASE_INSENSITIVE),
        Integer.getInteger("replay.threads", 1),
        System.getProperty("replay.timeout", "5s"),
        model,
        url,
        pixels,
        Boolean.parseBoolean(System.getProperty("replay.twice", String.valueOf(model.isPresent()))),
        Boolean.getBoolean("replay.record"),
        Path.of("target/replay-benchmark", label));
  }

  List<ReplayTrial> trials() throws IOException {
    List<ReplayTrial> trials = new ArrayList<>();
    for (String set : sets) {
      trials.addAll(ReplayTrialReader.in(set));
    }
    return trials.stream()
        .filter(
            trial ->
                only.matcher(trial.slug() + (trial.bug().isPresent() ? " bug" : " sound")).find())
        .toList();
  }
}

package dev.cukesight.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Steps that are piped into {@code try}, beside the same under {@code run}. */
final class TryRows {
  private TryRows() {}

  static void add(Table table, Path folder, String url, int pairs) throws Exception {
    for (int pair = 0; pair < pairs; pair++) {
      for (int notes : List.of(1, 15)) {
        List<String> steps = Notes.adding(notes);
        Path input =
            Files.write(
                folder.resolve("input.txt"),
                Stream.concat(steps.stream(), Stream.of("/discard")).toList());
        Timed prompt =
            Timed.of(
                Timed.launcher(
                        folder,
                        List.of("try", "--start", Notes.PATH, "-Dcukesight.base-url=" + url))
                    .redirectInput(input.toFile()));
        assertThat(StringUtils.countMatches(prompt.succeeded().output(), "Passed"))
            .as(prompt.output())
            .isGreaterThanOrEqualTo(steps.size());
        table.add(
            "`try` of %d steps; `run` of the same".formatted(steps.size()),
            "none",
            prompt.whole(),
            Notes.run(folder, url, notes).whole());
      }
    }
  }
}

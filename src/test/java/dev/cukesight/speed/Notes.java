package dev.cukesight.speed;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Scenarios of any length and number, on the still page of notes. */
final class Notes {
  static final String PATH = "/notes/still";

  private Notes() {}

  /** Three steps for each note. The page is open. */
  static List<String> adding(int notes) {
    List<String> steps = new ArrayList<>();
    for (int note = 1; note <= notes; note++) {
      steps.add("I type \"Note %d\" into \"Note\"".formatted(note));
      steps.add("I click \"Add\"");
      steps.add("I see \"Note %d\"".formatted(note));
    }
    return steps;
  }

  /** Writes features/notes.feature. */
  static void writeFeature(Path folder, int scenarios, int notes) throws IOException {
    String steps =
        adding(notes).stream()
            .collect(joining("\n    * ", "    * I open \"" + PATH + "\"\n    * ", "\n"));
    Files.writeString(
        Files.createDirectories(folder.resolve("features")).resolve("notes.feature"),
        IntStream.rangeClosed(1, scenarios)
            .mapToObj(number -> "  Scenario: N" + number + " Adding notes\n" + steps)
            .collect(joining("\n", "Feature: Notes\n\n", "")));
  }

  /** From start to exit, as one scenario of {@code bin/cukesight run}. */
  static Timed run(Path folder, String url, int notes) throws Exception {
    writeFeature(folder, 1, notes);
    return Timed.cukesight(folder, List.of("run", "features", "-Dcukesight.base-url=" + url));
  }
}

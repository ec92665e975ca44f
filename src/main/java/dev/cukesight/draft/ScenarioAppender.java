package dev.cukesight.draft;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.gherkin.GherkinWords;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.ArrayUtils;
import org.apiguardian.api.API;

/**
 * Adds a scenario at the end of a feature file, or starts the file with it. The bytes that were
 * there are never written again, and nothing is added unless it reads back as the same steps.
 */
@API(status = INTERNAL)
public final class ScenarioAppender {
  private record Addition(Path file, String title, int start, String digestAfter) {}

  private Optional<Addition> last = Optional.empty();

  /**
   * A second call with the same name replaces the first one's text, unless the file has changed.
   *
   * @throws StepUndecided with the reason why the file cannot take the scenario
   */
  public void append(DraftScenario scenario, Path file) throws IOException {
    byte[] now = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    int start =
        last.filter(earlier -> earlier.file.equals(file) && earlier.title.equals(scenario.title()))
            .filter(earlier -> earlier.digestAfter.equals(digestOf(now)))
            .map(Addition::start)
            .orElse(now.length);
    byte[] kept = Arrays.copyOf(now, start);
    byte[] added = bytesAfter(kept, scenario, file);
    byte[] whole = ArrayUtils.addAll(kept, added);
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.seek(start);
      out.write(added);
      out.setLength(whole.length);
    }
    last = Optional.of(new Addition(file, scenario.title(), start, digestOf(whole)));
  }

  /** Throws as {@link #append} would, and writes nothing. */
  static byte[] bytesAfter(byte[] kept, DraftScenario scenario, Path file) {
    byte[] added =
        (kept.length == 0 ? scenario.asAFeature() : textAfter(kept, scenario, file))
            .getBytes(UTF_8);
    if (!stepsOfTheLastScenarioIn(ArrayUtils.addAll(kept, added), file)
        .equals(scenario.sentences())) {
      throw refusal(file, "the steps would not read back from it as they ran");
    }
    return added;
  }

  /** The steps that would run before those of a scenario at the end of the file. */
  static List<Sentence> backgroundAtTheEndOf(byte[] bytes, Path file) {
    GherkinWords words = GherkinWords.of(GherkinSource.of(file.toString(), bytes));
    // Gherkin gives a Background's steps only to a scenario that has one of its own.
    String probe = "\n" + words.scenario() + " x\n" + words.given() + "x\n";
    List<Sentence> probed =
        stepsOfTheLastScenarioIn(ArrayUtils.addAll(bytes, probe.getBytes(UTF_8)), file);
    return probed.subList(0, probed.size() - 1);
  }

  private static String textAfter(byte[] kept, DraftScenario scenario, Path file) {
    GherkinSource source = GherkinSource.of(file.toString(), kept);
    if (ScenarioFileReader.scenariosOf(source, file).stream()
        .anyMatch(other -> other.name().equalsIgnoreCase(scenario.title()))) {
      throw refusal(file, "it has a scenario of that name already");
    }
    GherkinWords words = GherkinWords.of(source);
    String old = new String(kept, UTF_8);
    String gap = old.endsWith("\n") ? "\n" : "\n\n";
    List<Sentence> background = backgroundAtTheEndOf(kept, file);
    if (Collections.indexOfSubList(scenario.sentences(), background) != 0
        || background.size() == scenario.sentences().size()) {
      throw refusal(file, "its Background would run first, and these steps do not go on from it");
    }
    String text = gap + scenario.skipping(background.size()).text(words);
    return old.contains("\r\n") ? text.replace("\n", "\r\n") : text;
  }

  private static List<Sentence> stepsOfTheLastScenarioIn(byte[] bytes, Path file) {
    List<ScenarioSpec> all =
        ScenarioFileReader.scenariosOf(GherkinSource.of(file.toString(), bytes), file);
    return all.get(all.size() - 1).steps().stream().map(ScenarioSpec.StepSpec::sentence).toList();
  }

  private static String digestOf(byte[] bytes) {
    return UUID.nameUUIDFromBytes(bytes).toString();
  }

  private static StepUndecided refusal(Path file, String why) {
    return new StepUndecided(
        "Nothing was added to " + file + ".", why, "save under another name, or in another file.");
  }
}

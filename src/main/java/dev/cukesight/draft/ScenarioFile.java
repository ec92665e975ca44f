package dev.cukesight.draft;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A feature file as it is at this moment, and the place in it for the scenario of one name. The
 * file need not exist.
 */
@API(status = INTERNAL)
public final class ScenarioFile {
  private final Path file;
  private final byte[] bytes;
  private final Optional<SavedScenario> saved;

  /** Throws a {@link dev.cukesight.evidence.StepUndecided} for a file that is not Gherkin. */
  public ScenarioFile(Path file, String name) throws IOException {
    this.file = file;
    bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    saved = bytes.length == 0 ? Optional.empty() : SavedScenario.in(bytes, file, name);
  }

  /** With the steps of its Background first. */
  public Optional<ScenarioSpec> scenario() {
    return saved.map(SavedScenario::spec);
  }

  /** The steps that the scenario has, or would have, from a Background. */
  public List<DraftStep> background() {
    if (saved.isPresent()) {
      return DraftStep.allOf(saved.get().spec()).subList(0, saved.get().background());
    }
    return bytes.length == 0
        ? List.of()
        : ScenarioAppender.backgroundAtTheEndOf(bytes, file).stream().map(DraftStep::new).toList();
  }

  /**
   * The saved steps that saving would take out of the file. It throws whatever {@link #save} would
   * throw for a file that cannot take the scenario, and writes nothing.
   */
  public List<DraftStep> stepsLostBy(DraftScenario scenario) {
    if (saved.isEmpty()) {
      ScenarioAppender.bytesAfter(bytes, scenario, file);
      return List.of();
    }
    saved.get().rewrittenAs(scenario);
    return saved.get().missingFrom(scenario);
  }

  /** Rewrites the steps of the saved scenario, or else adds the scenario at the end. */
  public void save(DraftScenario scenario) throws IOException {
    if (saved.isPresent()) {
      AtomicFile.write(file.toRealPath(), saved.get().rewrittenAs(scenario));
    } else {
      new ScenarioAppender().append(scenario, file);
    }
  }
}

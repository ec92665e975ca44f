package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Sentence;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apiguardian.api.API;

/**
 * A scenario as it will run: background first, and outline values filled in.
 *
 * @param folder where its feature file lies
 */
@API(status = INTERNAL)
public record ScenarioSpec(String name, Set<String> tags, List<StepSpec> steps, Path folder) {
  /** A step that is not ours is run by the user's own glue. */
  public record StepSpec(Sentence sentence, boolean ours, int line) {}

  public boolean isTagged(String tag) {
    return tags.stream().anyMatch(tag::equalsIgnoreCase);
  }
}

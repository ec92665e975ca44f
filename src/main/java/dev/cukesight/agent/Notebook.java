package dev.cukesight.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.store.FileNames;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apiguardian.api.API;

/**
 * What the model worked out, for one scenario. It is written down only once the scenario has
 * passed, so a wrong choice is asked again.
 */
@API(status = INTERNAL)
public final class Notebook {
  private static final int FORMAT_VERSION = 1;
  private static final VersionedJson<SavedPlan> PLANS =
      new VersionedJson<>(SavedPlan.class, FORMAT_VERSION);
  private static final VersionedJson<SavedChoice> CHOICES =
      new VersionedJson<>(SavedChoice.class, FORMAT_VERSION);

  /** The steps that reached a goal on a device, from the page at a path. */
  record SavedPlan(String goal, String device, String start, List<String> steps) {
    /**
     * Its goal may differ from that one in case or spacing, but not in a value that its steps took
     * from it.
     */
    boolean serves(String other) {
      return steps.stream()
          .flatMap(step -> Quotes.in(step).literals().stream())
          .filter(goal::contains)
          .allMatch(other::contains);
    }
  }

  /** The number that a description meant on one picture, or 0 for none. */
  record SavedChoice(String step, String picture, int number, String reason) {}

  private interface Entry {
    void write() throws IOException;
  }

  private final CacheSettings cache;
  private final Evidence evidence;
  private final List<Entry> pending = new ArrayList<>();

  public Notebook(CacheSettings cache, Evidence evidence) {
    this.cache = cache;
    this.evidence = evidence;
  }

  Optional<SavedPlan> plan(String goal, String device, String start) {
    return read(PLANS, ownFile(goal, device, start))
        .or(() -> read(PLANS, sharedFile(goal, device, start)).filter(plan -> plan.serves(goal)));
  }

  Optional<SavedChoice> choice(String step, String picture) {
    return read(CHOICES, file("choices", step, picture));
  }

  void keep(SavedPlan plan) {
    keep(() -> write(plan));
  }

  void keep(SavedChoice choice) {
    keep(() -> CHOICES.write(file("choices", choice.step(), choice.picture()), choice));
  }

  /** For a scenario whose steps have all passed. */
  public void save() {
    for (Entry entry : pending) {
      try {
        entry.write();
      } catch (IOException e) {
        evidence.note(
            "Not saved",
            "The next run will ask the model again, as %s cannot be written to: %s"
                .formatted(cache.folder(), e));
      }
    }
    pending.clear();
  }

  private void keep(Entry entry) {
    if (cache.writes()) {
      pending.add(entry);
    }
  }

  private void write(SavedPlan plan) throws IOException {
    Path own = ownFile(plan.goal(), plan.device(), plan.start());
    Path shared = sharedFile(plan.goal(), plan.device(), plan.start());
    boolean apart =
        Files.exists(own) || (Files.exists(shared) && !PLANS.read(shared).serves(plan.goal()));
    PLANS.write(apart ? own : shared, plan);
  }

  /** For every spelling of the goal. */
  private Path sharedFile(String goal, String device, String start) {
    return file("plans", goal, device + "\n" + start);
  }

  /** For a spelling that the shared plan does not serve. */
  private Path ownFile(String goal, String device, String start) {
    return file("plans", goal, device + "\n" + start + "\n" + goal);
  }

  private <T> Optional<T> read(VersionedJson<T> format, Path file) {
    try {
      return cache.reads() && Files.exists(file)
          ? Optional.of(format.read(file))
          : Optional.empty();
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read " + file + ".",
          String.valueOf(e.getMessage()),
          "mend it, or delete it to have the model work it out again.");
    }
  }

  private Path file(String kind, String words, String context) {
    String normal = Words.normalise(words);
    String key =
        UUID.nameUUIDFromBytes((normal + "\n" + context).getBytes(UTF_8))
            .toString()
            .replace("-", "");
    return cache.folder().resolve(kind).resolve(FileNames.prefixFor(normal) + key + ".json");
  }
}

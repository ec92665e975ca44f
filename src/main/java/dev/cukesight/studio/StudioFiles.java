package dev.cukesight.studio;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.util.stream.Collectors.joining;

import dev.cukesight.draft.DraftScenario;
import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.FeatureFileDraft;
import dev.cukesight.draft.OpeningSteps;
import dev.cukesight.draft.ScenarioFile;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.run.ScenarioSpec;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The feature, its draft and the recording: what the recorder starts from, and what it saves. */
final class StudioFiles {
  private final StudioOptions options;
  private final Path recordings;
  private final FeatureFileDraft draft;
  private final Set<String> tags = new HashSet<>();
  private final List<DraftStep> background;
  private final List<DraftStep> usualOpening;

  /** The steps that need no draft, as the same command would come to them again. */
  private final List<DraftStep> baseline;

  private final List<DraftStep> first;
  private List<DraftStep> kept;

  /**
   * @throws SettingsException when the options contradict the work that is there
   */
  StudioFiles(StudioOptions options, Settings settings) throws IOException {
    this.options = options;
    recordings = settings.recordings();
    draft = new FeatureFileDraft(options.feature());
    ScenarioFile file = feature();
    background = file.background();
    usualOpening = OpeningSteps.of(options.start(), settings);
    Optional<ScenarioSpec> saved = file.scenario().filter(any -> !options.replace());
    baseline = saved.map(DraftStep::allOf).orElseGet(this::newSteps);
    Optional<ScenarioSpec> earlier = draft.read(options.name()).or(() -> saved);
    first = earlier.map(DraftStep::allOf).orElse(baseline);
    kept = first;
    file.scenario().ifPresent(spec -> tags.addAll(spec.tags()));
    earlier.ifPresent(spec -> tags.addAll(spec.tags()));
    if (options.mobile() && !emptyScenario().isTagged("@mobile")) {
      if (earlier.isPresent() || file.scenario().isPresent()) {
        throw new SettingsException(
            "That scenario is not tagged @mobile. Leave --mobile out, or choose another name.");
      }
      tags.add("@mobile");
    }
    if (!options.start().isEmpty() && !first.containsAll(usualOpening)) {
      throw new SettingsException(
          "%s holds a scenario of that name with another start. Leave --start out to go on from it, or choose another name."
              .formatted(Files.exists(draft.path()) ? draft.path() : options.feature()));
    } else if (!options.replace() && isAnothersRecording(file)) {
      throw new SettingsException(
          describeTheRecording() + " Choose another name, or add --replace.");
    }
  }

  private List<DraftStep> newSteps() {
    if (background.isEmpty()) {
      return usualOpening;
    }
    boolean needsNoStart = options.start().isEmpty() || background.containsAll(usualOpening);
    return needsNoStart ? background : concat(background, usualOpening);
  }

  List<DraftStep> firstSteps() {
    return first;
  }

  /** Whether the first steps only open the app, and so may be run without asking. */
  boolean startsAfresh() {
    return first.equals(usualOpening);
  }

  /** How many of the first steps belong to a Background, which other scenarios share. */
  int background() {
    return background.size();
  }

  /** The scenario's name, tags and folder. */
  ScenarioSpec emptyScenario() {
    return new ScenarioSpec(options.name(), Set.copyOf(tags), List.of(), options.folder());
  }

  boolean hasADraft() {
    return Files.exists(draft.path());
  }

  Path draftPath() {
    return draft.path();
  }

  void keepDraft(DraftScenario scenario) throws IOException {
    List<DraftStep> all = concat(scenario.opening(), scenario.steps());
    if (all.equals(kept)) {
      return;
    } else if (all.equals(baseline) || all.isEmpty()) {
      draft.delete();
    } else {
      draft.keep(scenario);
    }
    kept = all;
  }

  void deleteDraft() throws IOException {
    draft.delete();
  }

  /** What saving would replace, in words; empty when it would only add. */
  String describeLosses(DraftScenario scenario) throws IOException {
    ScenarioFile file = feature();
    List<DraftStep> lost = file.stepsLostBy(scenario);
    StringJoiner losses = new StringJoiner("\n");
    if (!lost.isEmpty()) {
      losses.add("Saving takes these steps out of %s:".formatted(options.feature()));
      losses.add(lost.stream().map(step -> "  " + step.text()).collect(joining("\n")));
    }
    if (isAnothersRecording(file)) {
      losses.add(describeTheRecording());
    }
    return losses.toString();
  }

  /** Writes the feature, and says what was saved. */
  String save(DraftScenario scenario, boolean withTheRecording) throws IOException {
    ScenarioFile file = feature();
    file.save(withTheRecording && file.scenario().isEmpty() ? withReplayHint(scenario) : scenario);
    draft.delete();
    String name = Words.quote(options.name());
    if (withTheRecording) {
      return "Saved %s, and the recording %s in %s.".formatted(options.feature(), name, recordings);
    }
    return "Saved %s. ".formatted(options.feature())
        + (hasTheRecording()
            ? "The recording %s is still the earlier one.".formatted(name)
            : "No recording was made.");
  }

  private DraftScenario withReplayHint(DraftScenario scenario) {
    String other = scenario.opening().contains(DraftStep.of("use", "iOS")) ? "Android" : "iOS";
    DraftStep replay = DraftStep.of("replay", QuotedParts.quote(options.name()), other);
    return new DraftScenario(
        scenario.name(),
        scenario.mobile(),
        List.of("To replay it on another device: When " + replay.text()),
        scenario.opening(),
        scenario.steps());
  }

  private ScenarioFile feature() throws IOException {
    return new ScenarioFile(options.feature(), options.name());
  }

  private boolean hasTheRecording() {
    return new RecordingStore(recordings).has(options.name());
  }

  private boolean isAnothersRecording(ScenarioFile file) {
    return file.scenario().isEmpty() && hasTheRecording();
  }

  private String describeTheRecording() {
    return "There is a recording %s in %s already."
        .formatted(Words.quote(options.name()), recordings);
  }
}

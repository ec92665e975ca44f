package dev.cukesight;

import static java.util.stream.Collectors.joining;

import dev.cukesight.DoctorChecks.Diagnosis;
import dev.cukesight.DoctorChecks.State;
import dev.cukesight.evidence.Problem;
import dev.cukesight.judge.claim.TrialCall;
import dev.cukesight.model.ModelPool;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The part of {@code doctor} that tries each model that the settings name. */
record ModelChecks(
    Settings settings, Map<String, String> environment, Consumer<Diagnosis> findings) {
  void run() {
    Set<ModelSettings> named = new LinkedHashSet<>();
    settings.model().ifPresent(named::add);
    settings.strongerModel().ifPresent(named::add);
    settings.taggedModels().forEach(tagged -> tagged.model().ifPresent(named::add));
    if (named.isEmpty()) {
      String note = "None is named, so measurement judges alone. To name one: %s.";
      findings.accept(
          new Diagnosis("model", State.NOTE, note.formatted(ModelSettings.HOW_TO_NAME_ONE)));
    }
    try (ModelPool models = new ModelPool(settings, environment, OpenAiClient::new)) {
      named.forEach(model -> findings.accept(check(model, models)));
    }
  }

  private static Diagnosis check(ModelSettings model, ModelPool models) {
    Optional<Problem> problem = new TrialCall(models.unmetered(model), model).problem();
    String text =
        problem
            .map(Problem::toString)
            .orElse(
                "It sees five pictures, and gets plain claims right. Whether it can judge an app, cukesight eval tells.");
    return new Diagnosis(
        "model " + model.name(),
        problem.isPresent() ? State.BROKEN : State.OK,
        text + leftOut(models.rejectedBy(model)));
  }

  private static String leftOut(List<OptionalParameter> rejected) {
    String names = rejected.stream().map(OptionalParameter::description).collect(joining(", "));
    return rejected.isEmpty()
        ? ""
        : "\nThe endpoint refuses these, so a run leaves them out: %s.".formatted(names);
  }
}

package dev.cukesight;

import static java.util.stream.Collectors.joining;

import dev.cukesight.DoctorChecks.Diagnosis;
import dev.cukesight.DoctorChecks.State;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelPool;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The part of {@code doctor} that tries each model that the settings name. */
record ModelChecks(
    Settings settings, Map<String, String> environment, Consumer<Diagnosis> findings) {
  private record ColourAnswer(String colour) {}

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
    String part = "model " + model.name();
    try {
      return new Diagnosis(
          part, State.OK, answerOf(models.unmetered(model)) + leftOut(models.rejectedBy(model)));
    } catch (StepUndecided e) {
      return new Diagnosis(part, State.BROKEN, e.problem().toString());
    }
  }

  private static String leftOut(List<OptionalParameter> rejected) {
    String names = rejected.stream().map(OptionalParameter::description).collect(joining(", "));
    return rejected.isEmpty()
        ? ""
        : "\nThe endpoint refuses these, so a run leaves them out: %s.".formatted(names);
  }

  private static String answerOf(Model model) {
    model.ask(
        "Reply in JSON: {\"colour\": the colour of the picture, in one word}.",
        List.of(new Prompt.Image(Screenshot.blank(64), true)),
        ColourAnswer.class);
    return "It takes a picture and answers. Whether it can judge, cukesight eval tells.";
  }
}

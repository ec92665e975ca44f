package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import org.apiguardian.api.API;

/** The model as one scenario's goals and replays ask it: each prompt loses its secrets here. */
@API(status = INTERNAL)
public record RedactingModel(Model model, ScenarioSecrets secrets) implements Model {
  @Override
  public String name() {
    return model.name();
  }

  @Override
  public String ask(Prompt prompt) {
    return model.ask(
        new Prompt(
            prompt.instructions(),
            prompt.parts().stream().map(this::redacted).toList(),
            prompt.schema()));
  }

  private Prompt.Part redacted(Prompt.Part part) {
    return part instanceof Prompt.Text text ? new Prompt.Text(secrets.redact(text.text())) : part;
  }
}

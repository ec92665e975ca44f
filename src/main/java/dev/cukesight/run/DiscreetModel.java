package dev.cukesight.run;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;

/** The model as one scenario asks it: every prompt passes here, and loses its secrets. */
final class DiscreetModel implements Model {
  private final Model model;
  private final Secrets secrets;
  private final List<String> textsWithSecrets = new ArrayList<>();

  DiscreetModel(Model model, Secrets secrets) {
    this.model = model;
    this.secrets = secrets;
  }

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

  /**
   * A model that was shown neither the secret's text nor its pixels cannot judge a claim about it.
   */
  Ruling unlessBlind(Instruction.Question question, Ruling ruling) {
    List<Claim> claims =
        question instanceof Instruction.Claims step
            ? step.claims()
            : question instanceof Instruction.Likely likely ? List.of(likely.claim()) : List.of();
    return claims.stream().map(Claim::text).noneMatch(this::wasAskedBlindly)
        ? ruling
        : new Ruling(
            Outcome.UNDECIDED,
            new Problem(
                "A model cannot judge a claim about a password or a secret.",
                "the value is left out of its prompt, and blacked out in its picture",
                "check the text itself, with: I see \"…\", or I do not see \"…\"."),
            ruling.exhibits());
  }

  private boolean wasAskedBlindly(String claim) {
    return secrets.areIn(claim)
        && textsWithSecrets.stream()
            .anyMatch(
                text ->
                    text.contains(Words.normalise(claim.replaceAll("\\R", " ⏎ ")))
                        || text.contains(Words.normalise(Prompt.quote(claim))));
  }

  private Prompt.Part redacted(Prompt.Part part) {
    if (part instanceof Prompt.Text text && secrets.areIn(text.text())) {
      textsWithSecrets.add(Words.normalise(text.text()));
      return new Prompt.Text(secrets.redact(text.text()));
    }
    return part;
  }
}

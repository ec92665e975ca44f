package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.phrase.Claim;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.ModelSettings;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Puts a batch of claims to the model in one call, and checks the reply before believing it. */
@API(status = INTERNAL)
public final class ModelJudge {
  private static final double LEAST_CONFIDENCE = .7;
  private static final String TRY_ANOTHER =
      "name a larger multimodal model in cukesight.model; small ones judge no better than a coin.";

  /** One opinion for each claim, and the reply as it came, which is empty when there was none. */
  public record Hearing(List<Opinion> opinions, String reply) {}

  private final Model model;
  private final ModelSettings settings;

  public ModelJudge(Model model, ModelSettings settings) {
    this.model = model;
    this.settings = settings;
  }

  public String name() {
    return model.name();
  }

  public boolean hearsMeasuredClaims() {
    return !settings.onlyUnmeasured();
  }

  public Hearing hear(List<Claim> claims, Scene scene) {
    List<String> asked =
        Stream.concat(
                claims.stream().map(Claim::text),
                Controls.of(settings.controls(), scene.view().now().picture()).stream())
            .toList();
    String text;
    try {
      text = model.ask(ClaimPrompt.of(asked, scene));
    } catch (StepUndecided unanswered) {
      Problem problem = unanswered.problem();
      return new Hearing(
          Collections.nCopies(
              claims.size(),
              new Opinion(
                  Truth.UNKNOWN, problem.wanted() + "\n" + problem.seen(), problem.advice())),
          "");
    }
    ClaimReply reply = new ClaimReply(text, asked.size());
    Optional<Opinion> voided = tripwire(reply, asked, claims.size());
    return new Hearing(
        IntStream.rangeClosed(1, claims.size())
            .mapToObj(id -> voided.orElseGet(() -> opinion(reply.to(id))))
            .toList(),
        text);
  }

  private Optional<Opinion> tripwire(ClaimReply reply, List<String> asked, int realClaims) {
    List<Integer> controls = IntStream.rangeClosed(realClaims + 1, asked.size()).boxed().toList();
    return controls.stream()
        .filter(reply::passes)
        .findFirst()
        .map(
            id ->
                new Opinion(
                    Truth.UNKNOWN,
                    "the model also passed a control claim that is certainly false (%s), so none of its answers count"
                        .formatted(asked.get(id - 1)),
                    TRY_ANOTHER))
        .or(
            () ->
                controls.stream().anyMatch(id -> reply.to(id).isEmpty())
                    ? Optional.of(unusable())
                    : Optional.empty());
  }

  private static Opinion opinion(Optional<ClaimReply.Answer> found) {
    if (found.isEmpty() || !(found.get().confidence() >= 0 && found.get().confidence() <= 1)) {
      return unusable();
    }
    ClaimReply.Answer answer = found.get();
    String seen =
        "%s (confidence %s)"
            .formatted(
                answer.evidence().isEmpty() ? "no evidence given" : answer.evidence(),
                answer.confidence());
    if (answer.confidence() < LEAST_CONFIDENCE
        || (answer.passed() && answer.evidence().isEmpty())) {
      return new Opinion(
          Truth.UNKNOWN,
          "the model could not tell: " + seen,
          "word the claim as one thing that can be seen on the screen.");
    }
    return new Opinion(Truth.of(answer.passed()), seen, "");
  }

  private static Opinion unusable() {
    return new Opinion(
        Truth.UNKNOWN,
        "the model's reply does not answer each claim once, in the form that was asked for",
        TRY_ANOTHER);
  }
}

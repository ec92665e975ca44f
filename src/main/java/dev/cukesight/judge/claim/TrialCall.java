package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.judge.claim.ClaimReply.ClaimAnswer;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.ModelSettings;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Puts claims with known answers to a model, in the largest request that most runs make. */
@API(status = INTERNAL)
public record TrialCall(Model model, ModelSettings settings) {
  private static final String TRUE_CLAIM = "the screen shows a blue circle";
  private static final String FALSE_CLAIM = "the screen shows a red square";
  private static final List<String> CLAIMS = List.of(TRUE_CLAIM, FALSE_CLAIM);

  /** What is wrong with the model's answers. Empty when all are right. */
  public Optional<Problem> problem() {
    Screenshot screen =
        Screenshot.ofDrawing(
            1280,
            720,
            pen -> {
              pen.setColor(Color.WHITE);
              pen.fillRect(0, 0, 1280, 720);
              pen.setColor(Color.BLUE);
              pen.fillOval(200, 80, 200, 200);
              pen.setColor(Color.GREEN);
              pen.fillRect(880, 440, 200, 200);
            });
    PromptContext context =
        new PromptContext("Device: web, 1280x720.", screen, List.of(), List.of());
    ControlClaims controls = ControlClaims.of(settings.controls(), context.key());
    List<Prompt.Part> images =
        new PromptImages(context, settings.imageSize(), controls.code()).withQuarters();
    try {
      return problemIn(
          ClaimPrompt.ask(model, controls.after(CLAIMS), context.description(), images), controls);
    } catch (StepUndecided unanswered) {
      return Optional.of(unanswered.problem());
    }
  }

  private Optional<Problem> problemIn(ModelReply<ClaimReply> reply, ControlClaims controls) {
    ClaimReply answers = reply.answer().orElse(ClaimReply.EMPTY);
    String larger = "name a larger multimodal model in %s.".formatted(settings.setting());
    Optional<String> misread = controls.misreadIn(answers, CLAIMS.size());
    if (misread.isPresent()) {
      return wrong(ModelJudge.didNotSee(misread.get()), ModelJudge.LENGTHEN_THE_CONTEXT);
    }
    int all = controls.after(CLAIMS).size();
    Optional<ClaimAnswer> toTheTrue = answers.to(1, all);
    Optional<ClaimAnswer> toTheFalse = answers.to(2, all);
    if (toTheTrue.isEmpty() || toTheFalse.isEmpty()) {
      String start = StringUtils.abbreviate(StringUtils.normalizeSpace(reply.text()), "…", 200);
      return wrong("its reply is not in the form that was asked for: " + start, larger);
    }
    Optional<String> passed =
        toTheFalse.get().passes()
            ? Optional.of(FALSE_CLAIM)
            : controls.passedIn(answers, CLAIMS.size());
    if (passed.isPresent()) {
      return wrong("it passed a false claim: " + passed.get(), larger);
    }
    if (!toTheTrue.get().passes()) {
      return wrong("it failed a true claim: " + TRUE_CLAIM, ModelJudge.LENGTHEN_THE_CONTEXT);
    }
    double confidence = Math.min(toTheTrue.get().confidence(), toTheFalse.get().confidence());
    return confidence < settings.confidence()
        ? wrong("it is unsure of a plain picture (confidence %s)".formatted(confidence), larger)
        : Optional.empty();
  }

  private Optional<Problem> wrong(String seen, String advice) {
    return Optional.of(
        new Problem("The model answered a request with five pictures wrongly.", seen, advice));
  }
}

package dev.cukesight.judge.claim;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.model.Model;
import dev.cukesight.phrase.ContradictoryClaims;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.store.Digests;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * Gets a model's opinion of a batch of claims: from the cache, from one call, or from a second
 * look.
 */
@API(status = INTERNAL)
public final class ModelJudge {
  /** Ends the title of a reply in which the model passed a control claim. */
  public static final String VOID = ", which is void";

  /** One opinion for each claim, and the replies as they came. */
  public record Answers(List<ModelVerdict> verdicts, List<Attachment> replies) {}

  private final Model model;
  private final Optional<Model> stronger;
  private final ModelSettings settings;
  private final VerdictCache verdicts;

  public ModelJudge(
      Model model, Optional<Model> stronger, ModelSettings settings, VerdictCache verdicts) {
    this.model = model;
    this.stronger = stronger;
    this.settings = settings;
    this.verdicts = verdicts;
  }

  public boolean judgesMeasuredClaims() {
    return !settings.onlyUnmeasured();
  }

  /** It touches no device, so it may run while the screen is watched. */
  public Answers ask(List<ClaimQuestion> inquiries, PromptContext context) {
    return new Case(context).hear(inquiries);
  }

  /** False when the cache is off. */
  public boolean missesTheCache(List<ClaimQuestion> inquiries, PromptContext context) {
    return verdicts.isReadable() && !hasInTheCache(inquiries, context);
  }

  public boolean hasInTheCache(List<ClaimQuestion> inquiries, PromptContext context) {
    Case trial = new Case(context);
    inquiries.forEach(trial::recall);
    return trial.opinions.keySet().containsAll(inquiries);
  }

  private final class Case {
    private final PromptContext context;
    private final PromptImages images;
    private final String sceneKey;
    private final String pageKey;
    private final List<Attachment> replies = new ArrayList<>();
    private final Map<ClaimQuestion, ModelVerdict> opinions = new HashMap<>();
    private final Map<ClaimQuestion, StoredVerdict> fresh = new LinkedHashMap<>();

    Case(PromptContext context) {
      this.context = context;
      this.images = new PromptImages(context, settings.imageSize());
      this.sceneKey = context.key();
      this.pageKey = context.pageKey();
    }

    Answers hear(List<ClaimQuestion> all) {
      List<ClaimQuestion> inquiries = all.stream().distinct().toList();
      inquiries.forEach(this::recall);
      List<ClaimQuestion> unsure =
          ask(
              model,
              inquiries.stream().filter(each -> !opinions.containsKey(each)).toList(),
              false);
      ask(stronger.orElse(model), unsure, true);
      refuseOpposites(inquiries);
      fresh.forEach(
          (question, verdict) ->
              verdicts
                  .write(keyOf(question), verdict)
                  .ifPresent(problem -> replies.add(new Attachment.Note("Not saved", problem))));
      return new Answers(
          all.stream().map(each -> requireNonNull(opinions.get(each))).toList(),
          replies.stream().distinct().toList());
    }

    private void recall(ClaimQuestion question) {
      VerdictCache.Key key = keyOf(question);
      try {
        verdicts
            .read(key)
            .filter(stored -> stored.confidence() >= settings.confidence())
            .filter(
                stored ->
                    stored
                        .model()
                        .equals(stored.secondLook() ? stronger.orElse(model).name() : model.name()))
            .ifPresent(
                stored ->
                    opinions.put(question, stored.asOpinion(Optional.of(verdicts.fileOf(key)))));
      } catch (IOException e) {
        String problem = "Could not read %s: %s".formatted(verdicts.fileOf(key), e.getMessage());
        replies.add(new Attachment.Note("Not taken from the cache", problem));
        if (settings.offline()) {
          opinions.put(
              question,
              ModelVerdict.none(
                  problem,
                  "mend or delete the file, and run once with cukesight.cache.mode=read-write."));
        }
      }
    }

    /** Returns those whose answers were too unsure to count. */
    private List<ClaimQuestion> ask(
        Model asked, List<ClaimQuestion> inquiries, boolean secondLook) {
      if (inquiries.isEmpty()) {
        return List.of();
      }
      ValidatedModelCall call =
          ValidatedModelCall.of(
              asked,
              inquiries.stream().map(ClaimQuestion::text).toList(),
              ControlClaims.of(settings.controls(), sceneKey),
              context.description(),
              secondLook ? images.secondLook(inquiries) : images.firstLook(inquiries));
      note(call, inquiries.size(), secondLook);
      if (call.tripped()) {
        verdicts.distrust();
        // Its first answers are worth no more than its second.
        if (stronger.isEmpty() && call.on(0) instanceof ValidatedModelCall.Unanswered voided) {
          fresh
              .keySet()
              .forEach(
                  earlier ->
                      opinions.put(earlier, ModelVerdict.none(voided.seen(), voided.advice())));
        }
      }
      List<ClaimQuestion> unsure = new ArrayList<>();
      for (int i = 0; i < inquiries.size(); i++) {
        ClaimQuestion question = inquiries.get(i);
        if (call.on(i) instanceof ValidatedModelCall.Unanswered none) {
          opinions.put(
              question,
              new ModelVerdict(
                  Truth.UNKNOWN,
                  none.seen(),
                  none.advice(),
                  asked.name(),
                  secondLook,
                  Optional.empty()));
          continue;
        }
        ClaimReply.Answer answer = ((ValidatedModelCall.Answered) call.on(i)).answer();
        StoredVerdict verdict =
            new StoredVerdict(
                question.text(),
                answer.passed(),
                answer.evidence(),
                answer.confidence(),
                asked.name(),
                secondLook);
        if (answer.confidence() >= settings.confidence()
            && !(answer.passed() && answer.evidence().isEmpty())) {
          opinions.put(question, verdict.asOpinion(Optional.empty()));
          fresh.put(question, verdict);
          continue;
        }
        opinions.put(
            question,
            new ModelVerdict(
                Truth.UNKNOWN,
                "the model could not tell%s: %s"
                    .formatted(secondLook ? ", even at a second look" : "", verdict.seen()),
                "word the claim as one thing that can be seen on the screen.",
                asked.name(),
                secondLook,
                Optional.empty()));
        // With no confidence at all, it says that no picture could settle the claim.
        if (answer.confidence() > 0) {
          unsure.add(question);
        }
      }
      return unsure;
    }

    private void refuseOpposites(List<ClaimQuestion> inquiries) {
      List<ClaimQuestion> passed =
          inquiries.stream()
              .filter(each -> requireNonNull(opinions.get(each)).truth() == Truth.TRUE)
              .toList();
      for (ClaimQuestion question : passed) {
        passed.stream()
            .filter(
                other ->
                    other.aboutThePage() == question.aboutThePage()
                        && ContradictoryClaims.are(question.text(), other.text()))
            .map(ClaimQuestion::text)
            .findFirst()
            .or(() -> verdicts.passUnlessOpposed(keyOf(question)))
            .ifPresent(
                opposite -> {
                  fresh.remove(question);
                  opinions.put(
                      question,
                      ModelVerdict.none(
                          "the model passed both this and its opposite on the same screen: "
                              + opposite,
                          "claim something plainer, as the difference is too fine for the model."));
                });
      }
    }

    private void note(ValidatedModelCall call, int claims, boolean secondLook) {
      if (!call.reply().isEmpty()) {
        String title =
            "The model's reply%s (%d %s in one call)"
                .formatted(
                    secondLook ? " at a second look" : "",
                    claims,
                    claims == 1 ? "claim" : "claims");
        replies.add(new Attachment.Note(title + (call.tripped() ? VOID : ""), call.reply()));
      }
    }

    private VerdictCache.Key keyOf(ClaimQuestion question) {
      // An answer given with no controls has not been put to their test.
      String asking =
          String.join(
              " ",
              ClaimPrompt.VERSION,
              String.valueOf(settings.imageSize()),
              String.valueOf(settings.controls() > 0));
      return new VerdictCache.Key(
          Digests.of(
              List.of(model.name(), asking, sceneKey, question.aboutThePage() ? pageKey : "")),
          question.text());
    }
  }

  public boolean asksControls() {
    return settings.controls() > 0;
  }
}

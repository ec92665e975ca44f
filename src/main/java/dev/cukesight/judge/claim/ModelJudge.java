package dev.cukesight.judge.claim;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.evidence.VerdictNoteTitle.Decider;
import dev.cukesight.judge.claim.ClaimReply.ClaimAnswer;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ContradictoryClaims;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.store.Digests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Gets a model's verdicts on a batch of claims: from the cache, from one call, or from a second
 * look. It touches no device, so it may run while the screen is watched.
 */
@API(status = INTERNAL)
public record ModelJudge(
    Model model, Optional<Model> stronger, ModelSettings settings, VerdictCache cache) {
  /** Ends the title of a reply in which the model got a control claim wrong. */
  public static final String VOID = ", which is void";

  static final String LENGTHEN_THE_CONTEXT =
      "give the model a longer context, as Ollama drops pictures that do not fit: start it with OLLAMA_CONTEXT_LENGTH=16384. Otherwise, name a larger model that takes images.";

  private static final String TRY_ANOTHER =
      "name a larger multimodal model in cukesight.model; small ones judge no better than a coin.";
  private static final ClaimVerdict UNUSABLE =
      ClaimVerdict.undecided(
          "the model's reply does not answer each claim once, in the form that was asked for",
          TRY_ANOTHER);

  /** A verdict on each claim, and the model's replies as they came. */
  public record Answers(Map<Claim, ClaimVerdict> verdicts, List<Attachment> replies) {
    public static final Answers NONE = new Answers(Map.of(), List.of());
  }

  public Answers ask(List<ClaimQuestion> questions, PromptContext context) {
    return new Consultation(context).answer(questions.stream().distinct().toList());
  }

  public boolean readsTheCache() {
    return cache.isReadable();
  }

  public boolean hasInTheCache(List<ClaimQuestion> questions, PromptContext context) {
    return new Consultation(context).readTheCache(questions).isEmpty();
  }

  static String didNotSee(String said) {
    return "the model could not read the control code under the screenshot, so it may not have seen the screen. It said: "
        + Prompt.quote(StringUtils.abbreviate(said, "…", 200));
  }

  private Model modelFor(boolean secondLook) {
    return secondLook ? stronger.orElse(model) : model;
  }

  /** What has been learnt so far about the claims of one screen. */
  private final class Consultation {
    private final PromptContext context;
    private final String screenKey;
    private final String pageKey;
    private final Set<Attachment> replies = new LinkedHashSet<>();
    private final Map<Claim, ClaimVerdict> verdicts = new HashMap<>();
    private final Map<ClaimQuestion, StoredVerdict> toStore = new LinkedHashMap<>();

    Consultation(PromptContext context) {
      this.context = context;
      this.screenKey = context.key();
      this.pageKey = context.pageKey();
    }

    Answers answer(List<ClaimQuestion> questions) {
      List<ClaimQuestion> unsure = call(readTheCache(questions), false);
      call(unsure, true);
      refuseOpposites(questions);
      toStore.forEach(
          (question, stored) ->
              cache
                  .write(keyOf(question), stored)
                  .ifPresent(problem -> replies.add(new Attachment.Note("Not saved", problem))));
      return new Answers(verdicts, List.copyOf(replies));
    }

    /** Returns the questions that are left for the model. */
    List<ClaimQuestion> readTheCache(List<ClaimQuestion> questions) {
      for (ClaimQuestion question : questions) {
        VerdictCache.Key key = keyOf(question);
        Path file = cache.fileOf(key);
        try {
          cache
              .read(key)
              .filter(stored -> stored.confidence() >= settings.confidence())
              .filter(stored -> stored.model().equals(modelFor(stored.secondLook()).name()))
              .map(
                  stored ->
                      stored.asVerdict(
                          Decider.CACHE,
                          "\nThe model's answer is cached. To ask again, delete " + file))
              .ifPresent(verdict -> verdicts.put(question.claim(), verdict));
        } catch (IOException e) {
          String problem = "Could not read %s: %s".formatted(file, e.getMessage());
          replies.add(new Attachment.Note("Not taken from the cache", problem));
          if (settings.offline()) {
            String advice =
                "mend or delete the file, and run once with cukesight.cache.mode=read-write.";
            verdicts.put(question.claim(), ClaimVerdict.undecided(problem, advice));
          }
        }
      }
      return questions.stream().filter(each -> !verdicts.containsKey(each.claim())).toList();
    }

    /**
     * Makes one call, with the control claims last. Returns the questions that need a second look.
     */
    private List<ClaimQuestion> call(List<ClaimQuestion> questions, boolean secondLook) {
      if (questions.isEmpty()) {
        return List.of();
      }
      ControlClaims controls = ControlClaims.of(settings.controls(), screenKey);
      List<String> claims = controls.after(questions.stream().map(ClaimQuestion::text).toList());
      PromptImages images = new PromptImages(context, settings.imageSize(), controls.code());
      List<Prompt.Part> shown =
          secondLook ? images.secondLook(questions) : images.firstLook(questions);
      ModelReply<ClaimReply> reply;
      try {
        reply = ClaimPrompt.ask(modelFor(secondLook), claims, context.description(), shown);
      } catch (StepUndecided unanswered) {
        putAll(questions, ClaimVerdict.undecided(unanswered.problem()).withSecondLook(secondLook));
        return List.of();
      }
      ClaimReply answers = reply.answer().orElse(ClaimReply.EMPTY);
      Optional<String> passedControl = controls.passedIn(answers, questions.size());
      Optional<String> misread = controls.misreadIn(answers, questions.size());
      note(reply.text(), questions.size(), secondLook, passedControl.or(() -> misread).isPresent());
      passedControl.ifPresent(control -> distrust(questions, control, secondLook));
      // A request that was too long says nothing of the model's other answers.
      misread
          .map(said -> ClaimVerdict.undecided(didNotSee(said), LENGTHEN_THE_CONTEXT))
          .ifPresent(unseen -> putAll(questions, unseen.withSecondLook(secondLook)));
      if (passedControl.isPresent() || misread.isPresent()) {
        return List.of();
      }
      List<ClaimQuestion> unsure = new ArrayList<>();
      for (int i = 0; i < questions.size(); i++) {
        ClaimQuestion question = questions.get(i);
        Optional<ClaimAnswer> answer = answers.to(i + 1, claims.size());
        ClaimVerdict verdict =
            answer
                .map(given -> weigh(question, given, secondLook))
                .orElse(UNUSABLE.withSecondLook(secondLook));
        verdicts.put(question.claim(), verdict);
        // With no confidence at all, the model says that no screenshot could settle the claim.
        if (verdict.truth() == Truth.UNKNOWN
            && answer.filter(given -> given.confidence() > 0).isPresent()) {
          unsure.add(question);
        }
      }
      return unsure;
    }

    /** An answer counts only if the model is sure, and a pass only with evidence. */
    private ClaimVerdict weigh(ClaimQuestion question, ClaimAnswer answer, boolean secondLook) {
      StoredVerdict stored =
          new StoredVerdict(
              question.text(),
              answer.passes(),
              answer.evidence().strip(),
              answer.confidence(),
              modelFor(secondLook).name(),
              secondLook);
      ClaimVerdict verdict = stored.asVerdict(Decider.MODEL, "");
      if (answer.confidence() < settings.confidence()
          || (answer.passes() && answer.evidence().isBlank())) {
        return verdict.doubted(
            "the model could not tell%s: %s"
                .formatted(secondLook ? ", even at a second look" : "", verdict.seen()),
            "word the claim as one thing that can be seen on the screen.");
      }
      toStore.put(question, stored);
      return verdict;
    }

    private void distrust(List<ClaimQuestion> questions, String control, boolean secondLook) {
      cache.distrust();
      ClaimVerdict voided =
          ClaimVerdict.undecided(
              "the model also passed a control claim that is certainly false (%s), so none of its answers count"
                  .formatted(control),
              TRY_ANOTHER);
      putAll(questions, voided.withSecondLook(secondLook));
      // The same model's first answers are worth no more than its second.
      if (stronger.isEmpty()) {
        putAll(toStore.keySet(), voided);
      }
    }

    private void putAll(Collection<ClaimQuestion> questions, ClaimVerdict verdict) {
      questions.forEach(question -> verdicts.put(question.claim(), verdict));
    }

    private void refuseOpposites(List<ClaimQuestion> questions) {
      List<ClaimQuestion> passed =
          questions.stream()
              .filter(each -> requireNonNull(verdicts.get(each.claim())).truth() == Truth.TRUE)
              .toList();
      for (ClaimQuestion question : passed) {
        Optional<String> opposite =
            passed.stream()
                .filter(other -> other.aboutThePage() == question.aboutThePage())
                .map(ClaimQuestion::text)
                .filter(other -> ContradictoryClaims.are(question.text(), other))
                .findFirst()
                .or(() -> cache.passUnlessOpposed(keyOf(question)));
        if (opposite.isPresent()) {
          toStore.remove(question);
          verdicts.put(
              question.claim(),
              ClaimVerdict.undecided(
                  "the model passed both this and its opposite on the same screen: "
                      + opposite.get(),
                  "claim something plainer, as the difference is too fine for the model."));
        }
      }
    }

    private void note(String reply, int claims, boolean secondLook, boolean isVoid) {
      if (!reply.isEmpty()) {
        String title =
            "The model's reply%s (%d %s in one call)"
                .formatted(
                    secondLook ? " at a second look" : "",
                    claims,
                    claims == 1 ? "claim" : "claims");
        replies.add(new Attachment.Note(title + (isVoid ? VOID : ""), reply));
      }
    }

    private VerdictCache.Key keyOf(ClaimQuestion question) {
      // An answer given with no control claims has not been put to their test.
      String asking =
          ClaimPrompt.VERSION
              + " "
              + settings.imageSize()
              + " "
              + (settings.controls() > 0)
              + settings.extras().body();
      List<String> state =
          List.of(model.name(), asking, screenKey, question.aboutThePage() ? pageKey : "");
      return new VerdictCache.Key(Digests.of(state), question.text());
    }
  }
}

package dev.cukesight.judge.claim;

import static java.util.Objects.requireNonNull;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Exhibit;
import dev.cukesight.model.Model;
import dev.cukesight.phrase.Opposites;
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
  public record Hearing(List<Opinion> opinions, List<Exhibit> replies) {}

  private final Model model;
  private final Optional<Model> stronger;
  private final ModelSettings settings;
  private final Verdicts verdicts;

  public ModelJudge(
      Model model, Optional<Model> stronger, ModelSettings settings, Verdicts verdicts) {
    this.model = model;
    this.stronger = stronger;
    this.settings = settings;
    this.verdicts = verdicts;
  }

  public boolean hearsMeasuredClaims() {
    return !settings.onlyUnmeasured();
  }

  /** It touches no device, so it may run while the screen is watched. */
  public Hearing hear(List<Inquiry> inquiries, Scene scene) {
    return new Case(scene).hear(inquiries);
  }

  /** False when the cache is off. */
  public boolean missesTheCache(List<Inquiry> inquiries, Scene scene) {
    return verdicts.areRead() && !hasInTheCache(inquiries, scene);
  }

  public boolean hasInTheCache(List<Inquiry> inquiries, Scene scene) {
    Case trial = new Case(scene);
    inquiries.forEach(trial::recall);
    return trial.opinions.keySet().containsAll(inquiries);
  }

  private final class Case {
    private final Scene scene;
    private final Framing framing;
    private final String sceneKey;
    private final String pageKey;
    private final List<Exhibit> replies = new ArrayList<>();
    private final Map<Inquiry, Opinion> opinions = new HashMap<>();
    private final Map<Inquiry, StoredVerdict> fresh = new LinkedHashMap<>();

    Case(Scene scene) {
      this.scene = scene;
      this.framing = new Framing(scene, settings.imageSize());
      this.sceneKey = scene.key();
      this.pageKey = scene.pageKey();
    }

    Hearing hear(List<Inquiry> all) {
      List<Inquiry> inquiries = all.stream().distinct().toList();
      inquiries.forEach(this::recall);
      List<Inquiry> unsure =
          ask(
              model,
              inquiries.stream().filter(each -> !opinions.containsKey(each)).toList(),
              false);
      ask(stronger.orElse(model), unsure, true);
      refuseOpposites(inquiries);
      fresh.forEach(
          (inquiry, verdict) ->
              verdicts
                  .keep(keyOf(inquiry), verdict)
                  .ifPresent(problem -> replies.add(new Exhibit.Note("Not saved", problem))));
      return new Hearing(
          all.stream().map(each -> requireNonNull(opinions.get(each))).toList(),
          replies.stream().distinct().toList());
    }

    private void recall(Inquiry inquiry) {
      Verdicts.Key key = keyOf(inquiry);
      try {
        verdicts
            .recall(key)
            .filter(stored -> stored.confidence() >= settings.confidence())
            .filter(
                stored ->
                    stored
                        .model()
                        .equals(stored.secondLook() ? stronger.orElse(model).name() : model.name()))
            .ifPresent(
                stored ->
                    opinions.put(inquiry, stored.asOpinion(Optional.of(verdicts.fileOf(key)))));
      } catch (IOException e) {
        String problem = "Could not read %s: %s".formatted(verdicts.fileOf(key), e.getMessage());
        replies.add(new Exhibit.Note("Not taken from the cache", problem));
        if (settings.offline()) {
          opinions.put(
              inquiry,
              Opinion.none(
                  problem,
                  "mend or delete the file, and run once with cukesight.cache.mode=read-write."));
        }
      }
    }

    /** Returns those whose answers were too unsure to count. */
    private List<Inquiry> ask(Model asked, List<Inquiry> inquiries, boolean secondLook) {
      if (inquiries.isEmpty()) {
        return List.of();
      }
      Sitting sitting =
          Sitting.of(
              asked,
              inquiries.stream().map(Inquiry::text).toList(),
              Controls.of(settings.controls(), sceneKey),
              scene.context(),
              secondLook ? framing.secondLook(inquiries) : framing.firstLook(inquiries));
      note(sitting, inquiries.size(), secondLook);
      if (sitting.tripped()) {
        verdicts.distrust();
        // Its first answers are worth no more than its second.
        if (stronger.isEmpty() && sitting.on(0) instanceof Sitting.Unanswered voided) {
          fresh
              .keySet()
              .forEach(
                  earlier -> opinions.put(earlier, Opinion.none(voided.seen(), voided.advice())));
        }
      }
      List<Inquiry> unsure = new ArrayList<>();
      for (int i = 0; i < inquiries.size(); i++) {
        Inquiry inquiry = inquiries.get(i);
        if (sitting.on(i) instanceof Sitting.Unanswered none) {
          opinions.put(
              inquiry,
              new Opinion(
                  Truth.UNKNOWN,
                  none.seen(),
                  none.advice(),
                  asked.name(),
                  secondLook,
                  Optional.empty()));
          continue;
        }
        ClaimReply.Answer answer = ((Sitting.Answered) sitting.on(i)).answer();
        StoredVerdict verdict =
            new StoredVerdict(
                inquiry.text(),
                answer.passed(),
                answer.evidence(),
                answer.confidence(),
                asked.name(),
                secondLook);
        if (answer.confidence() >= settings.confidence()
            && !(answer.passed() && answer.evidence().isEmpty())) {
          opinions.put(inquiry, verdict.asOpinion(Optional.empty()));
          fresh.put(inquiry, verdict);
          continue;
        }
        opinions.put(
            inquiry,
            new Opinion(
                Truth.UNKNOWN,
                "the model could not tell%s: %s"
                    .formatted(secondLook ? ", even at a second look" : "", verdict.seen()),
                "word the claim as one thing that can be seen on the screen.",
                asked.name(),
                secondLook,
                Optional.empty()));
        // With no confidence at all, it says that no picture could settle the claim.
        if (answer.confidence() > 0) {
          unsure.add(inquiry);
        }
      }
      return unsure;
    }

    private void refuseOpposites(List<Inquiry> inquiries) {
      List<Inquiry> passed =
          inquiries.stream()
              .filter(each -> requireNonNull(opinions.get(each)).truth() == Truth.TRUE)
              .toList();
      for (Inquiry inquiry : passed) {
        passed.stream()
            .filter(
                other ->
                    other.aboutThePage() == inquiry.aboutThePage()
                        && Opposites.are(inquiry.text(), other.text()))
            .map(Inquiry::text)
            .findFirst()
            .or(() -> verdicts.passUnlessOpposed(keyOf(inquiry)))
            .ifPresent(
                opposite -> {
                  fresh.remove(inquiry);
                  opinions.put(
                      inquiry,
                      Opinion.none(
                          "the model passed both this and its opposite on the same screen: "
                              + opposite,
                          "claim something plainer, as the difference is too fine for the model."));
                });
      }
    }

    private void note(Sitting sitting, int claims, boolean secondLook) {
      if (!sitting.reply().isEmpty()) {
        String title =
            "The model's reply%s (%d %s in one call)"
                .formatted(
                    secondLook ? " at a second look" : "",
                    claims,
                    claims == 1 ? "claim" : "claims");
        replies.add(new Exhibit.Note(title + (sitting.tripped() ? VOID : ""), sitting.reply()));
      }
    }

    private Verdicts.Key keyOf(Inquiry inquiry) {
      // An answer given with no controls has not been put to their test.
      String asking =
          String.join(
              " ",
              ClaimPrompt.VERSION,
              String.valueOf(settings.imageSize()),
              String.valueOf(settings.controls() > 0));
      return new Verdicts.Key(
          Digests.of(
              List.of(model.name(), asking, sceneKey, inquiry.aboutThePage() ? pageKey : "")),
          inquiry.text());
    }
  }

  public boolean asksControls() {
    return settings.controls() > 0;
  }
}

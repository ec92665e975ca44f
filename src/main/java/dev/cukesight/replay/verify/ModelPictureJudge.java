package dev.cukesight.replay.verify;

import static dev.cukesight.replay.format.TextLists.concat;
import static java.util.stream.Collectors.joining;

import dev.cukesight.model.AnswerField;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.verify.ModelOutcomeJudge.Judgement;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Asks a model whether pictures of both platforms show the same outcome. Its answer counts only if
 * it also reads a line of the target's picture as OCR did. That picture comes first, as Ollama
 * drops the first parts of a request that is too long.
 */
record ModelPictureJudge(Model model, RecordingBundle bundle, ScenarioSecrets secrets) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelPictureJudge.class, "pictures.txt");
  private static final int MOST_TEXTS = 15;
  private static final List<String> TITLES =
      List.of(
          "TARGET, before:", "TARGET, after:", "TARGET, after further steps that only it needs:");

  private record Reply(
      @AnswerField(maxLength = 200) String outlined,
      @AnswerField(maxLength = 400) String reason,
      @AnswerField(key = true) Optional<Boolean> same) {}

  Judgement judge(PictureSequence seen) {
    List<ReplayScreen> screens = concat(List.of(seen.before()), seen.after());
    Optional<ReplayScreen> probed =
        screens.stream().filter(screen -> lineToRead(screen).isPresent()).findFirst();
    if (probed.isEmpty()) {
      return new Judgement(
          false, "it was not asked, as the screen has no text by which to test its sight");
    }
    Element line = lineToRead(probed.get()).orElseThrow();
    List<Prompt.Part> parts = new ArrayList<>();
    int probedAt = screens.indexOf(probed.get());
    Screenshot outlined = probed.get().screenshot().numbered(List.of(line.box().grown(4)));
    add(parts, TITLES.get(probedAt), Optional.of(outlined));
    for (int at = 0; at < screens.size(); at++) {
      if (at != probedAt) {
        add(parts, TITLES.get(at), Optional.of(screens.get(at).screenshot()));
      }
    }
    parts.addAll(recorded(seen));
    return model
        .ask(INSTRUCTIONS, parts, Reply.class)
        .answer()
        .filter(reply -> isAReadingOf(line, reply.outlined))
        .flatMap(
            reply ->
                reply.same.map(
                    same -> new Judgement(same, StringUtils.abbreviate(reply.reason, "…", 400))))
        .orElse(
            new Judgement(
                false,
                "its answer does not count, as it did not read a line of the picture rightly"));
  }

  /** The longest of the short lines that were read for sure. */
  private static Optional<Element> lineToRead(ReplayScreen screen) {
    return screen
        .screen()
        .where(
            e ->
                e.is(Trait.RECOGNISED)
                    && !e.isAGuess()
                    && !e.is(Trait.MASKED)
                    && e.text().matches("[\\p{L} ]{3,24}")
                    && !screen.screenshot().hides(e.box()))
        .stream()
        .max(Comparator.comparingInt(e -> e.text().length()));
  }

  /** The outline's own number may hide a letter. */
  private static boolean isAReadingOf(Element line, String reading) {
    String wanted = Words.label(line.text());
    return Words.contains(reading, wanted)
        || new LevenshteinDistance(wanted.length() / 3).apply(Words.label(reading), wanted) >= 0;
  }

  private List<Prompt.Part> recorded(PictureSequence seen) {
    List<Prompt.Part> parts = new ArrayList<>();
    ActionStep first = seen.step();
    add(
        parts,
        "RECORDED, before, with the step's control outlined:",
        bundle
            .picture(first.screenshot())
            .map(
                picture ->
                    picture.numbered(
                        first.controls().stream()
                            .map(each -> each.boxIn(picture.box()))
                            .toList())));
    for (ActionStep step : seen.steps()) {
      String text =
          "RECORDED, after %s%s%s. New text: %s. Values: %s."
              .formatted(
                  Prompt.quote(step.describe()),
                  typedBy(step),
                  step.equals(first) ? "" : ", which the target left out",
                  quoteAll(concat(step.after().toasts(), step.change().appeared())),
                  quoteAll(
                      step.after().values().stream()
                          .filter(value -> !step.before().values().contains(value))
                          .map(value -> value.label() + ": " + value.value())
                          .toList()));
      add(parts, text, bundle.picture(step.result()));
    }
    return parts;
  }

  private String typedBy(ActionStep step) {
    if (step.action() != RecordedActionType.TYPE) {
      return "";
    }
    return PictureSequence.isASecret(step, secrets)
        ? " a secret"
        : " the text " + Prompt.quote(step.text());
  }

  private static void add(List<Prompt.Part> parts, String text, Optional<Screenshot> picture) {
    parts.add(new Prompt.Text(text));
    picture.ifPresent(shown -> parts.add(new Prompt.Image(shown, false)));
  }

  private static String quoteAll(List<String> texts) {
    return texts.stream()
        .limit(MOST_TEXTS)
        .map(text -> Prompt.quote(StringUtils.left(text, 80)))
        .collect(joining(", ", "[", "]"));
  }
}

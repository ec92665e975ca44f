package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.model.ModelUsage;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** How a set of known claims was judged. */
@API(status = INTERNAL)
public record Scorecard(List<ScoredBatch> batches, ModelUsage usage, Duration time) {
  /** The claims of one screen. */
  record ScoredBatch(List<ScoredClaim> scoredClaims) {
    boolean isVoid() {
      return scoredClaims.stream().anyMatch(ScoredClaim::voided);
    }
  }

  /** A ruling without its pictures, which a large set could not hold. */
  record ScoredClaim(GoldenClaim claim, Outcome outcome, String seen, boolean voided) {
    ScoredClaim(GoldenClaim claim, StepResult stepResult) {
      this(
          claim,
          stepResult.outcome(),
          seenIn(stepResult),
          notesOf(stepResult).anyMatch(note -> note.title().endsWith(ModelJudge.VOID)));
    }

    boolean isRight() {
      return outcome == (claim.expected() ? Outcome.PASSED : Outcome.FAILED);
    }

    private static String seenIn(StepResult stepResult) {
      return stepResult.outcome() != Outcome.PASSED
          ? StringUtils.firstNonEmpty(stepResult.problem().seen(), stepResult.problem().wanted())
          : notesOf(stepResult)
              .map(
                  note ->
                      StringUtils.substringAfterLast("\n" + note.text(), "\n")
                          .replaceFirst("^Seen: ", ""))
              .findFirst()
              .orElse("");
    }

    private static Stream<Attachment.Note> notesOf(StepResult stepResult) {
      return stepResult.attachments().stream()
          .filter(Attachment.Note.class::isInstance)
          .map(Attachment.Note.class::cast);
    }
  }

  public record Tally(
      long claims, long correct, long falsePasses, long falseFails, long undecided) {
    static Tally of(List<ScoredClaim> marks) {
      Function<Outcome, Long> wrongly =
          outcome ->
              marks.stream()
                  .filter(scored -> !scored.isRight() && scored.outcome() == outcome)
                  .count();
      return new Tally(
          marks.size(),
          marks.stream().filter(ScoredClaim::isRight).count(),
          wrongly.apply(Outcome.PASSED),
          wrongly.apply(Outcome.FAILED),
          wrongly.apply(Outcome.UNDECIDED));
    }

    /** The contract's last line. */
    public String asJson() {
      return new ObjectMapper().valueToTree(this).toString();
    }

    private String row(String kind) {
      return String.format(
          Locale.ROOT,
          "%-16s %6d %6d %8.1f%% %12d %11d %9d\n",
          kind,
          claims,
          correct,
          100.0 * correct / claims,
          falsePasses,
          falseFails,
          undecided);
    }
  }

  public Tally tally() {
    return Tally.of(scoredClaims());
  }

  /** The batches in which the model passed a control claim. */
  long voided() {
    return batches.stream().filter(ScoredBatch::isVoid).count();
  }

  List<ScoredClaim> scoredClaims() {
    return batches.stream().flatMap(batch -> batch.scoredClaims().stream()).toList();
  }

  /** Each wrong verdict, the table by kind, and what it all took. */
  public String describe(boolean withUndecided) {
    StringBuilder text = new StringBuilder();
    for (ScoredClaim scored : scoredClaims()) {
      if (!scored.isRight() && (withUndecided || scored.outcome() != Outcome.UNDECIDED)) {
        String what =
            scored.outcome() == Outcome.PASSED
                ? "FALSE PASS"
                : scored.outcome() == Outcome.FAILED ? "False fail" : "Undecided";
        text.append(
                "%s, line %d: %s\n".formatted(what, scored.claim().line(), scored.claim().claim()))
            .append(scored.seen().indent(4));
      }
    }
    text.append(
        "\n%-16s %6s %6s %9s %12s %11s %9s\n"
            .formatted(
                "Kind", "Claims", "Right", "Accuracy", "False passes", "False fails", "Undecided"));
    scoredClaims().stream()
        .collect(
            Collectors.groupingBy(
                scored -> StringUtils.defaultIfEmpty(scored.claim().kind(), "(no kind)"),
                TreeMap::new,
                Collectors.toList()))
        .forEach((kind, marks) -> text.append(Tally.of(marks).row(kind)));
    text.append(tally().row("All"))
        .append(
            String.format(
                Locale.ROOT,
                "\n%d %s in %.1f s. ",
                batches.size(),
                batches.size() == 1 ? "screen" : "screens",
                time.toMillis() / 1000.0));
    return text.append(
            usage.calls() == 0
                ? "No model was called.\n"
                : String.format(
                    Locale.ROOT,
                    "Model calls: %d, in %.1f s; %s.\nBatches voided by a control claim: %d of %d.\n",
                    usage.calls(),
                    usage.time().toMillis() / 1000.0,
                    usage.tokensAndCost(),
                    voided(),
                    batches.size()))
        .toString();
  }
}

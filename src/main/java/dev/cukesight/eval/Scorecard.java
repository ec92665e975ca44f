package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepResult;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.model.ModelUsage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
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

  /** A step's result without its pictures, which a large set could not hold in memory. */
  record ScoredClaim(GoldenClaim claim, Outcome outcome, String seen, boolean voided) {
    static ScoredClaim of(GoldenClaim claim, StepResult result) {
      List<Attachment.Note> notes =
          result.attachments().stream()
              .filter(Attachment.Note.class::isInstance)
              .map(Attachment.Note.class::cast)
              .toList();
      String firstNote = notes.isEmpty() ? "" : notes.get(0).text();
      String seen =
          result.outcome() == Outcome.PASSED
              ? StringUtils.substringAfterLast("\n" + firstNote, "\n").replaceFirst("^Seen: ", "")
              : StringUtils.firstNonEmpty(result.problem().seen(), result.problem().wanted());
      boolean voided = notes.stream().anyMatch(note -> note.title().endsWith(ModelJudge.VOID));
      return new ScoredClaim(claim, result.outcome(), seen, voided);
    }

    boolean isRight() {
      return outcome == (claim.expected() ? Outcome.PASSED : Outcome.FAILED);
    }

    String describeMistake() {
      String mistake =
          switch (outcome) {
            case PASSED -> "FALSE PASS";
            case FAILED -> "False fail";
            case UNDECIDED -> "Undecided";
          };
      return "%s, line %d: %s\n".formatted(mistake, claim.line(), claim.claim()) + seen.indent(4);
    }
  }

  public record Tally(
      long claims, long correct, long falsePasses, long falseFails, long undecided) {
    static Tally of(List<ScoredClaim> claims) {
      List<Outcome> wrong =
          claims.stream().filter(claim -> !claim.isRight()).map(ScoredClaim::outcome).toList();
      return new Tally(
          claims.size(),
          (long) claims.size() - wrong.size(),
          Collections.frequency(wrong, Outcome.PASSED),
          Collections.frequency(wrong, Outcome.FAILED),
          Collections.frequency(wrong, Outcome.UNDECIDED));
    }

    /** The last line that eval prints, for scripts to read. */
    public String asJson() {
      return new ObjectMapper().valueToTree(this).toString();
    }

    private String row(String kind) {
      double accuracy = 100.0 * correct / claims;
      return String.format(
          Locale.ROOT,
          "%-16s %6d %6d %8.1f%% %12d %11d %9d\n",
          kind,
          claims,
          correct,
          accuracy,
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

  /** Each wrong verdict, the table by kind, and the time and tokens spent. */
  public String describe(boolean withUndecided) {
    StringBuilder text = new StringBuilder();
    Map<String, List<ScoredClaim>> byKind = new TreeMap<>();
    for (ScoredClaim scored : scoredClaims()) {
      if (!scored.isRight() && (withUndecided || scored.outcome() != Outcome.UNDECIDED)) {
        text.append(scored.describeMistake());
      }
      String kind = StringUtils.defaultIfEmpty(scored.claim().kind(), "(no kind)");
      byKind.computeIfAbsent(kind, first -> new ArrayList<>()).add(scored);
    }
    text.append("\nKind             Claims  Right  Accuracy False passes False fails Undecided\n");
    byKind.forEach((kind, claims) -> text.append(Tally.of(claims).row(kind)));
    return text + tally().row("All") + spending();
  }

  private String spending() {
    String screens = batches.size() + (batches.size() == 1 ? " screen" : " screens");
    String line = "\n%s in %s. ".formatted(screens, seconds(time));
    if (usage.calls() == 0) {
      return line + "No model was called.\n";
    }
    return line
        + "Model calls: "
        + usage.calls()
        + ", in %s; %s.\n".formatted(seconds(usage.time()), usage.tokensAndCost())
        + "Batches voided by a control claim: "
        + voided()
        + " of "
        + batches.size()
        + ".\n";
  }

  private static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
  }
}

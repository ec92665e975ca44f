package dev.cukesight.eval;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.Ruling;
import dev.cukesight.golden.KnownClaim;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.model.Usage;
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
public record Scorecard(List<Sheet> sheets, Usage usage, Duration time) {
  /** The claims of one screen. */
  record Sheet(List<Mark> marks) {
    boolean isVoid() {
      return marks.stream().anyMatch(Mark::voided);
    }
  }

  /** A ruling without its pictures, which a large set could not hold. */
  record Mark(KnownClaim claim, Outcome outcome, String seen, boolean voided) {
    Mark(KnownClaim claim, Ruling ruling) {
      this(
          claim,
          ruling.outcome(),
          seenIn(ruling),
          notesOf(ruling).anyMatch(note -> note.title().endsWith(ModelJudge.VOID)));
    }

    boolean isRight() {
      return outcome == (claim.expected() ? Outcome.PASSED : Outcome.FAILED);
    }

    private static String seenIn(Ruling ruling) {
      return ruling.outcome() != Outcome.PASSED
          ? StringUtils.firstNonEmpty(ruling.problem().seen(), ruling.problem().wanted())
          : notesOf(ruling)
              .map(
                  note ->
                      StringUtils.substringAfterLast("\n" + note.text(), "\n")
                          .replaceFirst("^Seen: ", ""))
              .findFirst()
              .orElse("");
    }

    private static Stream<Exhibit.Note> notesOf(Ruling ruling) {
      return ruling.exhibits().stream()
          .filter(Exhibit.Note.class::isInstance)
          .map(Exhibit.Note.class::cast);
    }
  }

  public record Tally(
      long claims, long correct, long falsePasses, long falseFails, long undecided) {
    static Tally of(List<Mark> marks) {
      Function<Outcome, Long> wrongly =
          outcome ->
              marks.stream().filter(mark -> !mark.isRight() && mark.outcome() == outcome).count();
      return new Tally(
          marks.size(),
          marks.stream().filter(Mark::isRight).count(),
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
    return Tally.of(marks());
  }

  /** The batches in which the model passed a control claim. */
  long voided() {
    return sheets.stream().filter(Sheet::isVoid).count();
  }

  List<Mark> marks() {
    return sheets.stream().flatMap(sheet -> sheet.marks().stream()).toList();
  }

  /** Each wrong verdict, the table by kind, and what it all took. */
  public String describe(boolean withUndecided) {
    StringBuilder text = new StringBuilder();
    for (Mark mark : marks()) {
      if (!mark.isRight() && (withUndecided || mark.outcome() != Outcome.UNDECIDED)) {
        String what =
            mark.outcome() == Outcome.PASSED
                ? "FALSE PASS"
                : mark.outcome() == Outcome.FAILED ? "False fail" : "Undecided";
        text.append("%s, line %d: %s\n".formatted(what, mark.claim().line(), mark.claim().claim()))
            .append(mark.seen().indent(4));
      }
    }
    text.append(
        "\n%-16s %6s %6s %9s %12s %11s %9s\n"
            .formatted(
                "Kind", "Claims", "Right", "Accuracy", "False passes", "False fails", "Undecided"));
    marks().stream()
        .collect(
            Collectors.groupingBy(
                mark -> StringUtils.defaultIfEmpty(mark.claim().kind(), "(no kind)"),
                TreeMap::new,
                Collectors.toList()))
        .forEach((kind, marks) -> text.append(Tally.of(marks).row(kind)));
    text.append(tally().row("All"))
        .append(
            String.format(
                Locale.ROOT,
                "\n%d %s in %.1f s. ",
                sheets.size(),
                sheets.size() == 1 ? "screen" : "screens",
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
                    sheets.size()))
        .toString();
  }
}

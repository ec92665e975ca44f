package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Notice;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.Values;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Tone;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Whether the steps after an action expect the HTTP error that it led to. */
@API(status = INTERNAL)
public record ErrorPages(Observer observer, List<Instruction.Question> checks, boolean actsNext) {
  private static final Pattern SAYS_SO =
      Pattern.compile("\\b4\\d\\d\\b|(not|n't) exist|missing|no such|不存在|找不到|未找到");

  /** Whether one of the questions that come next is about the response's status. */
  public static boolean checksTheStatus(Stream<Instruction> coming) {
    return coming
        .takeWhile(Instruction.Question.class::isInstance)
        .anyMatch(
            next ->
                next instanceof Exact.StatusIs
                    || (next instanceof Exact.AllOf all
                        && all.checks().stream().anyMatch(Exact.StatusIs.class::isInstance)));
  }

  /**
   * Fails if the last action led to an HTTP error that the coming steps do not expect.
   *
   * @param couldNot the first line of the message
   */
  public static void refuseUnexpected(
      Observer observer, Supplier<Stream<Instruction>> coming, String couldNot) {
    for (Notice notice : observer.device().notices()) {
      if (notice instanceof Notice.ErrorStatus error
          && !before(coming.get(), observer).expect(error.status())) {
        throw new StepFailed(
            couldNot,
            "the page did not load",
            error.status() >= 500
                ? "check the app's server."
                : "check the address. If the error is what you test, say so in the next step: the response status is "
                    + error.status()
                    + ".");
      }
    }
  }

  private static ErrorPages before(Stream<Instruction> coming, Observer observer) {
    List<Instruction> next = coming.limit(Parser.MOST_CLAIMS).toList();
    List<Instruction.Question> checks =
        next.stream()
            .takeWhile(Instruction.Question.class::isInstance)
            .map(Instruction.Question.class::cast)
            .toList();
    return new ErrorPages(observer, checks, next.size() > checks.size());
  }

  /**
   * A form that is refused, or a page that asks to sign in, comes with a 4xx too, and steps go on
   * there. A missing page is expected only by a step that says so.
   */
  private boolean expect(int status) {
    if (checksTheStatus(checks.stream().map(Instruction.class::cast))) {
      return true;
    }
    if (status == 404 || status == 410) {
      return checks.stream().anyMatch(this::isAboutTheError);
    }
    return status < 500 && (actsNext || checks.stream().anyMatch(check -> !isAnAbsence(check)));
  }

  private boolean isAboutTheError(Instruction.Question check) {
    String words =
        check.asExact().map(Exact::describe).orElse("")
            + " "
            + check.asClaims().stream().map(Claim::text).collect(Collectors.joining(" "));
    return !isAnAbsence(check)
        && (Tone.readsAsError(words)
            || SAYS_SO.matcher(Words.normalise(words)).find()
            || check
                .asExact()
                .filter(
                    exact -> exact instanceof Exact.Text text && isInTheHeading(text.text().text()))
                .isPresent());
  }

  private boolean isInTheHeading(String text) {
    return new Values(ScreenIndex.of(observer))
        .of(Target.any(Noun.HEADING)).stream()
            .anyMatch(heading -> Words.contains(heading.text(), text));
  }

  private static boolean isAnAbsence(Instruction.Question check) {
    return check
        .asExact()
        .map(exact -> exact.needsQuiet() && !(exact instanceof Exact.OnPage))
        .orElseGet(
            () ->
                check.asClaims().stream()
                    .allMatch(
                        claim ->
                            claim.speaksOf(Claim.Topic.DENIAL)
                                && !Tone.readsAsError(claim.text().replaceAll("(?i)errors?", ""))));
  }
}

package dev.cukesight.judge;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Whether the steps after an action expect the HTTP error that it led to. */
@API(status = INTERNAL)
public record HttpErrorGuard(
    ScreenObserver observer, List<Instruction.Assertion> checks, boolean actsNext) {
  private static final Pattern SAYS_SO =
      Pattern.compile("\\b4\\d\\d\\b|(not|n't) exist|missing|no such|不存在|找不到|未找到");

  /** Whether one of the questions that come next is about the response's status. */
  public static boolean checksTheStatus(Stream<Instruction> coming) {
    return coming
        .takeWhile(Instruction.Assertion.class::isInstance)
        .anyMatch(
            next ->
                next instanceof Check.StatusIs
                    || (next instanceof Check.AllOf all
                        && all.checks().stream().anyMatch(Check.StatusIs.class::isInstance)));
  }

  /**
   * Fails if the last action led to an HTTP error that the coming steps do not expect.
   *
   * @param couldNot the first line of the message
   */
  public static void refuseUnexpected(
      ScreenObserver observer, Supplier<Stream<Instruction>> coming, String couldNot) {
    for (DeviceEvent event : observer.device().events()) {
      if (event instanceof DeviceEvent.ErrorStatus error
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

  private static HttpErrorGuard before(Stream<Instruction> coming, ScreenObserver observer) {
    List<Instruction> next = coming.limit(SentenceParser.MOST_CLAIMS).toList();
    List<Instruction.Assertion> checks =
        next.stream()
            .takeWhile(Instruction.Assertion.class::isInstance)
            .map(Instruction.Assertion.class::cast)
            .toList();
    return new HttpErrorGuard(observer, checks, next.size() > checks.size());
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

  private boolean isAboutTheError(Instruction.Assertion check) {
    String words =
        check.asCheck().map(Check::describe).orElse("")
            + " "
            + check.asClaims().stream().map(Claim::text).collect(Collectors.joining(" "));
    return !isAnAbsence(check)
        && (MessageTone.readsAsError(words)
            || SAYS_SO.matcher(Words.normalise(words)).find()
            || check
                .asCheck()
                .filter(
                    exact -> exact instanceof Check.Text text && isInTheHeading(text.text().text()))
                .isPresent());
  }

  private boolean isInTheHeading(String text) {
    return new DisplayedValueReader(ScreenIndex.of(observer))
        .of(Target.any(ElementKind.HEADING)).stream()
            .anyMatch(heading -> Words.contains(heading.text(), text));
  }

  private static boolean isAnAbsence(Instruction.Assertion check) {
    return check
        .asCheck()
        .map(exact -> exact.needsQuiet() && !(exact instanceof Check.OnPage))
        .orElseGet(
            () ->
                check.asClaims().stream()
                    .allMatch(
                        claim ->
                            claim.speaksOf(Claim.Topic.DENIAL)
                                && !MessageTone.readsAsError(
                                    claim.text().replaceAll("(?i)errors?", ""))));
  }
}

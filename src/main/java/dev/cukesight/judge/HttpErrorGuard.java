package dev.cukesight.judge;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.language.Lexicon;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Instruction.Assertion;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.MessageTone;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Fails an action that led to an HTTP error, unless the steps after it expect that error. */
@API(status = INTERNAL)
public final class HttpErrorGuard {
  private static final Lexicon WORDS = Lexicon.of("http-errors");
  private static final Pattern MISSING_PAGE =
      Pattern.compile("\\b4\\d\\d\\b|" + WORDS.regex("missing"));

  private HttpErrorGuard() {}

  /** Whether one of the assertions that come next is about the response's status. */
  public static boolean checksTheStatus(Stream<Instruction> coming) {
    return coming
        .takeWhile(Assertion.class::isInstance)
        .flatMap(next -> next instanceof Check check ? check.parts().stream() : Stream.empty())
        .anyMatch(Check.StatusIs.class::isInstance);
  }

  /** Fails with {@code couldNot} as the first line of the message. */
  public static void refuseUnexpected(
      ScreenObserver observer, Supplier<Stream<Instruction>> coming, String couldNot) {
    for (DeviceEvent event : observer.device().events()) {
      if (event instanceof DeviceEvent.ErrorStatus error
          && !isExpected(error.status(), coming.get(), observer)) {
        String advice =
            "check the address. If the error is what you test, say so in the next step: the response status is %d."
                .formatted(error.status());
        throw new StepFailed(
            couldNot,
            "the page did not load",
            error.status() >= 500 ? "check the app's server." : advice);
      }
    }
  }

  /**
   * A form that is refused, or a page that asks to sign in, comes with a 4xx too, and steps go on
   * there. A missing page is expected only by a step that says so.
   */
  private static boolean isExpected(
      int status, Stream<Instruction> coming, ScreenObserver observer) {
    List<Instruction> next = coming.limit(SentenceParser.MOST_CLAIMS).toList();
    if (checksTheStatus(next.stream())) {
      return true;
    }
    Stream<Assertion> positive =
        next.stream()
            .takeWhile(Assertion.class::isInstance)
            .map(Assertion.class::cast)
            .filter(assertion -> !isAnAbsence(assertion));
    if (status == 404 || status == 410) {
      return positive.anyMatch(assertion -> isAboutTheError(assertion, observer));
    }
    boolean actsNext = !next.stream().allMatch(Assertion.class::isInstance);
    return status < 500 && (actsNext || positive.findAny().isPresent());
  }

  private static boolean isAboutTheError(Assertion assertion, ScreenObserver observer) {
    String words =
        assertion.asCheck().map(Check::describe).orElse("")
            + " "
            + assertion.asClaims().stream().map(Claim::text).collect(joining(" "));
    if (MessageTone.readsAsError(words) || MISSING_PAGE.matcher(Words.normalise(words)).find()) {
      return true;
    }
    return assertion.asCheck().orElse(null) instanceof Check.Text check
        && ScreenIndex.of(observer).values().of(Target.any(ElementKind.HEADING)).stream()
            .anyMatch(heading -> Words.contains(heading.text(), check.text().text()));
  }

  private static boolean isAnAbsence(Assertion assertion) {
    return assertion
        .asCheck()
        .map(check -> check.needsQuiet() && !(check instanceof Check.OnPage))
        .orElseGet(() -> assertion.asClaims().stream().allMatch(HttpErrorGuard::isAnAbsence));
  }

  /** "The page could not be loaded" has a denial and yet tells of an error. "No error" does not. */
  private static boolean isAnAbsence(Claim claim) {
    return claim.speaksOf(Claim.Topic.DENIAL)
        && !MessageTone.readsAsError(claim.text().replaceAll("(?i)" + WORDS.regex("error"), ""));
  }
}

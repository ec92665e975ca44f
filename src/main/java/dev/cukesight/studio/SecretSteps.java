package dev.cukesight.studio;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.KnownSecrets;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.secrets.StepPasswordFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * Keeps secrets out of the steps.
 *
 * <p>A password that is an ordinary word, such as "admin", stays as it is where that word means
 * something else. Writing "${secret:PASSWORD}@example.com" would give the password away.
 */
record SecretSteps(DraftScenarioRunner runner, PasswordVariables variables) {
  /** The secrets that the steps name, and that have no value yet. */
  List<String> missing() {
    return runner.scenario().secrets().stream()
        .filter(name -> variables.environment().getOrDefault(name, "").isEmpty())
        .toList();
  }

  /**
   * Gives a typed secret a name, and puts that name into the steps that have its value.
   *
   * @param corrected a step that typed another value into the same field just before, if any
   */
  String register(String value, String field, boolean isAPassword, List<DraftStep> corrected) {
    List<DraftStep> others = new ArrayList<>(runner.steps().all());
    corrected.forEach(others::remove);
    String reference =
        variables.referenceTo(
            value,
            field,
            others.stream()
                .flatMap(step -> ScreenTextQuoter.SECRET.matcher(step.sentence().whole()).results())
                .map(name -> name.group(1))
                .toList());
    runner.live().secrets().reread(reference);
    runner
        .steps()
        .rewrite(
            step ->
                isAPassword
                    ? step.withValues(runner.live().secrets()::tokenise)
                    : step.withValues(this::inTypedText));
    return reference;
  }

  /** A text that a person types into a plain field, as its step will have it. */
  String inTypedText(String text) {
    String redacted = runner.quoter().redacted(text);
    boolean isWhole = ScenarioSecrets.isOnlyAReference(redacted);
    String plain = withOrdinaryPasswords(redacted, word -> !isWhole || standsInAStep(word));
    return plain.equalsIgnoreCase(text) ? text : redacted;
  }

  /** For a step that was worded from the screen, where every secret got its name. */
  DraftStep inWordedStep(DraftStep step) {
    return step.withValues(
        text -> withOrdinaryPasswords(text, word -> !step.isCheck() || standsInAStep(word)));
  }

  void refuseLeakIn(DraftStep step) {
    String text = step.text();
    String redacted = runner.quoter().redacted(text);
    if (redacted.contains(KnownSecrets.MASK)
        || !withOrdinaryPasswords(redacted, any -> true)
            .equalsIgnoreCase(withOrdinaryPasswords(text, any -> true))) {
      throw new CommandRefusedException(
          "That holds a password or a masked text, so nothing was done. Pick its field on the mirror, or write ${secret:NAME}.");
    }
  }

  private String withOrdinaryPasswords(String text, Predicate<String> isHarmless) {
    return ScreenTextQuoter.SECRET
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(valueIfHarmless(found, isHarmless)));
  }

  private String valueIfHarmless(MatchResult found, Predicate<String> isHarmless) {
    String reference = found.group();
    String value = runner.live().secrets().resolvePlainValues(reference);
    return passwords().anyMatch(reference::equals) && isHarmless.test(value) ? value : reference;
  }

  /** What the steps type into fields that are called password. */
  private Stream<String> passwords() {
    return runner.steps().all().stream()
        .flatMap(step -> step.parse().asAction().stream())
        .flatMap(action -> StepPasswordFinder.typedBy(action).stream());
  }

  private boolean standsInAStep(String word) {
    return runner.steps().all().stream()
        .flatMap(step -> QuotedParts.in(step.text()).literals().stream())
        .map(text -> ScreenTextQuoter.SECRET.matcher(text).replaceAll(" "))
        .anyMatch(text -> Words.contains(text, word));
  }
}

package dev.cukesight.run;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One step of a scenario, with the inner steps that it stands for if it is a team's own. Two with
 * the same words are not equal.
 */
final class ExpandedStep {
  private Sentence sentence;
  private List<ExpandedStep> inner = List.of();
  private Optional<Problem> refusal = Optional.empty();
  private boolean ours = true;
  private boolean session;
  private boolean forAName;

  /** Whether another person's browser may be in use from this step on. */
  boolean mayChangePerson;

  ExpandedStep(Sentence sentence) {
    this.sentence = sentence;
  }

  static ExpandedStep ofJavaGlue(Sentence sentence) {
    ExpandedStep step = new ExpandedStep(sentence);
    step.ours = false;
    return step;
  }

  static ExpandedStep standingFor(
      Sentence sentence, List<ExpandedStep> inner, boolean session, boolean forAName) {
    ExpandedStep step = new ExpandedStep(sentence);
    step.inner = inner;
    step.session = session;
    step.forAName = forAName;
    return step;
  }

  static ExpandedStep refused(Sentence sentence, Problem problem) {
    ExpandedStep step = new ExpandedStep(sentence);
    step.refusal = Optional.of(problem);
    return step;
  }

  Sentence sentence() {
    return sentence;
  }

  void replace(Sentence other) {
    sentence = other;
  }

  /** False if the user's Java glue runs it. */
  boolean isOurs() {
    return ours;
  }

  boolean isAJavaCheck() {
    return !ours && sentence.keyword() == Sentence.Keyword.THEN;
  }

  List<ExpandedStep> inner() {
    return inner;
  }

  /** Whether its inner steps sign in, and so need to run only once. */
  boolean isASession() {
    return session;
  }

  /** Whether it is a team's step for "I", with a person's name in that place. */
  boolean isForAName() {
    return forAName;
  }

  Optional<Problem> refusal() {
    return refusal;
  }

  /** The steps that are carried out for it, in order. */
  Stream<ExpandedStep> leaves() {
    return inner.isEmpty() ? Stream.of(this) : inner.stream().flatMap(ExpandedStep::leaves);
  }

  /** The step and its inner steps at any depth. */
  Stream<ExpandedStep> withInner() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(ExpandedStep::withInner));
  }

  Instruction parse(ScenarioVariables variables, Optional<PreviousTarget> previous) {
    return refusal.isPresent()
        ? new Instruction.Unreadable(refusal.get())
        : variables.parse(sentence, previous);
  }
}

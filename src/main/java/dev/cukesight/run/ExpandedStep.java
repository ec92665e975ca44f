package dev.cukesight.run;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One step of a scenario, or of a team's own step. Two with the same words are not the same line.
 */
final class ExpandedStep {
  private Sentence sentence;
  private final boolean ours;
  private final List<ExpandedStep> inner;
  private final boolean session;
  private final Optional<Problem> refusal;

  private ExpandedStep(
      Sentence sentence,
      boolean ours,
      List<ExpandedStep> inner,
      boolean session,
      Optional<Problem> refusal) {
    this.sentence = sentence;
    this.ours = ours;
    this.inner = inner;
    this.session = session;
    this.refusal = refusal;
  }

  static ExpandedStep ours(Sentence sentence) {
    return standingFor(sentence, List.of(), false);
  }

  /** The user's Java glue runs it. */
  static ExpandedStep theirs(Sentence sentence) {
    return new ExpandedStep(sentence, false, List.of(), false, Optional.empty());
  }

  static ExpandedStep standingFor(Sentence sentence, List<ExpandedStep> inner, boolean session) {
    return new ExpandedStep(sentence, true, inner, session, Optional.empty());
  }

  static ExpandedStep refused(Sentence sentence, String wanted, String seen, String advice) {
    return new ExpandedStep(
        sentence, true, List.of(), false, Optional.of(new Problem(wanted, seen, advice)));
  }

  Sentence sentence() {
    return sentence;
  }

  void reword(Sentence other) {
    sentence = other.after(sentence.keyword());
  }

  /** With its keyword too. */
  void replace(Sentence other) {
    sentence = other;
  }

  boolean isOurs() {
    return ours;
  }

  List<ExpandedStep> inner() {
    return inner;
  }

  /** Its steps sign in, and need run only once. */
  boolean isASession() {
    return session;
  }

  Optional<Problem> refusal() {
    return refusal;
  }

  /** The lines that are carried out for it, in order. */
  Stream<ExpandedStep> leaves() {
    return inner.isEmpty() ? Stream.of(this) : inner.stream().flatMap(ExpandedStep::leaves);
  }

  /** It, and the lines under it at any depth. */
  Stream<ExpandedStep> withInner() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(ExpandedStep::withInner));
  }

  Instruction read(ScenarioVariables variables, Optional<PreviousTarget> mention) {
    return refusal
        .<Instruction>map(Instruction.Unreadable::new)
        .orElseGet(() -> variables.read(sentence, mention));
  }
}

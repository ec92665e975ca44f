package dev.cukesight.run;

import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One step of a scenario, or of a team's own step. Two with the same words are not the same line.
 */
final class Line {
  private Sentence sentence;
  private final boolean ours;
  private final List<Line> inner;
  private final boolean session;
  private final Optional<Problem> refusal;

  private Line(
      Sentence sentence,
      boolean ours,
      List<Line> inner,
      boolean session,
      Optional<Problem> refusal) {
    this.sentence = sentence;
    this.ours = ours;
    this.inner = inner;
    this.session = session;
    this.refusal = refusal;
  }

  static Line ours(Sentence sentence) {
    return standingFor(sentence, List.of(), false);
  }

  /** The user's Java glue runs it. */
  static Line theirs(Sentence sentence) {
    return new Line(sentence, false, List.of(), false, Optional.empty());
  }

  static Line standingFor(Sentence sentence, List<Line> inner, boolean session) {
    return new Line(sentence, true, inner, session, Optional.empty());
  }

  static Line refused(Sentence sentence, String wanted, String seen, String advice) {
    return new Line(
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

  List<Line> inner() {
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
  Stream<Line> leaves() {
    return inner.isEmpty() ? Stream.of(this) : inner.stream().flatMap(Line::leaves);
  }

  /** It, and the lines under it at any depth. */
  Stream<Line> withInner() {
    return Stream.concat(Stream.of(this), inner.stream().flatMap(Line::withInner));
  }

  Instruction read(Variables variables, Optional<Mention> mention) {
    return refusal
        .<Instruction>map(Instruction.Unreadable::new)
        .orElseGet(() -> variables.read(sentence, mention));
  }
}

package dev.cukesight.run;

import static java.util.Objects.requireNonNull;

import dev.cukesight.evidence.StepResult;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the coming steps ask for. It decides their questions together with the current one, and
 * hands each its ruling in turn.
 */
final class LookAhead {
  private final List<ExpandedStep> lines;
  private final ScenarioVariables variables;
  private final Map<ExpandedStep, Integer> places = new HashMap<>();
  private final Map<ExpandedStep, StepResult> decided = new HashMap<>();
  private @Nullable List<Instruction> unfilled;

  LookAhead(List<ExpandedStep> steps, ScenarioVariables variables) {
    this.lines = steps.stream().flatMap(ExpandedStep::leaves).toList();
    this.variables = variables;
    lines.forEach(line -> places.put(line, places.size()));
  }

  /** For when the steps have been reworded. */
  void readAgain() {
    unfilled = null;
  }

  /** For when something outside the plan may have changed the screen. */
  void forget() {
    decided.clear();
  }

  /**
   * What the steps after a line ask for, up to the first that is the user's own glue. An unknown
   * goal at the end stands for the actions that cannot be seen from here.
   */
  Stream<Instruction> after(ExpandedStep line, Optional<PreviousTarget> mention) {
    AtomicReference<Optional<PreviousTarget>> latest = new AtomicReference<>(mention);
    boolean unseen =
        !line.isOurs()
            || !places.containsKey(line)
            || linesAfter(line).stream()
                .dropWhile(ExpandedStep::isOurs)
                .anyMatch(
                    next -> next.isOurs() || next.sentence().keyword() != Sentence.Keyword.THEN);
    Stream<Instruction> known =
        linesAfter(line).stream()
            .takeWhile(ExpandedStep::isOurs)
            .map(
                next -> {
                  Instruction instruction = next.read(variables, requireNonNull(latest.get()));
                  latest.set(PreviousTarget.after(instruction, requireNonNull(latest.get())));
                  return instruction;
                });
    return unseen ? Stream.concat(known, Stream.of(Instruction.Goal.UNKNOWN)) : known;
  }

  record ParsedStep(ExpandedStep line, Instruction instruction) {}

  /** Every later step. What the user's own glue asks for is an unknown goal. */
  List<ParsedStep> allAfter(ExpandedStep line, Optional<PreviousTarget> mention) {
    List<ParsedStep> later = new ArrayList<>();
    Optional<PreviousTarget> latest = mention;
    for (ExpandedStep next : linesAfter(line)) {
      Instruction instruction =
          next.isOurs() ? next.read(variables, latest) : Instruction.Goal.UNKNOWN;
      latest = PreviousTarget.after(instruction, latest);
      later.add(new ParsedStep(next, instruction));
    }
    return later;
  }

  List<ExpandedStep> before(ExpandedStep line, int most) {
    int place = places.getOrDefault(line, 0);
    return lines.subList(Math.max(0, place - most), place);
  }

  boolean isNext(ExpandedStep line, ExpandedStep next) {
    return linesAfter(line).stream().limit(1).anyMatch(next::equals);
  }

  /** Whether a later step, ours or the user's, looks at what came of this one. */
  boolean hasACheckAfter(ExpandedStep line) {
    return IntStream.range(lines.size() - linesAfter(line).size(), lines.size())
        .anyMatch(
            at ->
                lines.get(at).isOurs()
                    ? all().get(at) instanceof Instruction.Assertion
                        || all().get(at) instanceof Instruction.ActThenCheck
                    : lines.get(at).sentence().keyword() == Sentence.Keyword.THEN);
  }

  /** The scenario's steps of one kind, wherever they stand. */
  <T extends Instruction> Optional<T> first(Class<T> kind) {
    return all().stream().filter(kind::isInstance).map(kind::cast).findFirst();
  }

  /** The devices that the scenario's steps name. */
  List<String> devices() {
    return all().stream()
        .flatMap(
            step ->
                step instanceof Instruction.UseDevice use
                    ? Stream.of(use.name())
                    : step instanceof Instruction.Replay replay
                        ? Stream.of(replay.device())
                        : Stream.empty())
        .toList();
  }

  StepResult rulingOn(
      ExpandedStep line,
      Instruction.Assertion assertion,
      Optional<PreviousTarget> mention,
      DeviceSession session) {
    if (!decided.containsKey(line)) {
      Stream<Instruction.Assertion> later =
          assertion instanceof Check
              ? Stream.empty()
              : after(line, mention)
                  .takeWhile(Instruction.Assertion.class::isInstance)
                  .limit(SentenceParser.MOST_CLAIMS)
                  .map(Instruction.Assertion.class::cast);
      List<StepResult> rulings =
          session.judge.decide(
              Stream.concat(Stream.of(assertion), later).toList(), session.lastAction);
      for (int i = 1; i < rulings.size(); i++) {
        decided.put(linesAfter(line).get(i - 1), rulings.get(i));
      }
      return rulings.get(0);
    }
    return requireNonNull(decided.remove(line));
  }

  /** A line from Java is in no plan, and has none after it. */
  private List<ExpandedStep> linesAfter(ExpandedStep line) {
    return lines.subList(places.getOrDefault(line, lines.size() - 1) + 1, lines.size());
  }

  private List<Instruction> all() {
    if (unfilled == null) {
      unfilled =
          lines.stream()
              .map(
                  line ->
                      line.isOurs()
                          ? line.read(variables, Optional.empty())
                          : Instruction.Goal.UNKNOWN)
              .toList();
    }
    return unfilled;
  }
}

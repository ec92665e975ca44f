package dev.cukesight.run;

import static java.util.Objects.requireNonNull;

import dev.cukesight.evidence.Ruling;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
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
  private final List<Line> lines;
  private final Variables variables;
  private final Map<Line, Integer> places = new HashMap<>();
  private final Map<Line, Ruling> decided = new HashMap<>();
  private @Nullable List<Instruction> unfilled;

  LookAhead(List<Line> steps, Variables variables) {
    this.lines = steps.stream().flatMap(Line::leaves).toList();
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
  Stream<Instruction> after(Line line, Optional<Mention> mention) {
    AtomicReference<Optional<Mention>> latest = new AtomicReference<>(mention);
    boolean unseen =
        !line.isOurs()
            || !places.containsKey(line)
            || linesAfter(line).stream()
                .dropWhile(Line::isOurs)
                .anyMatch(
                    next -> next.isOurs() || next.sentence().keyword() != Sentence.Keyword.THEN);
    Stream<Instruction> known =
        linesAfter(line).stream()
            .takeWhile(Line::isOurs)
            .map(
                next -> {
                  Instruction instruction = next.read(variables, requireNonNull(latest.get()));
                  latest.set(Mention.after(instruction, requireNonNull(latest.get())));
                  return instruction;
                });
    return unseen ? Stream.concat(known, Stream.of(Instruction.Goal.UNKNOWN)) : known;
  }

  record Read(Line line, Instruction instruction) {}

  /** Every later step. What the user's own glue asks for is an unknown goal. */
  List<Read> allAfter(Line line, Optional<Mention> mention) {
    List<Read> later = new ArrayList<>();
    Optional<Mention> latest = mention;
    for (Line next : linesAfter(line)) {
      Instruction instruction =
          next.isOurs() ? next.read(variables, latest) : Instruction.Goal.UNKNOWN;
      latest = Mention.after(instruction, latest);
      later.add(new Read(next, instruction));
    }
    return later;
  }

  List<Line> before(Line line, int most) {
    int place = places.getOrDefault(line, 0);
    return lines.subList(Math.max(0, place - most), place);
  }

  boolean isNext(Line line, Line next) {
    return linesAfter(line).stream().limit(1).anyMatch(next::equals);
  }

  /** Whether a later step, ours or the user's, looks at what came of this one. */
  boolean hasACheckAfter(Line line) {
    return IntStream.range(lines.size() - linesAfter(line).size(), lines.size())
        .anyMatch(
            at ->
                lines.get(at).isOurs()
                    ? all().get(at) instanceof Instruction.Question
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

  Ruling rulingOn(
      Line line, Instruction.Question question, Optional<Mention> mention, Stage stage) {
    if (!decided.containsKey(line)) {
      Stream<Instruction.Question> later =
          question instanceof Exact
              ? Stream.empty()
              : after(line, mention)
                  .takeWhile(Instruction.Question.class::isInstance)
                  .limit(Parser.MOST_CLAIMS)
                  .map(Instruction.Question.class::cast);
      List<Ruling> rulings =
          stage.judge.rule(Stream.concat(Stream.of(question), later).toList(), stage.lastAction);
      for (int i = 1; i < rulings.size(); i++) {
        decided.put(linesAfter(line).get(i - 1), rulings.get(i));
      }
      return rulings.get(0);
    }
    return requireNonNull(decided.remove(line));
  }

  /** A line from Java is in no plan, and has none after it. */
  private List<Line> linesAfter(Line line) {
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

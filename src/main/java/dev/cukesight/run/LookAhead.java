package dev.cukesight.run;

import static java.util.Objects.requireNonNull;

import dev.cukesight.evidence.StepResult;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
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
 * What the coming steps ask for. It decides their assertions together with the current step's, and
 * hands each step its result in turn.
 */
final class LookAhead {
  record ParsedStep(ExpandedStep step, Instruction instruction) {}

  private final ScenarioVariables variables;
  private final Map<ExpandedStep, Integer> positions = new HashMap<>();
  private final Map<ExpandedStep, StepResult> decided = new HashMap<>();
  private List<ExpandedStep> steps = List.of();
  private boolean isOpenEnded;
  private @Nullable List<Instruction> instructions;

  LookAhead(List<ExpandedStep> scenarioSteps, ScenarioVariables variables) {
    this.variables = variables;
    replaceSteps(scenarioSteps, false);
  }

  /**
   * For steps that are typed at a prompt, and for the way back from there.
   *
   * @param openEnded whether steps that nobody knows yet may follow the last
   */
  void replaceSteps(List<ExpandedStep> others, boolean openEnded) {
    steps = others.stream().flatMap(ExpandedStep::leaves).toList();
    isOpenEnded = openEnded;
    positions.clear();
    steps.forEach(step -> positions.put(step, positions.size()));
    forgetInstructions();
    forgetResults();
  }

  /** For when the steps have been reworded. */
  void forgetInstructions() {
    instructions = null;
  }

  /** For when something other than the scenario's steps may have changed the screen. */
  void forgetResults() {
    decided.clear();
  }

  /**
   * What the later steps ask for, up to the first that is the user's own glue. An unknown goal at
   * the end stands for the actions that cannot be seen from here.
   */
  Stream<Instruction> after(ExpandedStep step, Optional<PreviousTarget> previous) {
    boolean hasUnseenActions =
        isOpenEnded
            || !step.isOurs()
            || !positions.containsKey(step)
            || stepsAfter(step).stream()
                .dropWhile(ExpandedStep::isOurs)
                .anyMatch(next -> !next.isAJavaCheck());
    Stream<Instruction> known =
        allAfter(step, previous)
            .takeWhile(next -> next.step().isOurs())
            .flatMap(
                next ->
                    next.step().mayChangePerson
                        ? Stream.of(new SetupStep.UsePerson(""), next.instruction())
                        : Stream.of(next.instruction()));
    return hasUnseenActions ? Stream.concat(known, Stream.of(Instruction.Goal.UNKNOWN)) : known;
  }

  /** Every later step, parsed only when it is reached. */
  Stream<ParsedStep> allAfter(ExpandedStep step, Optional<PreviousTarget> previous) {
    AtomicReference<Optional<PreviousTarget>> latest = new AtomicReference<>(previous);
    return stepsAfter(step).stream()
        .map(
            next -> {
              Instruction instruction = instructionOf(next, requireNonNull(latest.get()));
              latest.updateAndGet(target -> PreviousTarget.after(instruction, target));
              return new ParsedStep(next, instruction);
            });
  }

  List<ExpandedStep> before(ExpandedStep step, int most) {
    int position = positions.getOrDefault(step, 0);
    return steps.subList(Math.max(0, position - most), position);
  }

  boolean isNext(ExpandedStep step, ExpandedStep next) {
    return stepsAfter(step).stream().limit(1).anyMatch(next::equals);
  }

  /** Whether a later step, ours or the user's, looks at what came of this one. */
  boolean hasACheckAfter(ExpandedStep step) {
    return IntStream.range(steps.size() - stepsAfter(step).size(), steps.size())
        .anyMatch(at -> steps.get(at).isAJavaCheck() || all().get(at).checksSomething());
  }

  /** The scenario's instructions of one kind, wherever they stand. */
  <T extends Instruction> Stream<T> allOf(Class<T> kind) {
    return all().stream().filter(kind::isInstance).map(kind::cast);
  }

  /** The devices that the scenario's steps name, in order. */
  List<String> devices() {
    List<String> names = new ArrayList<>();
    for (Instruction instruction : all()) {
      if (instruction instanceof Instruction.UseDevice use) {
        names.add(use.name());
      } else if (instruction instanceof Instruction.Replay replay) {
        names.add(replay.device());
      }
    }
    return names;
  }

  StepResult resultOf(
      ExpandedStep step,
      Instruction.Assertion assertion,
      Optional<PreviousTarget> previous,
      DeviceSession session) {
    StepResult decidedEarlier = decided.remove(step);
    if (decidedEarlier != null) {
      return decidedEarlier;
    }
    List<Instruction.Assertion> batch = new ArrayList<>(List.of(assertion));
    if (!(assertion instanceof Check)) {
      after(step, previous)
          .takeWhile(Instruction.Assertion.class::isInstance)
          .limit(SentenceParser.MOST_CLAIMS)
          .forEachOrdered(later -> batch.add((Instruction.Assertion) later));
    }
    List<StepResult> results = session.judge.decide(batch, session.lastAction);
    for (int i = 1; i < results.size(); i++) {
      decided.put(stepsAfter(step).get(i - 1), results.get(i));
    }
    return results.get(0);
  }

  /** A sentence from Java is no step of the scenario, and has none after it. */
  private List<ExpandedStep> stepsAfter(ExpandedStep step) {
    return steps.subList(positions.getOrDefault(step, steps.size() - 1) + 1, steps.size());
  }

  private List<Instruction> all() {
    if (instructions == null) {
      instructions = steps.stream().map(step -> instructionOf(step, Optional.empty())).toList();
    }
    return instructions;
  }

  private Instruction instructionOf(ExpandedStep step, Optional<PreviousTarget> previous) {
    return step.isOurs() ? step.parse(variables, previous) : Instruction.Goal.UNKNOWN;
  }
}

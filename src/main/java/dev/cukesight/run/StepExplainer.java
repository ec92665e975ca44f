package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.evidence.Problem;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.secrets.ScenarioSecrets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** How the steps of a scenario are understood, with no device and no model. */
@API(status = INTERNAL)
public final class StepExplainer {
  public enum ModelNeed {
    NOTHING("no model"),
    PERHAPS_A_MODEL("a model only if the page cannot tell"),
    A_MODEL("needs a model"),
    REWORDING("cannot run");

    private final String words;

    ModelNeed(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public record Explanation(ScenarioSpec.StepSpec step, ModelNeed need, String meaning) {}

  private final ScenarioSecrets secrets = new ScenarioSecrets(Map.of());
  private final ScenarioVariables remembered = new ScenarioVariables(secrets);
  private final LookAhead lookAhead;
  private Optional<PreviousTarget> previous = Optional.empty();

  private StepExplainer(List<ExpandedStep> steps) {
    StepSecretScanner.scan(steps, secrets);
    this.lookAhead = new LookAhead(steps, new ScenarioVariables(secrets));
  }

  public static List<Explanation> of(ScenarioSpec spec, TeamSteps teamSteps) {
    List<ExpandedStep> steps = teamSteps.expand(spec);
    StepExplainer explainer = new StepExplainer(steps);
    return IntStream.range(0, steps.size())
        .mapToObj(at -> explainer.explain(explainer.redacted(spec.steps().get(at)), steps.get(at)))
        .toList();
  }

  /** Whether the scenario has "I pause", in a step of the team's own too. */
  public static boolean pauses(ScenarioSpec spec, TeamSteps teamSteps) {
    return teamSteps.expandIfPossible(spec).stream()
        .flatMap(ExpandedStep::leaves)
        .map(ExpandedStep::sentence)
        .filter(sentence -> QuotedParts.in(sentence.text()).literals().isEmpty())
        .anyMatch(sentence -> SentenceParser.parse(sentence) instanceof Instruction.Breakpoint);
  }

  /** Why a step stops the run before it starts, if it does. */
  public static Optional<Problem> malformedValueIn(
      Sentence step, TeamSteps teamSteps, Path folder) {
    return teamSteps
        .expand(step, folder)
        .leaves()
        .map(leaf -> SentenceParser.parse(leaf.sentence()))
        .filter(Instruction.Unreadable.class::isInstance)
        .map(Instruction.Unreadable.class::cast)
        .filter(Instruction.Unreadable::stopsTheRun)
        .map(Instruction.Unreadable::problem)
        .findFirst();
  }

  /** One line, unless the instruction cannot run. */
  public static String meaningOf(Instruction instruction) {
    return new InstructionSummary(instruction).text;
  }

  private ScenarioSpec.StepSpec redacted(ScenarioSpec.StepSpec step) {
    Sentence written = step.sentence();
    Sentence redacted =
        new Sentence(
            secrets.redact(written.text()),
            written.table(),
            written.docString(),
            written.keyword());
    return new ScenarioSpec.StepSpec(redacted, step.ours(), step.line());
  }

  private Explanation explain(ScenarioSpec.StepSpec written, ExpandedStep step) {
    if (!step.inner().isEmpty()) {
      List<Explanation> inner = step.inner().stream().map(each -> explain(written, each)).toList();
      ModelNeed need = Collections.max(inner.stream().map(Explanation::need).toList());
      String meanings = inner.stream().map(each -> each.meaning().indent(2)).collect(joining());
      return new Explanation(written, need, "Your own step:\n" + meanings.stripTrailing());
    }
    Optional<Problem> refusal = step.refusal().or(() -> remembered.refusalOf(step.sentence()));
    Instruction instruction =
        refusal.isPresent()
            ? new Instruction.Unreadable(refusal.get())
            : SentenceParser.parse(step.sentence(), previous);
    previous = PreviousTarget.after(instruction, previous);
    if (instruction instanceof SetupStep.Remembering remembering) {
      remembered.remember(remembering.name(), "");
    }
    if (instruction instanceof Instruction.Goal goal && !lookAhead.hasACheckAfter(step)) {
      instruction = new Instruction.Unreadable(ModelTakeover.uncheckedGoal(goal.text()));
    }
    InstructionSummary summary = new InstructionSummary(instruction);
    return new Explanation(written, summary.need, secrets.redact(summary.text + summary.exactness));
  }
}

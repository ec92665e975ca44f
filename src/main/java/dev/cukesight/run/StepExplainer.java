package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.agent.ModelTakeover;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.PreviousTarget;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.Collections;
import java.util.Comparator;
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
  private Optional<PreviousTarget> mention = Optional.empty();

  private StepExplainer(List<ExpandedStep> lines) {
    StepSecretScanner.of(lines, secrets);
    this.lookAhead = new LookAhead(lines, new ScenarioVariables(secrets));
  }

  public static List<Explanation> of(ScenarioSpec spec, TeamSteps teamSteps) {
    List<ExpandedStep> lines = teamSteps.expand(spec);
    StepExplainer explainer = new StepExplainer(lines);
    return IntStream.range(0, lines.size())
        .mapToObj(at -> explainer.redacted(explainer.read(spec.steps().get(at), lines.get(at))))
        .toList();
  }

  private Explanation redacted(Explanation explanation) {
    ScenarioSpec.StepSpec step = explanation.step();
    Sentence sentence = step.sentence();
    return new Explanation(
        new ScenarioSpec.StepSpec(
            new Sentence(
                secrets.redact(sentence.text()),
                sentence.table(),
                sentence.docString(),
                sentence.keyword()),
            step.ours(),
            step.line()),
        explanation.need(),
        secrets.redact(explanation.meaning()));
  }

  private Explanation read(ScenarioSpec.StepSpec step, ExpandedStep line) {
    if (!line.inner().isEmpty()) {
      List<Explanation> inner = line.inner().stream().map(each -> read(step, each)).toList();
      return new Explanation(
          step,
          Collections.max(inner, Comparator.comparing(Explanation::need)).need(),
          "Your own step:\n"
              + inner.stream()
                  .map(each -> each.meaning().indent(2))
                  .collect(joining())
                  .stripTrailing());
    }
    Instruction instruction =
        line.refusal()
            .or(() -> remembered.refusalOf(line.sentence()))
            .<Instruction>map(Instruction.Unreadable::new)
            .orElseGet(() -> SentenceParser.parse(line.sentence(), mention));
    mention = PreviousTarget.after(instruction, mention);
    if (instruction instanceof SetupStep.Remembering remembering) {
      remembered.remember(remembering.name(), "");
    }
    if (instruction instanceof Instruction.Goal goal && !lookAhead.hasACheckAfter(line)) {
      instruction = new Instruction.Unreadable(ModelTakeover.uncheckedGoal(goal.text()));
    }
    return new Explanation(
        step, needOf(instruction), meaningOf(instruction) + exactnessOf(instruction));
  }

  private static ModelNeed needOf(Instruction instruction) {
    if (instruction instanceof Action action) {
      boolean onlyDescribed =
          action.parts().stream()
              .flatMap(part -> part.targets().stream())
              .anyMatch(target -> target.isOnlyKind(ElementKind.ANY));
      return onlyDescribed
          ? ModelNeed.A_MODEL
          : action.isExact() ? ModelNeed.NOTHING : ModelNeed.PERHAPS_A_MODEL;
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      return needOf(both.action());
    } else if (instruction instanceof Instruction.Claims step) {
      return step.claims().stream().anyMatch(claim -> claim.forms().isEmpty())
          ? ModelNeed.A_MODEL
          : ModelNeed.PERHAPS_A_MODEL;
    } else if (instruction instanceof Instruction.CheckOrClaim
        || instruction instanceof Instruction.Replay) {
      return ModelNeed.PERHAPS_A_MODEL;
    }
    return instruction instanceof Instruction.Goal
        ? ModelNeed.A_MODEL
        : instruction instanceof Instruction.Unreadable ? ModelNeed.REWORDING : ModelNeed.NOTHING;
  }

  private static String exactnessOf(Instruction instruction) {
    return isExact(instruction).map(exact -> exact ? " (exact)" : " (loose)").orElse("");
  }

  private static Optional<Boolean> isExact(Instruction instruction) {
    if (instruction instanceof Instruction.ActThenCheck both) {
      return Optional.of(both.action().isExact() && both.check().isExact());
    }
    return instruction instanceof Action action
        ? Optional.of(action.isExact())
        : instruction instanceof Instruction.Assertion assertion
            ? assertion.asCheck().map(Check::isExact)
            : Optional.empty();
  }

  /** One line, unless it cannot run. */
  public static String meaningOf(Instruction instruction) {
    if (instruction instanceof Action action) {
      return "Action: " + action.describe();
    } else if (instruction instanceof Check check) {
      return "Check: expect " + check.describe();
    } else if (instruction instanceof Instruction.CheckOrClaim checkOrClaim) {
      return meaningOf(checkOrClaim.check());
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      return meaningOf(both.action()) + ", then expect " + both.check().describe();
    } else if (instruction instanceof Instruction.Claims step) {
      return step.claims().stream().allMatch(claim -> !claim.forms().isEmpty())
          ? "Claim, in a form that can be measured"
          : "Claim, in your own words";
    } else if (instruction instanceof SetupStep setup) {
      return "Set-up: " + setup.describe();
    } else if (instruction instanceof Instruction.Goal) {
      return "Goal: worked out once by a model, then done as it was saved";
    } else if (instruction instanceof Instruction.UseDevice use) {
      return "Set-up: go on on the device " + Words.quote(use.name());
    } else if (instruction instanceof Instruction.Replay replay) {
      return "Replay on the device " + Words.quote(replay.device());
    } else if (instruction instanceof Instruction.Unreadable unreadable) {
      return unreadable.problem().toString();
    }
    return instruction instanceof Instruction.StopRecording
        ? "Set-up: stop recording"
        : "Set-up: start recording";
  }
}

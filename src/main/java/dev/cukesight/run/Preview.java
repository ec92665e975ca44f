package dev.cukesight.run;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.agent.Takeover;
import dev.cukesight.observe.Secrets;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Mention;
import dev.cukesight.phrase.Noun;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Setup;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** How the steps of a scenario are understood, with no device and no model. */
@API(status = INTERNAL)
public final class Preview {
  public enum Need {
    NOTHING("no model"),
    PERHAPS_A_MODEL("a model only if the page cannot tell"),
    A_MODEL("needs a model"),
    REWORDING("cannot run");

    private final String words;

    Need(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public record Reading(Plan.Step step, Need need, String meaning) {}

  private final Secrets secrets = new Secrets(Map.of());
  private final Variables remembered = new Variables(secrets);
  private final LookAhead lookAhead;
  private Optional<Mention> mention = Optional.empty();

  private Preview(List<Line> lines) {
    SecretScan.of(lines, secrets);
    this.lookAhead = new LookAhead(lines, new Variables(secrets));
  }

  public static List<Reading> of(Plan plan, TeamSteps teamSteps) {
    List<Line> lines = teamSteps.expand(plan);
    Preview preview = new Preview(lines);
    return IntStream.range(0, lines.size())
        .mapToObj(at -> preview.redacted(preview.read(plan.steps().get(at), lines.get(at))))
        .toList();
  }

  private Reading redacted(Reading reading) {
    Plan.Step step = reading.step();
    Sentence sentence = step.sentence();
    return new Reading(
        new Plan.Step(
            new Sentence(
                secrets.redact(sentence.text()),
                sentence.table(),
                sentence.docString(),
                sentence.keyword()),
            step.ours(),
            step.line()),
        reading.need(),
        secrets.redact(reading.meaning()));
  }

  private Reading read(Plan.Step step, Line line) {
    if (!line.inner().isEmpty()) {
      List<Reading> inner = line.inner().stream().map(each -> read(step, each)).toList();
      return new Reading(
          step,
          Collections.max(inner, Comparator.comparing(Reading::need)).need(),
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
            .orElseGet(() -> Parser.parse(line.sentence(), mention));
    mention = Mention.after(instruction, mention);
    if (instruction instanceof Setup.Remembering remembering) {
      remembered.remember(remembering.name(), "");
    }
    if (instruction instanceof Instruction.Goal goal && !lookAhead.hasACheckAfter(line)) {
      instruction = new Instruction.Unreadable(Takeover.uncheckedGoal(goal.text()));
    }
    return new Reading(
        step, needOf(instruction), meaningOf(instruction) + exactnessOf(instruction));
  }

  private static Need needOf(Instruction instruction) {
    if (instruction instanceof Action action) {
      boolean onlyDescribed =
          action.parts().stream()
              .flatMap(part -> part.targets().stream())
              .anyMatch(target -> target.isJustA(Noun.ANY));
      return onlyDescribed ? Need.A_MODEL : action.isExact() ? Need.NOTHING : Need.PERHAPS_A_MODEL;
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      return needOf(both.action());
    } else if (instruction instanceof Instruction.Claims step) {
      return step.claims().stream().anyMatch(claim -> claim.forms().isEmpty())
          ? Need.A_MODEL
          : Need.PERHAPS_A_MODEL;
    } else if (instruction instanceof Instruction.Likely
        || instruction instanceof Instruction.Replay) {
      return Need.PERHAPS_A_MODEL;
    }
    return instruction instanceof Instruction.Goal
        ? Need.A_MODEL
        : instruction instanceof Instruction.Unreadable ? Need.REWORDING : Need.NOTHING;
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
        : instruction instanceof Instruction.Question question
            ? question.asExact().map(Exact::isExact)
            : Optional.empty();
  }

  /** One line, unless it cannot run. */
  public static String meaningOf(Instruction instruction) {
    if (instruction instanceof Action action) {
      return "Action: " + action.describe();
    } else if (instruction instanceof Exact check) {
      return "Check: expect " + check.describe();
    } else if (instruction instanceof Instruction.Likely likely) {
      return meaningOf(likely.check());
    } else if (instruction instanceof Instruction.ActThenCheck both) {
      return meaningOf(both.action()) + ", then expect " + both.check().describe();
    } else if (instruction instanceof Instruction.Claims step) {
      return step.claims().stream().allMatch(claim -> !claim.forms().isEmpty())
          ? "Claim, in a form that can be measured"
          : "Claim, in your own words";
    } else if (instruction instanceof Setup setup) {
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

package dev.cukesight.replay.format;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.phrase.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * A recorded journey. docs/files.md describes the file. It has records of its own, so that no
 * change elsewhere alters the format.
 *
 * @param start the path under the device's base URL where it began; empty if its first step opens
 *     one
 */
@API(status = INTERNAL)
public record Recording(
    String name, String device, boolean emulated, String start, List<Step> steps) {
  public static final int MOST_STEPS = 500;

  /** One step. The class names of Open, Ask and Wait are part of the checksum in saved routes. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "step")
  @JsonSubTypes({
    @JsonSubTypes.Type(value = Open.class, name = "open"),
    @JsonSubTypes.Type(value = ActionStep.class, name = "touch"),
    @JsonSubTypes.Type(value = Ask.class, name = "ask"),
    @JsonSubTypes.Type(value = Wait.class, name = "wait")
  })
  public sealed interface Step permits Open, ActionStep, Ask, Wait {
    <T> T accept(StepVisitor<T> visitor);
  }

  /** Handles every kind of step. */
  public interface StepVisitor<T> {
    T visit(Open open);

    T visit(ActionStep step);

    T visit(Ask ask);

    T visit(Wait wait);
  }

  public record Open(String path) implements Step {
    @Override
    public <T> T accept(StepVisitor<T> visitor) {
      return visitor.visit(this);
    }
  }

  /** A check or claim, kept as its sentence, since step wording stays readable in every release. */
  public record Ask(String sentence, List<List<String>> table, String docString) implements Step {
    public Sentence asSentence() {
      return new Sentence(sentence, table, docString, Sentence.Keyword.THEN);
    }

    @Override
    public <T> T accept(StepVisitor<T> visitor) {
      return visitor.visit(this);
    }
  }

  public record Wait(long milliseconds) implements Step {
    @Override
    public <T> T accept(StepVisitor<T> visitor) {
      return visitor.visit(this);
    }
  }

  public ActionStep actionAt(int position) {
    return (ActionStep) steps.get(position);
  }

  public Optional<ActionStep> lastActionBefore(int position) {
    return actionsAmong(steps.stream().limit(position)).reduce((earlier, later) -> later);
  }

  /** Returns the actions from a position on, up to the next address that is opened. */
  public List<ActionStep> actionsFrom(int position) {
    return actionsAmong(steps.stream().skip(position).takeWhile(step -> !(step instanceof Open)))
        .toList();
  }

  static Stream<ActionStep> actionsAmong(Stream<Step> steps) {
    return steps.filter(ActionStep.class::isInstance).map(ActionStep.class::cast);
  }

  /** Returns the checks that stand in a row from a position on. */
  public List<Ask> checksFrom(int position) {
    return steps.stream()
        .skip(position)
        .takeWhile(Ask.class::isInstance)
        .map(Ask.class::cast)
        .toList();
  }

  /** Returns the texts that those checks quote. */
  public List<String> textsCheckedFrom(int position) {
    List<String> quoted = new ArrayList<>();
    for (Ask check : checksFrom(position)) {
      quoted.addAll(QuotedParts.in(check.sentence()).literals());
      check.table().forEach(quoted::addAll);
    }
    return quoted;
  }

  /** Whether no action comes next, so that the step's screen is checked, left or the last. */
  public boolean leadsToResult(int position) {
    return steps.stream()
        .skip(position + 1L)
        .dropWhile(Wait.class::isInstance)
        .limit(1)
        .noneMatch(ActionStep.class::isInstance);
  }
}

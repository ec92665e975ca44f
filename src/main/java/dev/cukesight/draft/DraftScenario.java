package dev.cukesight.draft;

import static dev.cukesight.replay.format.TextLists.concat;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.gherkin.GherkinWords;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A scenario as it will be written.
 *
 * @param comments one line each, for above its heading
 * @param opening the steps that are written after "Given"
 */
@API(status = INTERNAL)
public record DraftScenario(
    String name,
    boolean mobile,
    List<String> comments,
    List<DraftStep> opening,
    List<DraftStep> steps) {
  /** Begins the comment on a scenario that may not pass as it is written. */
  static final String IN_DOUBT = "Not yet run as it stands here: ";

  /** A step with its keyword. The text has further lines for a table or a doc string. */
  public record StepLine(String keyword, String text) {}

  /** The steps that choose a device, open a page or set something up come after "Given". */
  static DraftScenario of(String name, boolean mobile, List<String> comments, List<DraftStep> all) {
    int opening = (int) all.stream().takeWhile(DraftScenario::arranges).count();
    return new DraftScenario(
        name, mobile, comments, all.subList(0, opening), all.subList(opening, all.size()));
  }

  private static boolean arranges(DraftStep step) {
    Instruction read = step.parse();
    return !step.isCheck()
        && (read instanceof Instruction.UseDevice
            || read instanceof SetupStep
            || read instanceof Action.Open
            || read == Action.App.OPEN_THE_APP);
  }

  /** Without its first steps. */
  DraftScenario skipping(int count) {
    int ofTheOpening = Math.min(count, opening.size());
    return new DraftScenario(
        name,
        mobile,
        comments,
        opening.subList(ofTheOpening, opening.size()),
        steps.subList(count - ofTheOpening, steps.size()));
  }

  List<Sentence> sentences() {
    return concat(opening, steps).stream().map(DraftStep::sentence).toList();
  }

  /** The opening, and then the steps. */
  public List<StepLine> lines() {
    return lines(GherkinWords.DEFAULT);
  }

  List<StepLine> lines(GherkinWords words) {
    List<StepLine> lines = new ArrayList<>();
    String last = "";
    for (DraftStep step : concat(opening, steps)) {
      String keyword =
          lines.size() < opening.size()
              ? words.given()
              : step.isCheck() ? words.then() : words.when();
      lines.add(
          new StepLine((keyword.equals(last) ? words.and() : keyword).strip(), step.written()));
      last = keyword;
    }
    return lines;
  }

  /** The environment variables that a run of the scenario needs. */
  public List<String> secrets() {
    return sentences().stream()
        .flatMap(step -> ScreenTextQuoter.SECRET.matcher(step.whole()).results())
        .map(variable -> variable.group(1))
        .distinct()
        .toList();
  }

  /**
   * What a person must know of the scenario once it is saved, a line each.
   *
   * @param checks whether any of its steps, or of their inner steps, checks something
   */
  public List<String> notesOnSaving(boolean checks) {
    List<String> notes = new ArrayList<>();
    if (!secrets().isEmpty()) {
      notes.add("Before a run, set in the environment: " + String.join(", ", secrets()));
    }
    if (!checks) {
      notes.add("It has no check, so it proves only that its steps can be done.");
    }
    return notes;
  }

  /** The lines above its heading. */
  List<String> commentLines() {
    Stream<String> variables =
        secrets().stream().map("Set the environment variable %s before a run."::formatted);
    return Stream.concat(comments.stream(), variables).map("# "::concat).toList();
  }

  String title() {
    return StringUtils.capitalize(name);
  }

  /** A whole file that has only this scenario. */
  String asAFeature() {
    return "Feature: " + title() + "\n\n" + text(GherkinWords.DEFAULT);
  }

  String text(GherkinWords words) {
    StringBuilder text = new StringBuilder();
    commentLines().forEach(comment -> text.append("  " + comment + "\n"));
    text.append((mobile ? "  @mobile\n  " : "  ") + words.scenario() + " " + title() + "\n");
    lines(words).forEach(line -> text.append((line.keyword + " " + line.text).indent(4)));
    return text.toString();
  }
}

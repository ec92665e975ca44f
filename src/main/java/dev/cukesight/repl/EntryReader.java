package dev.cukesight.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Joins lines into entries: a step with its table or doc string, or steps that run together. */
final class EntryReader {
  private static final String MORE = "...> ";
  private static final Pattern COMMAND =
      Pattern.compile("(?i)/(\\w+)(?:\\s+(.*))?|(help|quit|exit)");

  private final Function<String, Optional<String>> input;
  private final BooleanSupplier isReady;
  private final Deque<String> waiting = new ArrayDeque<>();
  private boolean isPasted;

  /**
   * @param input waits for a line after a prompt
   */
  EntryReader(Function<String, Optional<String>> input, BooleanSupplier isReady) {
    this.input = input;
    this.isReady = isReady;
  }

  /**
   * Reads the next entry.
   *
   * @throws StepUndecided for lines that are no entry, which are then dropped
   */
  Entry read(String prompt) {
    List<TypedStep> steps = new ArrayList<>();
    try {
      for (boolean goesOn = true; goesOn; ) {
        Optional<String> next = peek(steps.isEmpty() ? prompt : MORE).map(EntryReader::trimmed);
        if (next.isEmpty()) {
          return steps.isEmpty() ? new Entry.End() : new Entry.Steps(steps);
        }
        Matcher command = COMMAND.matcher(next.get());
        if (command.matches()) {
          return steps.isEmpty() ? takeCommand(command) : new Entry.Steps(steps);
        }
        waiting.remove();
        goesOn = (isAStep(next.get()) && readStep(next.get(), steps)) || hasPastedLines();
      }
    } catch (StepUndecided unreadable) {
      if (isPasted) {
        waiting.clear();
      }
      throw unreadable;
    }
    return steps.isEmpty() ? new Entry.Blank() : new Entry.Steps(steps);
  }

  private Entry takeCommand(Matcher command) {
    waiting.remove();
    String name =
        Objects.requireNonNullElse(command.group(1), command.group()).toLowerCase(Locale.ROOT);
    return new Entry.Command(
        name.equals("exit") ? "quit" : name, Objects.requireNonNullElse(command.group(2), ""));
  }

  /** The other lines of a pasted feature are passed over. */
  private static boolean isAStep(String line) {
    return !line.isEmpty() && !line.matches("[#@].*") && !TypedStep.isAHeading(line);
  }

  /** Returns whether another step is to run with this one. */
  private boolean readStep(String line, List<TypedStep> steps) {
    if (opensABlock(line)) {
      throw new StepUndecided(
          "A table or a doc string must stand under a step.",
          "",
          "end the step's line with : or \\, and then type it.");
    }
    boolean goesOn = line.endsWith("\\");
    TypedStep step = TypedStep.read(goesOn ? StringUtils.chop(line) : line);
    boolean mayHaveABlock =
        goesOn || line.matches(".*[:：]") || !waiting.isEmpty() || isReady.getAsBoolean();
    if (mayHaveABlock && peek(MORE).filter(next -> opensABlock(trimmed(next))).isPresent()) {
      step = withBlock(step, readBlock());
      goesOn = false;
    }
    requireDecoded(step.sentence().whole());
    steps.add(step);
    return goesOn;
  }

  /** A table ends before the first line that is no row, and a doc string at its closing fence. */
  private List<String> readBlock() {
    List<String> block = new ArrayList<>(List.of(waiting.remove()));
    String start = StringUtils.left(trimmed(block.get(0)), 3);
    if (start.startsWith("|")) {
      while (!(isPasted && waiting.isEmpty())
          && peek(MORE).filter(next -> trimmed(next).startsWith("|")).isPresent()) {
        block.add(waiting.remove());
      }
      if (!waiting.isEmpty() && waiting.element().isBlank()) {
        waiting.remove();
      }
      return block;
    }
    for (boolean isOpen = true; isOpen && peek(MORE).isPresent(); ) {
      isOpen = !trimmed(waiting.element()).startsWith(start);
      block.add(waiting.remove());
    }
    return block;
  }

  /** Gherkin itself reads the block, so that its escapes mean what they do in a feature. */
  private static TypedStep withBlock(TypedStep step, List<String> block) {
    Path name = Path.of("prompt");
    String feature = "Feature: x\nScenario: x\nGiven x\n" + String.join("\n", block);
    try {
      Sentence read =
          ScenarioFileReader.scenariosOf(
                  GherkinSource.of(name.toString(), feature.getBytes(UTF_8)), name)
              .get(0)
              .steps()
              .get(0)
              .sentence();
      Sentence own = step.sentence();
      return new TypedStep(
          new Sentence(own.text(), read.table(), read.docString(), own.keyword()),
          step.continues());
    } catch (StepUndecided notGherkin) {
      throw new StepUndecided(
          "The table or doc string cannot be read, so the step was not run.",
          "",
          "end each row with |, give all rows as many cells, and close a doc string as it was opened.");
    }
  }

  /** A garbled text would make "I do not see" true of any page. */
  private static void requireDecoded(String text) {
    if (StringUtils.containsAny(text, '\ufffd', '\0')) {
      throw new StepUndecided(
          "This step is not in UTF-8, so it was not run.",
          "",
          "set the terminal or the file to UTF-8.");
    }
  }

  private static boolean opensABlock(String line) {
    return line.matches("(\\||\"\"\"|```).*");
  }

  private static String trimmed(String line) {
    return line.replaceAll("^[\\h\\p{Cf}]+|\\h+$", "");
  }

  private boolean hasPastedLines() {
    return isPasted && !waiting.isEmpty();
  }

  private Optional<String> peek(String prompt) {
    if (waiting.isEmpty()) {
      input
          .apply(prompt)
          .ifPresent(text -> Collections.addAll(waiting, text.split("\r\n|[\r\n]", -1)));
      isPasted = waiting.size() > 1;
    }
    return Optional.ofNullable(waiting.peek());
  }
}

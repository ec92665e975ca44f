package dev.cukesight.gherkin;

import dev.cukesight.gherkin.GherkinKeyword.Kind;
import dev.cukesight.gherkin.KeywordMatch.Fit;
import io.cucumber.gherkin.GherkinDialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a file as Gherkin will, to find the lines that Gherkin would drop or not understand. A
 * keyword's letter case and spaces are corrected, and any other typo is a fault.
 */
final class KeywordLinter {
  private static final Pattern LANGUAGE =
      Pattern.compile("\\s*#\\s*language\\s*:\\s*([a-zA-Z_-]+)\\s*");
  private static final Pattern WHOLE_ROW = Pattern.compile("(?s).*\\|[\\s\\h]*(#.*)?");
  private static final String OR_PROSE = " If the line is a description, start it with \"> \".";

  record LintResult(String corrected, List<GherkinFault> faults) {}

  private final ProseDetector prose;
  private final List<GherkinFault> faults = new ArrayList<>();
  private Optional<Kind> section = Optional.empty();
  private boolean inADescription;
  private String openFence = "";

  private KeywordLinter(List<SourceLine> lines) {
    prose = new ProseDetector(lines);
  }

  static LintResult of(String text) {
    List<String> raw = text.lines().toList();
    KeywordMatcher keywords = new KeywordMatcher(dialectOf(raw));
    List<SourceLine> lines = new ArrayList<>();
    raw.forEach(line -> lines.add(SourceLine.of(lines.size() + 1, line, keywords)));
    KeywordLinter linter = new KeywordLinter(lines);
    StringBuilder corrected = new StringBuilder();
    lines.forEach(line -> corrected.append(linter.read(line)).append('\n'));
    return new LintResult(corrected.toString(), List.copyOf(linter.faults));
  }

  private static GherkinDialect dialectOf(List<String> lines) {
    return lines.stream()
        .takeWhile(line -> line.isBlank() || line.strip().startsWith("#"))
        .map(LANGUAGE::matcher)
        .filter(Matcher::matches)
        .findFirst()
        .flatMap(header -> CucumberMessages.dialectOf(header.group(1)))
        .orElse(KeywordMatcher.DEFAULT_DIALECT);
  }

  private String read(SourceLine line) {
    Optional<KeywordMatch> exact =
        line.keyword().filter(match -> match.fit() == Fit.EXACT && mayStandHere(match));
    // A description's code block, unlike a doc string, does not hide a keyword from Gherkin.
    if (!openFence.isEmpty() && !(inADescription && exact.isPresent())) {
      openFence = line.text().startsWith(openFence) ? "" : openFence;
      return line.indent() + line.text();
    }
    openFence = line.fence().orElse("");
    String text = line.text();
    if (exact.isPresent()) {
      enter(exact.get());
    } else if (text.startsWith("@")) {
      inADescription = false;
    } else if (text.startsWith("|")) {
      readRow(line);
    } else if (line.isWords() && openFence.isEmpty()) {
      text = inADescription ? readDescription(line) : readMisplaced(line);
    }
    return line.indent().replaceAll("\\p{Cf}", "").replaceAll("[^\\t]", " ") + text;
  }

  private void readRow(SourceLine line) {
    inADescription &= !isIn(Kind.EXAMPLES);
    if (!inADescription && !WHOLE_ROW.matcher(line.text()).matches()) {
      refuse(
          line,
          "This row does not end with \"|\", so its last cell would be lost.",
          "end the row with \"|\".");
    }
  }

  private String readDescription(SourceLine line) {
    Optional<KeywordMatch> heading =
        line.keyword()
            .filter(match -> !match.isAStep() && mayStandHere(match))
            .filter(match -> prose.isMeantAsAHeading(line, match));
    if (heading.isPresent() && (heading.get().hasAColon() || !takesSteps())) {
      return correctOrRefuse(line, heading.get(), OR_PROSE);
    }
    if (takesSteps() && prose.isMeantAsAFirstStep(line)) {
      Optional<KeywordMatch> step = line.keyword().filter(KeywordMatch::isAStep);
      if (step.isPresent()) {
        return correctOrRefuse(line, step.get(), OR_PROSE);
      }
      refuse(
          line,
          "This line reads as a step, but has no keyword, so it would not run.",
          "start it with a step's keyword." + OR_PROSE);
    } else if (!takesSteps() && prose.isAStepWithNoScenario(line)) {
      refuse(
          line,
          "This line reads as a step, but is under no scenario's or Background's heading, so it"
              + " would not run.",
          "add the heading above it, or correct the one that is there." + OR_PROSE);
    }
    return line.text();
  }

  /** Gherkin would refuse such a line too, but with a message about its grammar. */
  private String readMisplaced(SourceLine line) {
    Optional<KeywordMatch> match = line.keyword().filter(this::mayStandHere);
    if (match.isPresent()) {
      return correctOrRefuse(line, match.get(), "");
    }
    refuse(
        line,
        "This line starts with no keyword that can stand here.",
        section.isEmpty()
            ? "start the file with \"Feature:\". For keywords in another language, name it on the"
                + " first line, as in \"# language: fr\"."
            : "correct its keyword or its place, or start it with \"#\" if it is a comment.");
    return line.text();
  }

  private String correctOrRefuse(SourceLine line, KeywordMatch match, String moreAdvice) {
    if (match.fit() != Fit.CASE) {
      refuse(
          line,
          "\"%s\" is not written as a keyword, so this %s would be lost."
              .formatted(match.typed(), match.isAStep() ? "step" : "heading"),
          "write \"%s\".%s".formatted(match.keyword().text(), moreAdvice));
    }
    enter(match);
    return match.corrected();
  }

  private void enter(KeywordMatch match) {
    inADescription = !match.isAStep();
    section = match.isAStep() ? section : Optional.of(match.keyword().kind());
  }

  private boolean mayStandHere(KeywordMatch match) {
    return switch (match.keyword().kind()) {
      case FEATURE -> section.isEmpty();
      case RULE, SCENARIO -> section.isPresent();
      case BACKGROUND -> isIn(Kind.FEATURE) || isIn(Kind.RULE);
      case EXAMPLES -> isIn(Kind.SCENARIO) || isIn(Kind.EXAMPLES);
      case BULLET, GIVEN, WHEN, THEN, AND -> takesSteps();
    };
  }

  private boolean takesSteps() {
    return isIn(Kind.SCENARIO) || isIn(Kind.BACKGROUND);
  }

  private boolean isIn(Kind kind) {
    return section.equals(Optional.of(kind));
  }

  private void refuse(SourceLine line, String cause, String remedy) {
    faults.add(new GherkinFault(line.number(), cause, remedy));
  }
}

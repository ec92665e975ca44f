package dev.cukesight.manual;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** One command of the manual, with its comment. */
record ShownCommand(Manual.Block block, String text) {
  static final String YOUR_APP = "http://localhost:3000";

  /** The first column of the table of commands that are not run. */
  private static final List<String> EXCEPTIONS =
      StringUtils.substringAfter(
              Manual.read(Path.of("contributing/tests.md")), "### Commands that are not run")
          .lines()
          .filter(line -> line.startsWith("| `"))
          .flatMap(
              row -> Stream.of(StringUtils.substringsBetween(row.split("\\|", 3)[1], "`", "`")))
          .toList();

  private static final Pattern PROGRAM =
      Pattern.compile(
          "(\\w+=\\S+ )*(bin/\\w+|\\.ci/run|(cukesight|mvn|git|java|npm|npx|node|docker|appium) ).*");
  private static final Pattern WORKFLOW_STEP = Pattern.compile("(?m)^[ -]*run: (.*)$");
  private static final Pattern EXIT_CODE = Pattern.compile("#.*exits with (\\d)");
  private static final Pattern OTHER_ADDRESS = Pattern.compile("(?!" + YOUR_APP + ")\\b[a-z]+://");
  private static final Set<String> WITHOUT_A_BROWSER =
      Set.of("check", "steps", "prune", "routes", "golden", "init", "report");

  enum Kind {
    QUICK,
    /** It needs a browser or Maven. */
    SLOW,
    NAMES_A_TEST,
    /** contributing/tests.md says why. */
    NOT_RUN,
    UNKNOWN
  }

  static List<ShownCommand> inBlocks() {
    return Manual.blocks().stream().flatMap(ShownCommand::in).toList();
  }

  static Stream<ShownCommand> in(Manual.Block block) {
    return linesOf(block).map(line -> new ShownCommand(block, line));
  }

  /** But for those with no option, which only name a command that a block shows in full. */
  static List<ShownCommand> inRunningText() {
    List<String> whole =
        inBlocks().stream().map(command -> String.join(" ", command.words()) + " ").toList();
    Set<String> seen = new HashSet<>();
    return Manual.spans().stream()
        .filter(span -> PROGRAM.matcher(span.text()).matches())
        .filter(
            span ->
                span.text().contains(" -")
                    || Stream.of("", "bin/")
                        .noneMatch(
                            folder ->
                                whole.stream()
                                    .anyMatch(
                                        shown -> shown.startsWith(folder + span.text() + " "))))
        .filter(span -> seen.add(span.text()))
        .map(span -> new ShownCommand(span, span.text()))
        .toList();
  }

  static List<ShownCommand> all() {
    return Stream.concat(inBlocks().stream(), inRunningText().stream()).toList();
  }

  private static Stream<String> linesOf(Manual.Block block) {
    return switch (block.language()) {
      case "sh" ->
          block
              .text()
              .replace("\\\n", "")
              .lines()
              .map(String::strip)
              .filter(line -> !line.isEmpty() && !line.startsWith("#"));
      case "yaml" ->
          WORKFLOW_STEP
              .matcher(block.text())
              .results()
              .map(step -> step.group(1).replaceAll("\\$\\{\\{.*?}}", "1"));
      default -> Stream.of();
    };
  }

  Kind kind() {
    if (EXCEPTIONS.stream().anyMatch(this::startsWith)) {
      return Kind.NOT_RUN;
    }
    if (OTHER_ADDRESS.matcher(text).find()) {
      return Kind.UNKNOWN;
    }
    if (isCukesight()) {
      return arguments().stream()
              .limit(1)
              .allMatch(word -> word.startsWith("-") || WITHOUT_A_BROWSER.contains(word))
          ? Kind.QUICK
          : Kind.SLOW;
    }
    return switch (words().get(0)) {
      case "cd", "export", "rm" -> Kind.QUICK;
      case "mvn" -> properties().containsKey("test") ? Kind.NAMES_A_TEST : Kind.SLOW;
      case "bin/demo", "bin/setup" -> Kind.SLOW;
      default -> Kind.UNKNOWN;
    };
  }

  private boolean startsWith(String start) {
    return (String.join(" ", words()) + " ").startsWith(start + " ");
  }

  boolean isCukesight(String subcommand) {
    return isCukesight() && arguments().indexOf(subcommand) == 0;
  }

  boolean isCukesight() {
    return FilenameUtils.getName(words().get(0)).equals("cukesight");
  }

  List<String> arguments() {
    return words().subList(1, words().size());
  }

  Properties properties() {
    Properties properties = new Properties();
    arguments().stream()
        .filter(word -> word.startsWith("-D"))
        .forEach(
            word ->
                properties.setProperty(
                    StringUtils.substringBefore(word.substring(2), "="),
                    StringUtils.substringAfter(word, "=")));
    return properties;
  }

  int exitCode() {
    return EXIT_CODE
        .matcher(text)
        .results()
        .mapToInt(found -> Integer.parseInt(found.group(1)))
        .findFirst()
        .orElse(0);
  }

  /** Without the variables before it, and what the shell takes after it. */
  private List<String> words() {
    return new StringTokenizer(text)
        .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher()).getTokenList().stream()
            .dropWhile(word -> word.matches("[A-Z_]+=.*"))
            .takeWhile(word -> !word.matches("#|>>?|&&?|\\|"))
            .toList();
  }

  @Override
  public String toString() {
    return block + " " + text;
  }
}

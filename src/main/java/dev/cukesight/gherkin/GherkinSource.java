package dev.cukesight.gherkin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.store.TextFile;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.ParseError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * A Gherkin file of which no line is garbled or dropped. Every reader of Gherkin starts here.
 *
 * @param text for Gherkin to parse as UTF-8
 * @param refusals why a scenario must not run, by the line of the scenario or of its row of
 *     examples
 */
@API(status = INTERNAL)
public record GherkinSource(String text, List<Envelope> messages, Map<Integer, Problem> refusals) {
  /** Gherkin's own header, among the comments at the top. */
  private static final Pattern ENCODING =
      Pattern.compile(
          "(?i)\\A((?:[ \\t]*+(?:#(?!\\h*encoding\\h*:)[^\r\n]*+)?+[\r\n])*+"
              + "\\h*#\\h*encoding\\h*:\\h*)([\\w-]+)");

  private static final int MOST_LINES_LISTED = 10;

  /** Throws a {@link StepUndecided} that names the file, the line, the cause and the remedy. */
  public static GherkinSource read(Path file) {
    try {
      return of(file.toString(), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new StepUndecided(
          "Could not read " + file + ".", e.toString(), "check that it may be read.");
    }
  }

  /** Throws as {@link #read} does. */
  public static GherkinSource of(String file, byte[] bytes) {
    KeywordLinter.LintResult keywords = KeywordLinter.of(decoded(file, bytes));
    if (keywords.corrected().isBlank()) {
      throw new StepUndecided(
          new GherkinFault(
                  1, "This file is empty, so it tests nothing.", "restore its text, or delete it.")
              .in(file));
    }
    refuse(file, keywords.faults());
    GherkinParser parser = GherkinParser.builder().includeSource(false).build();
    List<Envelope> messages = parser.parse(file, keywords.corrected().getBytes(UTF_8)).toList();
    Stream<ParseError> errors = messages.stream().flatMap(each -> each.getParseError().stream());
    refuse(file, errors.map(GherkinSource::faultOf).toList());
    Map<Integer, Problem> refusals = new TreeMap<>();
    for (Envelope message : messages) {
      Optional<Feature> feature = message.getGherkinDocument().flatMap(GherkinDocument::getFeature);
      if (feature.isPresent()) {
        ScenarioLinter linter = new ScenarioLinter(feature.get());
        refuse(file, linter.faultsOfTheFile);
        linter.faultsByScenario.forEach((line, fault) -> refusals.put(line, fault.in(file)));
      }
    }
    return new GherkinSource(keywords.corrected(), messages, refusals);
  }

  private static String decoded(String file, byte[] bytes) {
    Matcher header = ENCODING.matcher(new String(bytes, ISO_8859_1));
    String name = header.find() ? header.group(2) : UTF_8.name();
    try {
      return ENCODING
          .matcher(TextFile.decode(bytes, Charset.forName(name)))
          .replaceFirst("$1UTF-8");
    } catch (TextFile.WrongEncoding e) {
      throw new StepUndecided(
          "Could not read %s: %s.".formatted(file, e.getMessage()),
          "",
          "choose that encoding in your editor, or name the file's own on its first line, as in \"#"
              + " encoding: GBK\". UTF-16 cannot be named.");
    } catch (IllegalArgumentException e) {
      throw new StepUndecided(
          "Could not read %s: there is no encoding \"%s\".".formatted(file, name),
          "",
          "correct its \"# encoding:\" line, or remove that and save the file as UTF-8.");
    }
  }

  private static GherkinFault faultOf(ParseError error) {
    String why =
        StringUtils.substringBefore(
            error.getMessage().replaceFirst("^\\(\\d+:\\d+\\): ", ""), ", got '");
    return new GherkinFault(
        error.getSource().getLocation().map(CucumberMessages::lineOf).orElse(1),
        "This is not Gherkin: %s.".formatted(why),
        "correct the line, and check that each table and doc string is whole and stands under a"
            + " step.");
  }

  private static void refuse(String file, List<GherkinFault> faults) {
    if (faults.isEmpty()) {
      return;
    }
    List<Integer> others =
        faults.stream().skip(1).limit(MOST_LINES_LISTED).map(GherkinFault::line).toList();
    Problem first = faults.get(0).in(file);
    throw new StepUndecided(
        others.isEmpty() ? first : first.alsoSeen("more to correct on the lines " + others));
  }
}

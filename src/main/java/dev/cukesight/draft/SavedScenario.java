package dev.cukesight.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.gherkin.GherkinSource;
import dev.cukesight.gherkin.GherkinWords;
import dev.cukesight.gherkin.ScenarioLines;
import dev.cukesight.gherkin.ScenarioLines.Span;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.run.ScenarioSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A scenario in a feature file, whose steps can be rewritten. Every other line stays as it is, and
 * so do the lines of the steps that have not changed.
 */
record SavedScenario(Path file, String text, ScenarioLines place, ScenarioSpec spec) {
  /**
   * Empty if the file has no scenario of that name.
   *
   * @throws StepUndecided when it has, and that scenario cannot be rewritten
   */
  static Optional<SavedScenario> in(byte[] bytes, Path file, String name) {
    GherkinSource source = GherkinSource.of(file.toString(), bytes);
    List<ScenarioLines> named =
        ScenarioLines.in(source).stream().filter(it -> it.name().equalsIgnoreCase(name)).toList();
    String text = new String(bytes, UTF_8);
    if (named.isEmpty()) {
      return Optional.empty();
    } else if (named.size() > 1) {
      throw refusal(file, "several scenarios have that name");
    } else if (named.get(0).isAnOutline() || named.get(0).steps().isEmpty()) {
      throw refusal(file, "that scenario has Examples, or no step");
    } else if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
      throw refusal(file, "the file is not in UTF-8");
    }
    int line = named.get(0).steps().get(0).first();
    return ScenarioFileReader.scenariosOf(source, file).stream()
        .filter(spec -> spec.steps().stream().anyMatch(step -> step.line() == line))
        .findFirst()
        .map(spec -> new SavedScenario(file, text, named.get(0), spec));
  }

  /** How many of its steps are those of a Background. */
  int background() {
    return spec.steps().size() - place.steps().size();
  }

  /** The saved steps that the scenario does not have. */
  List<DraftStep> missingFrom(DraftScenario scenario) {
    List<DraftStep> saved = DraftStep.allOf(spec);
    List<Integer> kept = matches(sentencesOf(spec), scenario.sentences());
    return IntStream.range(0, saved.size())
        .filter(at -> !kept.contains(at))
        .mapToObj(saved::get)
        .toList();
  }

  /** The whole file, with the scenario's steps in place of the saved ones. */
  byte[] rewrittenAs(DraftScenario scenario) {
    if (scenario.sentences().size() <= background()) {
      throw refusal(file, "the scenario would have no step of its own");
    }
    List<String> old = List.of(text.split("(?<=\n)"));
    List<String> lines = withComments(old.subList(0, place.first() - 1), scenario);
    lines.addAll(old.subList(place.first() - 1, place.steps().get(0).first() - 1));
    lines.addAll(stepLines(old, scenario.skipping(background())));
    lines.addAll(old.subList(place.steps().get(place.steps().size() - 1).last(), old.size()));
    lines.replaceAll(line -> line.endsWith("\n") ? line : line + lineEnd());
    byte[] bytes = String.join("", lines).getBytes(UTF_8);
    if (in(bytes, file, place.name())
        .filter(read -> sentencesOf(read.spec).equals(scenario.sentences()))
        .isEmpty()) {
      throw refusal(file, "the steps would not read back from it as they ran");
    }
    return bytes;
  }

  /** Of the comments right above the scenario, only an earlier note of doubt is taken out. */
  private List<String> withComments(List<String> above, DraftScenario scenario) {
    List<String> lines = new ArrayList<>(above);
    List<String> missing = new ArrayList<>(scenario.commentLines());
    for (int at = lines.size() - 1; at >= 0 && lines.get(at).strip().startsWith("#"); at--) {
      String comment = lines.get(at).strip();
      if (!missing.remove(comment) && comment.startsWith("# " + DraftScenario.IN_DOUBT)) {
        lines.remove(at);
      }
    }
    missing.forEach(comment -> lines.add("  " + comment));
    return lines;
  }

  private List<String> stepLines(List<String> old, DraftScenario own) {
    GherkinWords words = GherkinWords.of(GherkinSource.of(file.toString(), text.getBytes(UTF_8)));
    List<DraftScenario.StepLine> written = own.lines(words);
    List<Span> spans = place.steps();
    List<Integer> kept =
        matches(sentencesOf(spec).subList(background(), spec.steps().size()), own.sentences());
    String firstLine = old.get(spans.get(0).first() - 1);
    String indent = firstLine.substring(0, firstLine.length() - firstLine.stripLeading().length());
    List<String> lines = new ArrayList<>();
    int next = 0;
    for (int at = 0; at < kept.size(); at++) {
      int was = kept.get(at);
      boolean dropsOne = was < 0 && next < spans.size() && !kept.contains(next);
      for (int end = dropsOne ? next + 1 : was + 1; next < end; next++) {
        lines.addAll(linesBefore(old, next));
      }
      List<String> fresh =
          (written.get(at).keyword() + " " + written.get(at).text())
              .lines()
              .map(indent::concat)
              .toList();
      if (was < 0) {
        lines.addAll(fresh);
      } else {
        Span span = spans.get(was);
        // "And" takes its meaning from the step before it.
        boolean followsTheSame = at == 0 ? was == 0 : was > 0 && kept.get(at - 1) == was - 1;
        lines.add(followsTheSame ? old.get(span.first() - 1) : fresh.get(0));
        lines.addAll(old.subList(span.first(), span.last()));
      }
    }
    IntStream.range(next, spans.size()).forEach(step -> lines.addAll(linesBefore(old, step)));
    return lines;
  }

  /** The comments and blank lines between a step and the step before it. */
  private List<String> linesBefore(List<String> old, int step) {
    List<Span> spans = place.steps();
    return step == 0
        ? List.of()
        : old.subList(spans.get(step - 1).last(), spans.get(step).first() - 1);
  }

  private String lineEnd() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  /** For each new step its place among the old, or -1, by their longest common subsequence. */
  private static List<Integer> matches(List<Sentence> old, List<Sentence> now) {
    int[][] common = new int[old.size() + 1][now.size() + 1];
    for (int i = old.size() - 1; i >= 0; i--) {
      for (int j = now.size() - 1; j >= 0; j--) {
        common[i][j] =
            old.get(i).equals(now.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<Integer> places = new ArrayList<>();
    int i = 0;
    while (places.size() < now.size()) {
      int j = places.size();
      if (i < old.size() && old.get(i).equals(now.get(j))) {
        places.add(i++);
      } else if (i < old.size() && common[i + 1][j] > common[i][j + 1]) {
        i++;
      } else {
        places.add(-1);
      }
    }
    return places;
  }

  private static List<Sentence> sentencesOf(ScenarioSpec spec) {
    return spec.steps().stream().map(ScenarioSpec.StepSpec::sentence).toList();
  }

  private static StepUndecided refusal(Path file, String why) {
    return new StepUndecided(
        "The scenario in " + file + " cannot be changed from here.",
        why,
        "edit it by hand, or choose another name.");
  }
}

package dev.cukesight.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reads the scripts. The README beside them has the format. */
final class ReplayTrialReader {
  static final Path FOLDER = Path.of("src/test/resources/dev/cukesight/benchmark");
  private static final Pattern LINE =
      Pattern.compile(
          "(?:script|bug|from|of|secret|end|plant|switch|prepare|stops at):.*|[-+~ ] \\S.*");

  private ReplayTrialReader() {}

  static List<ReplayTrial> in(String set) throws IOException {
    List<ReplayTrial> trials = new ArrayList<>();
    for (String app : BenchmarkAppServers.NAMES) {
      Path file = FOLDER.resolve(set).resolve(app + ".txt");
      if (Files.exists(file)) {
        trials.addAll(read(set, app, Files.readString(file)));
      }
    }
    return trials;
  }

  static List<ReplayTrial> read(String set, String app, String text) {
    Map<String, ReplayTrial> byName = new LinkedHashMap<>();
    String joined = text.replaceAll("(?m)^#.*\\R", "").replaceAll("\\R {4,}", " ").strip();
    for (String block : joined.split("\\R\\s*\\R", -1)) {
      List<String> lines = block.lines().toList();
      lines.forEach(line -> assertThat(line).as("a line of %s/%s.txt", set, app).matches(LINE));
      ReplayTrial trial =
          lines.get(0).startsWith("bug:") ? withBug(lines, byName) : sound(set, app, lines);
      assertThat(byName.put(trial.slug(), trial))
          .as("another script named %s", trial.name())
          .isNull();
    }
    return List.copyOf(byName.values());
  }

  private static ReplayTrial sound(String set, String app, List<String> lines) {
    List<ReplayTrial.Step> steps = new ArrayList<>();
    for (String line : lines) {
      String sentence = line.substring(2);
      switch (line.charAt(0)) {
        case ' ' -> steps.add(new ReplayTrial.Step(sentence, sentence));
        case '-' -> steps.add(new ReplayTrial.Step(sentence, ""));
        case '+' -> steps.add(new ReplayTrial.Step("", sentence));
        case '~' ->
            steps.add(new ReplayTrial.Step(steps.remove(steps.size() - 1).recorded(), sentence));
        default -> {}
      }
    }
    String name = one("script", lines);
    return new ReplayTrial(
        set,
        app,
        name,
        name,
        BenchmarkDevice.valueOf(one("from", lines).toUpperCase(Locale.ROOT)),
        steps,
        all("secret", lines).stream()
            .collect(
                Collectors.toMap(
                    pair -> StringUtils.substringBefore(pair, "="),
                    pair -> StringUtils.substringAfter(pair, "="))),
        one("end", lines),
        Optional.empty());
  }

  private static ReplayTrial withBug(List<String> lines, Map<String, ReplayTrial> earlier) {
    String journey = one("of", lines);
    ReplayTrial sound =
        earlier.values().stream()
            .filter(each -> each.bug().isEmpty() && each.name().equals(journey))
            .findFirst()
            .orElseThrow(() -> new AssertionError("No script above is named " + journey));
    return new ReplayTrial(
        sound.set(),
        sound.app(),
        one("bug", lines),
        journey,
        sound.from(),
        sound.steps(),
        sound.secrets(),
        sound.end(),
        Optional.of(
            new ReplayTrial.Bug(
                String.join(";\n", all("plant", lines)),
                all("switch", lines),
                all("prepare", lines),
                String.join("|", all("stops at", lines)))));
  }

  private static String one(String key, List<String> lines) {
    assertThat(all(key, lines)).as("\"%s:\" under \"%s\"", key, lines.get(0)).hasSize(1);
    return all(key, lines).get(0);
  }

  private static List<String> all(String key, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(key + ":"))
        .map(line -> line.substring(key.length() + 1).strip())
        .toList();
  }
}

package dev.cukesight.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.FilePosition;
import org.junit.platform.engine.support.descriptor.FileSource;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * A folder, a file, or a file with the lines of some of its scenarios, as in {@code
 * cart.feature:12:30}.
 */
record FeaturePath(Path path, List<Integer> lines) {
  private static final Pattern WITH_LINES = Pattern.compile("(.+?)((?::[1-9]\\d{0,6})+)");

  static FeaturePath of(String argument) {
    Matcher parts = WITH_LINES.matcher(argument);
    return parts.matches()
        ? new FeaturePath(
            Path.of(parts.group(1)),
            Stream.of(StringUtils.split(parts.group(2), ':')).map(Integer::valueOf).toList())
        : new FeaturePath(Path.of(argument), List.of());
  }

  /** Includes the files whose extension is .feature in another letter case. */
  List<Path> files() {
    try (Stream<Path> files = Files.walk(path)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".feature"))
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Stream<DiscoverySelector> selectors() {
    if (Files.isDirectory(path)) {
      return Stream.of(DiscoverySelectors.selectDirectory(path.toFile()));
    }
    return lines.isEmpty()
        ? Stream.of(DiscoverySelectors.selectFile(path.toFile()))
        : lines.stream()
            .map(line -> DiscoverySelectors.selectFile(path.toFile(), FilePosition.from(line)));
  }

  /** Given a line on which nothing starts, Cucumber would run the whole file. */
  boolean isFoundIn(TestPlan plan) {
    return plan.containsTests()
        && (Files.isDirectory(path)
            || lines.stream()
                .allMatch(line -> plan.countTestIdentifiers(test -> startsOn(test, line)) > 0));
  }

  private static boolean startsOn(TestIdentifier test, int line) {
    return test.getSource().orElse(null) instanceof FileSource source
        && source.getPosition().filter(at -> at.getLine() == line).isPresent();
  }

  @Override
  public String toString() {
    return path + lines.stream().map(line -> ":" + line).collect(joining());
  }
}

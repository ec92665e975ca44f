package dev.cukesight.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.SettingsLoader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's links, and its blocks that are neither features nor commands. */
class PagesTest {
  private static final Path STARTER = Path.of("src/main/resources/dev/cukesight/cli/starter");
  private static final Pattern RUNNABLE =
      Pattern.compile("(?m)^\\s*(\\$ )?(bin/|mvn |cukesight |Feature:|Scenario)");

  @ParameterizedTest
  @MethodSource("dev.cukesight.manual.Manual#blocks")
  void eachBlockIsOfAKindThatIsTested(Manual.Block block, @TempDir Path scratch)
      throws IOException {
    switch (block.language()) {
      case "sh", "gherkin", "java" -> assertThat(block.text()).isNotBlank();
      case "diff" -> assertThat(block.page()).isEqualTo(Manual.TUTORIAL);
      case "text" ->
          assertThat(block.text())
              .as("Mark a command as sh, and a feature as gherkin")
              .doesNotContainPattern(RUNNABLE);
      case "properties" ->
          SettingsLoader.load(
              new Properties(),
              Map.of(),
              Optional.of(
                  Files.writeString(scratch.resolve("cukesight.properties"), block.text())
                      .toUri()
                      .toURL()));
      case "xml" ->
          assertThat(block.text().replace("VERSION", "@{version}"))
              .isEqualTo(Manual.read(STARTER.resolve("dependency-beside-cucumber.xml")));
      case "yaml" ->
          assertThat(block.text())
              .as("Only one-line commands of a workflow are run")
              .contains("run: ")
              .doesNotContainPattern("run: [|>]");
      default ->
          throw new AssertionError(
              "No test reads a block in "
                  + block.language()
                  + ". Add its case here, and its row to contributing/tests.md.");
    }
  }

  static Stream<Path> pagesWithLinks() {
    return Stream.concat(
        Manual.pages().stream(), Stream.of(Path.of("CHANGELOG.md"), Path.of("CONTRIBUTING.md")));
  }

  @ParameterizedTest
  @MethodSource("pagesWithLinks")
  void eachLinkLeadsSomewhere(Path page) {
    Stream<String> links =
        Stream.concat(
            Manual.all(Link.class, page).map(Link::getDestination),
            Manual.all(Image.class, page).map(Image::getDestination));
    assertThat(links.filter(link -> isBroken(page, URI.create(link))))
        .as("The broken links of %s", page)
        .isEmpty();
  }

  @Test
  void eachPageThatTheSourceNamesExists() {
    Pattern page = Pattern.compile("\\b(docs|contributing)/[a-z-]+\\.md(#[a-z-]+)?");
    assertThat(
            Stream.of("src/main", "step-definitions", ".github")
                .flatMap(
                    folder -> Manual.files(folder, "java", "js", "properties", "feature", "yml"))
                .flatMap(file -> page.matcher(Manual.read(file)).results())
                .map(MatchResult::group))
        .isNotEmpty()
        .noneMatch(link -> isBroken(Path.of("README.md"), URI.create(link)));
  }

  private static boolean isBroken(Path page, URI link) {
    if (link.isAbsolute()) {
      return false;
    }
    Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
    return !Files.exists(target)
        || (link.getFragment() != null && anchorsOf(target).noneMatch(link.getFragment()::equals));
  }

  /** As GitHub makes them. */
  private static Stream<String> anchorsOf(Path page) {
    return Manual.all(Heading.class, page)
        .map(TextContentRenderer.builder().build()::render)
        .map(
            heading ->
                heading
                    .strip()
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-')
                    .toLowerCase(Locale.ROOT));
  }

  @Test
  void theOnlyHostedModelNamedIsTheSuggestedOne() {
    assertThat(
            Manual.pages().stream()
                .flatMap(
                    page -> Pattern.compile("gpt-[\\w.-]*\\w").matcher(Manual.read(page)).results())
                .map(MatchResult::group))
        .containsOnly(ModelSettings.SUGGESTED);
  }
}

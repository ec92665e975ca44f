package dev.cukesight.manual;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.cli.Main;
import dev.cukesight.manual.ShownCommand.Kind;
import dev.cukesight.settings.SettingsLoader;
import dev.cukesight.support.Launched;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/**
 * Types the manual's commands. Those that need a browser or Maven wait for {@code -Dmanual=true}.
 */
@Tag("slow")
class ShownCommandsTest {
  private static final boolean ALL = Boolean.getBoolean("manual");

  /** To try some pages alone: {@code -Dmanual.page=eval.md,start.md}. */
  private static final List<String> PAGES =
      List.of(System.getProperty("manual.page", "").split(","));

  private static final Path TESTS = Path.of("src/test/java");

  @TempDir Path scratch;

  @TestFactory
  Stream<DynamicTest> eachEndsAsTheManualSays() throws IOException {
    Checkout prebuilt = new Checkout(scratch.resolve("prebuilt"), false, claim -> true);
    Checkout real = new Checkout(scratch.resolve("real"), true, claim -> true);
    Map<Path, List<ShownCommand>> pages =
        ShownCommand.inBlocks().stream()
            .filter(command -> !command.block().page().equals(Manual.TUTORIAL))
            .collect(
                groupingBy(
                    command -> command.block().page(), LinkedHashMap::new, Collectors.toList()));
    return Stream.concat(
            pages.values().stream(), ShownCommand.inRunningText().stream().map(List::of))
        .map(ShownCommandsTest::blocksToRun)
        .filter(
            blocks ->
                !blocks.isEmpty()
                    && PAGES.stream()
                        .anyMatch(blocks.get(0).get(0).block().page().toString()::endsWith))
        .map(
            blocks ->
                DynamicTest.dynamicTest(
                    blocks.get(0).get(0).toString(),
                    () -> type(blocks, needsABuild(blocks) ? real : prebuilt)))
        .onClose(() -> IOUtils.closeQuietly(prebuilt::close, real::close));
  }

  /** A block may need what those before it have done, so none is run after one that is left out. */
  private static List<List<ShownCommand>> blocksToRun(List<ShownCommand> page) {
    return page.stream()
        .filter(command -> command.kind() == Kind.QUICK || command.kind() == Kind.SLOW)
        .collect(groupingBy(ShownCommand::block, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .takeWhile(block -> ALL || block.stream().allMatch(command -> command.kind() == Kind.QUICK))
        .toList();
  }

  private static boolean needsABuild(List<List<ShownCommand>> blocks) {
    return blocks.stream()
        .flatMap(List::stream)
        .anyMatch(command -> command.kind() == Kind.SLOW && !command.isCukesight());
  }

  private static void type(List<List<ShownCommand>> blocks, Checkout checkout) throws Exception {
    checkout.reset();
    for (Manual.Block example : Manual.blocks("gherkin")) {
      if (example.page().equals(blocks.get(0).get(0).block().page())
          && example.file().isPresent()) {
        checkout.write(example.file().get(), example.text());
      }
    }
    for (List<ShownCommand> block : blocks) {
      Launched typed = checkout.type(block);
      assertThat(typed.exitCode()).as("%s%n%s", block, typed.output()).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("dev.cukesight.manual.ShownCommand#all")
  void eachIsCoveredAndHasOnlyOptionsThatExist(ShownCommand command) {
    assertThat(command.kind())
        .as(
            "No test runs %s. Its only address may be %s, and its program must be in ShownCommand.kind. If it cannot be run, say why in the last table of contributing/tests.md.",
            command, ShownCommand.YOUR_APP)
        .isNotEqualTo(Kind.UNKNOWN);
    if (command.kind() == Kind.NOT_RUN) {
      return;
    }
    SettingsLoader.load(command.properties(), Map.of(), Optional.empty());
    if (command.isCukesight()) {
      new CommandLine(Main.class)
          .setExpandAtFiles(false)
          .parseArgs(command.arguments().toArray(String[]::new));
    }
    if (command.kind() == Kind.NAMES_A_TEST) {
      String sources =
          Stream.of(command.properties().getProperty("test").split(","))
              .flatMap(name -> sourcesBeside(StringUtils.substringBefore(name, "#")))
              .collect(joining());
      command.properties().stringPropertyNames().stream()
          .filter(name -> !name.equals("test") && !name.startsWith("cukesight."))
          .forEach(
              name ->
                  assertThat(sources.contains('"' + name + '"'))
                      .as("The test of %s reads -D%s", command, name)
                      .isTrue());
    }
  }

  @Test
  void eachTestThatIsNamedExists() {
    Manual.spans().stream()
        .map(Manual.Block::text)
        .filter(text -> text.matches("([A-Z][a-z0-9]+)+Test"))
        .distinct()
        .forEach(ShownCommandsTest::fileOf);
  }

  private static Stream<String> sourcesBeside(String test) {
    return FileUtils.listFiles(fileOf(test).getParent().toFile(), null, false).stream()
        .map(file -> Manual.read(file.toPath()));
  }

  private static Path fileOf(String test) {
    return FileUtils.listFiles(TESTS.toFile(), null, true).stream()
        .map(file -> file.toPath())
        .filter(file -> file.endsWith(test + ".java"))
        .findAny()
        .orElseThrow(
            () -> new AssertionError("The manual names " + test + ", and there is no such test."));
  }
}

package dev.cukesight.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Background;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial from top to bottom, in one shell, on a real Gitea. */
@Tag("slow")
@EnabledIfSystemProperty(named = "manual", matches = "true")
class TutorialTest {
  private static final String GITEA = "benchmarks/journeys/apps/gitea";
  private static final String ADDRESS = "http://127.0.0.1:3000";

  @Test
  void itEndsInAGreenReport(@TempDir Path scratch) throws Exception {
    List<Manual.Block> blocks =
        Manual.blocks().stream().filter(block -> block.page().equals(Manual.TUTORIAL)).toList();
    assertThat(blocks.get(0).text()).isEqualTo(GITEA + " 3000\n");
    String script = blocks.stream().skip(1).map(TutorialTest::shellFor).collect(joining("\n"));

    try (Background gitea = Background.start(Path.of(GITEA).toAbsolutePath(), 0);
        Checkout checkout = new Checkout(scratch, false, claim -> false)) {
      Path root = checkout.reset();

      String output = checkout.shell(script.replace(ADDRESS, gitea.url())).exited(0).output();

      assertThat(output.replaceAll("\\s+", " "))
          .containsSubsequence(
              blocks.stream()
                  .filter(block -> block.language().equals("text"))
                  .flatMap(block -> Manual.fixedParts(block.text()).stream())
                  .toList());
      assertThat(root.resolveSibling("gitea-tests/reports/index.html"))
          .content()
          .contains("A new ticket reaches a colleague")
          .doesNotContain("Plum-Tree-42");
    }
  }

  /** What a reader does with the block. */
  private static String shellFor(Manual.Block block) {
    return switch (block.language()) {
      case "sh" -> ShownCommand.in(block).map(Checkout::checked).collect(joining("\n"));
      case "gherkin" ->
          "file=%s\ncat >$file <<'END'\n%sEND".formatted(block.file().orElseThrow(), block.text());
      case "properties" ->
          replacing("cukesight.properties", "cukesight.base-url=demo:/", block.text().strip());
      case "diff" -> {
        List<String> lines = block.text().lines().map(line -> line.substring(1)).toList();
        yield replacing("$file", lines.get(0), lines.get(1));
      }
      default -> "";
    };
  }

  private static String replacing(String file, String line, String replacement) {
    return "sed -i.old 's|^%s$|%s|' %s".formatted(line, replacement, file);
  }
}

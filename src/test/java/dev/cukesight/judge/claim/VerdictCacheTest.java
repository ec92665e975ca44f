package dev.cukesight.judge.claim;

import static dev.cukesight.judge.claim.ScriptedJudge.scene;
import static dev.cukesight.judge.claim.ScriptedJudge.verdictsOn;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Truth;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerdictCacheTest {
  private final ScriptedJudge model = ScriptedJudge.passing("scripted", .9);
  @TempDir Path cache;

  @Test
  void eachModeReadsAndWritesAsItSays() throws IOException {
    verdictsOn(model.judge(cache, "off"), scene(1), "it is tidy");
    verdictsOn(model.judge(cache, "read-only"), scene(1), "it is tidy");
    assertThat(files()).isEmpty();

    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy");
    for (String mode : List.of("read-write", "read-only", "offline")) {
      assertThat(verdictsOn(model.judge(cache, mode), scene(1), "it is tidy").get(0).advice())
          .endsWith("delete " + files().get(0));
    }
    assertThat(model.prompts).hasSize(3);

    verdictsOn(model.judge(cache, "off"), scene(1), "it is tidy");
    verdictsOn(
        ScriptedJudge.passing("another", .9).judge(cache, "read-write"), scene(1), "it is tidy");
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy", "../../it is calm");
    assertThat(model.prompts).hasSize(5).last().asString().doesNotContain("it is tidy");
    assertThat(files()).hasSize(3);
  }

  @Test
  void missesEachOfFiftySmallChanges() {
    Random random = new Random(50);
    String tile =
        "<div style='float:left;width:120px;height:60px;font-size:12px'>Total $%d <b style='color:#%06x'>Paid</b><br>%s</div>";
    List<String> icons = List.of("★", "♥", "✓", "+", "↑", "●", "■", "▲");
    Set<String> tiles =
        new LinkedHashSet<>(List.of(tile.formatted(1888, 0x2e7d32, String.join(" ", icons))));
    while (tiles.size() <= 50) {
      int kind = random.nextInt(3);
      String gone = kind == 2 ? icons.get(random.nextInt(icons.size())) : "";
      tiles.add(
          tile.formatted(
              kind == 0
                  ? 1888 + (int) Math.pow(10, random.nextInt(3)) * (1 - random.nextInt(10))
                  : 1888,
              kind == 1
                  ? 0x2e7d32 ^ (1 << (8 * random.nextInt(3) + 2 + random.nextInt(6)))
                  : 0x2e7d32,
              icons.stream()
                  .map(
                      icon ->
                          icon.equals(gone)
                              ? "<span style='visibility:hidden'>" + icon + "</span>"
                              : icon)
                  .collect(joining(" "))));
    }
    String unchanged = tiles.iterator().next();
    Screenshot page =
        new Rig()
            .on(
                "<div style='position:fixed;top:0;left:0;width:1200px'>"
                    + String.join("", tiles)
                    + unchanged)
            .passed()
            .shotsOfStep(0)
            .get(0)
            .screenshot();

    for (int at = 0; at <= 51; at++) {
      verdictsOn(
          model.judge(cache, "read-write"),
          scene(page.part(new Box(at % 10 * 120, Math.floorDiv(at, 10) * 60, 120, 60), 1, 1000)),
          "it is paid");
      assertThat(model.prompts).as("after tile %d", at).hasSize(Math.min(at, 50) + 1);
    }
  }

  @Test
  void aRunWhoseModelPassesAControlKeepsNothingAndLosesNothingOlder() throws IOException {
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is old");
    ModelJudge run =
        new ScriptedJudge(
                "scripted",
                claims ->
                    ScriptedJudge.reply(
                        claims,
                        claim -> claims.contains("it trips") || !Endpoint.isControl(claim),
                        .9))
            .judge(cache, "read-write");

    Stream.of("it is before", "it trips", "it is after")
        .forEach(claim -> verdictsOn(run, scene(2), claim));

    assertThat(files()).singleElement().asString().contains("it-is-old");
  }

  @Test
  void aDamagedFileIsAskedAgainAndANewerOneIsLeftAlone() throws IOException {
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy");
    Path file = files().get(0);
    String sound = Files.readString(file);

    Files.writeString(file, "<<<<<<< HEAD\n" + sound);
    assertThat(verdictsOn(model.judge(cache, "offline"), scene(1), "it is tidy").get(0).seen())
        .contains(file.toString(), "damaged");
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy");
    assertThat(file).hasContent(sound);

    Files.writeString(file, "\ufeff" + sound.replace("\n", "\r\n"));
    assertThat(verdictsOn(model.judge(cache, "offline"), scene(1), "it is tidy").get(0).truth())
        .isEqualTo(Truth.TRUE);

    String newer = sound.replace("\"formatVersion\" : 1", "\"formatVersion\" : 2");
    Files.writeString(file, newer);
    assertThat(
            verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy").get(0).decider())
        .isEqualTo(VerdictNoteTitle.Decider.MODEL);
    assertThat(file).hasContent(newer);
  }

  @Test
  void aVerdictOfFormatVersion1Opens() throws IOException {
    VerdictCache verdicts =
        new VerdictCache(
            ScriptedJudge.settings(Path.of("src/test/resources/cache/version_1"), "read-only")
                .cache());

    assertThat(
            verdicts.read(new VerdictCache.Key("0123456789abcdef01234567", "the layout is tidy")))
        .contains(
            new StoredVerdict(
                "the layout is tidy", true, "Nothing is cut off.", .9, "scripted", true));
  }

  @Test
  void pruningKeepsWhatARunHasUsedAndWhatIsNotOurs() throws IOException {
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is used");
    verdictsOn(model.judge(cache, "read-write"), scene(2), "it is forgotten");
    Path notes = Files.writeString(files().get(0).resolveSibling("notes.json"), "{}");
    for (Path file : files()) {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(40))));
    }
    verdictsOn(model.judge(cache, "read-write"), scene(1), "it is used");

    assertThat(VerdictCachePruning.of(cache, Duration.ofDays(30), true))
        .isEqualTo(new VerdictCachePruning(1, 1));
    assertThat(files()).hasSize(3);
    assertThat(VerdictCachePruning.of(cache, Duration.ofDays(30), false))
        .isEqualTo(new VerdictCachePruning(1, 1));
    assertThat(files())
        .hasSize(2)
        .contains(notes)
        .noneMatch(file -> file.toString().contains("forgotten"));
  }

  @Test
  void processesThatAreKilledInMidWriteLoseAndDamageNothing() throws Exception {
    VerdictCache verdicts = new VerdictCache(ScriptedJudge.settings(cache, "read-write").cache());
    IntStream.range(0, Writer.KEYS)
        .forEach(at -> verdicts.write(Writer.key(at), Writer.verdict(at)));

    for (int round = 0; round < 3; round++) {
      List<Process> writers = List.of(Writer.start(cache), Writer.start(cache));
      try {
        for (Process writer : writers) {
          assertThat(writer.inputReader().readLine()).isEqualTo("writing");
        }
        assertAllAreWhole(verdicts);
      } finally {
        for (Process writer : writers) {
          writer.destroyForcibly().waitFor();
        }
      }
      assertAllAreWhole(verdicts);
    }
  }

  private static void assertAllAreWhole(VerdictCache verdicts) throws IOException {
    for (int at = 0; at < Writer.KEYS; at++) {
      assertThat(verdicts.read(Writer.key(at))).contains(Writer.verdict(at));
    }
  }

  /** Writes the same large verdicts over and over, on two threads, until it is killed. */
  static final class Writer {
    static final int KEYS = 4;

    private Writer() {}

    static VerdictCache.Key key(int at) {
      return new VerdictCache.Key("0".repeat(24), "claim " + at);
    }

    static StoredVerdict verdict(int at) {
      return new StoredVerdict(
          "claim " + at, false, "long ".repeat(100_000), .9, "scripted", false);
    }

    static Process start(Path cache) throws IOException {
      return new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-XX:TieredStopAtLevel=1",
              "-cp",
              System.getProperty("java.class.path"),
              Writer.class.getName(),
              cache.toString())
          .start();
    }

    public static void main(String[] arguments) {
      VerdictCache verdicts =
          new VerdictCache(new CacheSettings(Path.of(arguments[0]), true, true, false));
      verdicts.write(key(0), verdict(0));
      System.out.println("writing");
      IntStream.range(0, 100_000)
          .parallel()
          .forEach(at -> verdicts.write(key(at % KEYS), verdict(at % KEYS)));
    }
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}

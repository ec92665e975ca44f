package dev.cukesight.eval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.Engine;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.model.ModelUsage;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoldenSetEvaluatorTest {
  private static final Path VERSION_1 =
      Path.of("src/test/resources/golden/version_1").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void aGoldenSetOfFormatVersion1IsMeasuredOnItsStoredScreen() throws Exception {
    assertThat(score(VERSION_1, Files.readString(VERSION_1.resolve("claims.jsonl"))))
        .isEqualTo(new Scorecard.Tally(3, 3, 0, 0, 0));
  }

  @Test
  void aPictureAloneProvesOnlyItsShadeAndAnActionIsNoClaim() throws Exception {
    Files.copy(VERSION_1.resolve("order.png"), folder.resolve("order.png"));
    String lines =
        Stream.of(
                "the screen is light",
                "the screen shows no toast",
                "I do not see \\\"Pay\\\"",
                "nothing is cut off",
                "I click \\\"Pay\\\"")
            .map(
                claim ->
                    "{\"claim\":\"" + claim + "\",\"expected\":\"True\",\"image\":\"order.png\"}")
            .collect(joining("\r\n\r\n"));

    assertThat(score(folder, lines)).isEqualTo(new Scorecard.Tally(5, 1, 0, 0, 4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"claim":"x","expected":true,"image":"gone.png"} | "gone.png" of line 1
          {"claim":"x","expected":true,"image":"claims.jsonl"} | not a whole PNG
          {"claim":"x","expected":true,"page":"/"} | set cukesight.base-url
          {"claim":"x","expected":"maybe","image":"order.png"} | line 1 needs "expected"
          {"expected":true,"image":"order.png"} | line 1 has no "claim"
          {"claim":"x","expected":true,"page":"/","viewport":"wide"} | such as "1280x720"
          {"claim":"x","expected":true,"page":"/","steps":"I go back"} | "steps" as a list
          {"formatVersion":2,"claim":"x"} | format version 2
          claim,expected | line 1 is not one JSON object
          """)
  void aBadLineIsNamedWithItsCause(String line, String message) {
    assertThatThrownBy(() -> score(VERSION_1, line)).hasMessageContaining(message);
  }

  @Test
  void addingAVerdictReplacesEveryLineAboutTheSameClaimAndImage() throws IOException {
    String line = "{\"claim\":\"%s\",\"expected\":true,\"image\":\"order.png\"}\n";
    Path set =
        Files.writeString(
            folder.resolve("claims.jsonl"),
            line.formatted("a") + "\n" + line.formatted("b") + line.formatted("a"));

    GoldenSet.add(
        set,
        new LastRunVerdicts.LoggedVerdict("a", Outcome.PASSED, "order.png"),
        VERSION_1.resolve("order.png"),
        false,
        "");

    assertThat(GoldenSet.read(set))
        .map(claim -> claim.claim() + " " + claim.expected())
        .containsExactly("b true", "a false");
  }

  @Test
  void theExamIsPassedWithNineInTenAndNoFalsePass() throws IOException {
    List<GoldenClaim> claims = ModelFitnessExam.claims();
    BiFunction<Integer, Outcome, Scorecard> withTheFirstFalseOnes =
        (count, outcome) -> {
          List<GoldenClaim> spoilt =
              claims.stream().filter(claim -> !claim.expected()).limit(count).toList();
          return new Scorecard(
              List.of(
                  new Scorecard.ScoredBatch(
                      claims.stream()
                          .map(
                              claim ->
                                  new Scorecard.ScoredClaim(
                                      claim,
                                      spoilt.contains(claim)
                                          ? outcome
                                          : claim.expected() ? Outcome.PASSED : Outcome.FAILED,
                                      "",
                                      false))
                          .toList())),
              new ModelUsage(4, 100, 100, Optional.empty(), false, Duration.ZERO),
              Duration.ZERO);
        };

    assertThat(ModelFitnessExam.conclusion(withTheFirstFalseOnes.apply(2, Outcome.UNDECIDED), "m"))
        .contains("is fit to judge", "22 of 24");
    assertThat(ModelFitnessExam.conclusion(withTheFirstFalseOnes.apply(3, Outcome.UNDECIDED), "m"))
        .contains("is unfit");
    assertThat(ModelFitnessExam.conclusion(withTheFirstFalseOnes.apply(1, Outcome.PASSED), "m"))
        .contains("is unfit", "passed 1 that is false");
  }

  private static Scorecard.Tally score(Path set, String lines) throws Exception {
    Settings settings = SettingsLoader.load(new Properties(), Map.of(), Optional.empty());
    try (Engine engine = new Engine(settings, Map.of())) {
      return new GoldenSetEvaluator(engine, settings, set, false)
          .evaluate(GoldenSet.parse(lines))
          .tally();
    }
  }
}

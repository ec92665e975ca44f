package dev.cukesight.judge.claim;

import static dev.cukesight.judge.claim.ScriptedJudge.scene;
import static dev.cukesight.judge.claim.ScriptedJudge.verdictsOn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.Endpoint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelJudgeTest {
  @TempDir Path cache;

  @Test
  void anUnsureAnswerGetsOneEnlargedSecondLookAndIsThenUndecided() {
    ScriptedJudge model = ScriptedJudge.passing("cheap", .6);

    ClaimVerdict answer =
        verdictsOn(model.judge(cache, "read-write"), scene(1), "it is tidy").get(0);

    assertThat(answer.truth()).isEqualTo(Truth.UNKNOWN);
    assertThat(answer.seen()).contains("even at a second look");
    assertThat(model.prompts).hasSize(2);
    assertThat(model.prompts.get(1).parts())
        .filteredOn(Prompt.Image.class::isInstance)
        .hasSize(1 + 4);
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void theStrongerModelGetsOnlyTheDoubtfulClaimAndItsVerdictStaysMarked() {
    ScriptedJudge cheap =
        new ScriptedJudge(
            "cheap",
            claims ->
                ScriptedJudge.reply(claims, claim -> !Endpoint.isControl(claim), .9)
                    .replaceFirst("0.9", "0.5"));
    ScriptedJudge strong =
        new ScriptedJudge("strong", claims -> ScriptedJudge.reply(claims, claim -> false, .95));

    for (int run = 0; run < 2; run++) {
      assertThat(
              verdictsOn(
                  cheap.judge(cache, "read-write", strong), scene(1), "it is level", "it is blue"))
          .extracting(answer -> answer.truth() + " " + answer.model() + " " + answer.secondLook())
          .containsExactly("FALSE strong true", "TRUE cheap false");
    }

    assertThat(cheap.prompts).hasSize(1);
    assertThat(strong.prompts)
        .singleElement()
        .asString()
        .contains("it is level")
        .doesNotContain("it is blue");
  }

  @Test
  void aControlThatIsPassedAtTheSecondLookVoidsTheFirstToo() {
    ScriptedJudge model =
        new ScriptedJudge(
            "fickle",
            claims ->
                ScriptedJudge.reply(
                        claims, claim -> claims.size() == 4 || !Endpoint.isControl(claim), .9)
                    .replaceFirst("0.9", "0.5"));

    assertThat(verdictsOn(model.judge(cache, "off"), scene(1), "it is level", "it is blue"))
        .extracting(ClaimVerdict::seen)
        .allMatch(seen -> seen.contains("control claim"));
  }

  @Test
  void claimsAreNumberedOneToALineBeforeTheControlClaims() {
    ScriptedJudge model = ScriptedJudge.passing("cheap", .9);

    verdictsOn(model.judge(cache, "off"), scene(1), "it is tidy\n2. it is red", "it is calm");

    assertThat(model.prompts.get(0).parts())
        .last()
        .asString()
        .contains("Claims:\n1. it is tidy ⏎ 2. it is red\n2. it is calm\n3. ")
        .contains("\n\nGive one result for each of the 5 claims.");
  }

  @Test
  void aClaimThatNoPictureCouldSettleIsNotAskedTwice() {
    ScriptedJudge model =
        new ScriptedJudge("cheap", claims -> ScriptedJudge.reply(claims, claim -> false, 0));

    assertThat(verdictsOn(model.judge(cache, "off"), scene(1), "an e-mail is sent").get(0).truth())
        .isEqualTo(Truth.UNKNOWN);
    assertThat(model.prompts).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "the logo is centred, the logo is not centred",
    "the screen shows a shadow under the card, the screen shows no shadow under the card",
    "the title looks larger than the price, the title looks smaller than the price",
    "the card has a shadow, the card does not have a shadow",
    "图标是对齐的, 图标不是对齐的"
  })
  void aClaimAndItsOppositeNeverBothPass(String claim, String opposite) {
    ScriptedJudge model = ScriptedJudge.passing("agreeable", .9);
    ModelJudge run = model.judge(cache, "read-write");

    assertThat(verdictsOn(run, scene(1), claim, opposite))
        .extracting(ClaimVerdict::truth)
        .containsOnly(Truth.UNKNOWN);
    assertThat(verdictsOn(run, scene(2), claim).get(0).truth()).isEqualTo(Truth.TRUE);
    assertThat(verdictsOn(run, scene(2), opposite).get(0).seen()).contains("its opposite", claim);
    assertThat(verdictsOn(model.judge(cache, "read-write"), scene(2), opposite).get(0).truth())
        .isEqualTo(Truth.UNKNOWN);
    assertThat(verdictsOn(run, scene(3), opposite).get(0).truth()).isEqualTo(Truth.TRUE);
  }

  @ParameterizedTest
  @CsvSource({
    "the left button is blue, the right button is blue",
    "some row is ticked, some row is not ticked",
    "the screen shows a dark card, the screen shows a light card",
    "the toast says \"saved\", the toast says \"not saved\"",
    "the toast is not above the title, the toast is not below the title"
  })
  void claimsThatOnlySoundOpposedBothPass(String one, String other) {
    assertThat(
            verdictsOn(
                ScriptedJudge.passing("right", .9).judge(cache, "off"), scene(1), one, other))
        .extracting(ClaimVerdict::truth)
        .containsOnly(Truth.TRUE);
  }

  /** The claims on either side are true, so an answer that slips is a false pass. */
  @Test
  void noneOfAThousandCorruptionsTurnsANoIntoAPass() {
    Random random = new Random(16);
    PromptContext context = scene(1);
    Map<Truth, Integer> outcomes = new EnumMap<>(Truth.class);
    for (int trial = 0; trial < 1000; trial++) {
      List<String> replies = new ArrayList<>();
      ScriptedJudge model =
          new ScriptedJudge(
              "damaged",
              claims -> {
                String reply = ScriptedJudge.reply(claims, claim -> claim.contains("true"), .9);
                for (int faults = random.nextInt(3); faults >= 0 && !reply.isEmpty(); faults--) {
                  reply = corrupted(reply, random);
                }
                replies.add(reply);
                return reply;
              });
      Truth truth =
          verdictsOn(
                  model.judge(cache, "off"),
                  context,
                  "a true one",
                  "a wrong one",
                  "another true one")
              .get(1)
              .truth();
      assertThat(truth).as("%s", replies).isNotEqualTo(Truth.TRUE);
      outcomes.merge(truth, 1, Integer::sum);
    }
    assertThat(outcomes.values())
        .as("some are still read, and some are not")
        .hasSize(2)
        .allMatch(count -> count > 30);
  }

  private static String corrupted(String reply, Random random) {
    int from = random.nextInt(reply.length());
    int to = Math.min(reply.length(), from + 1 + random.nextInt(90));
    List<String> junk =
        List.of(
            "\"",
            "}",
            "]",
            "{",
            ",",
            "\\",
            "true",
            "\"passed\":true,",
            "\n```\n",
            "\u0000",
            "1",
            "“");
    List<String> noes =
        List.of(
            "\"false\"",
            "\"FALSE\"",
            "0",
            "null",
            "\"no\"",
            "\"not true\"",
            "[false]",
            "{\"value\":true}",
            "\"\"",
            "1");
    return switch (random.nextInt(10)) {
      case 0 -> reply.substring(0, from);
      case 1 -> reply.substring(0, from) + reply.substring(to);
      case 2 -> reply.substring(0, to) + reply.substring(from);
      case 3 ->
          reply.substring(0, from) + junk.get(random.nextInt(junk.size())) + reply.substring(from);
      case 4 -> reply.replaceFirst("false", noes.get(random.nextInt(noes.size())));
      case 5 ->
          reply.replaceFirst("\"id\":" + (1 + random.nextInt(3)), "\"id\":" + random.nextInt(7));
      case 6 -> "Here you are:\n```json\n" + reply + "\n```";
      case 7 -> reply.replaceFirst("(?<=\"id\":2).*?\"id\":3", "");
      case 8 -> "For example " + reply.replace("false", "true") + ", but in fact " + reply;
      default -> reply.replaceFirst("\"passed\":false", "\"passed\":false,\"passed\":true");
    };
  }
}

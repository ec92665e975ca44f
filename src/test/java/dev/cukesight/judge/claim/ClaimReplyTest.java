package dev.cukesight.judge.claim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.Model;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimReplyTest {
  private static final String NO =
      "{\"id\":1,\"evidence\":\"red {toast}\",\"passed\":false,\"confidence\":0.9}";
  private static final String YES = NO.replace("false", "true");

  @ParameterizedTest
  @ValueSource(strings = {"%s", "```json\n%s\n```", "Here {is} my answer: %s Thank you."})
  void readsAnAnswerAmongOtherText(String wrapping) {
    assertThat(answerIn(wrapping.formatted(results(NO))))
        .contains(new ClaimReply.ClaimAnswer(1, "red {toast}", Optional.of(false), .9));
  }

  @Test
  void falseAsTextIsFalse() {
    assertThat(answerIn(results(NO.replace("false", "\"False\""))).orElseThrow().passed())
        .contains(false);
  }

  @ParameterizedTest
  @MethodSource("unusable")
  void anUnusableReplyIsNoAnswer(String reply) {
    assertThat(answerIn(reply)).isEmpty();
  }

  static Stream<String> unusable() {
    return Stream.of(
        "yes",
        results(""),
        results(NO + "," + YES),
        results(YES) + " or rather " + results(NO),
        results(YES) + " no, wait: {\"results\":[{\"id\":1,\"passed\":fal",
        results(YES.replace("\"id\":1", "\"id\":0") + "," + YES),
        results("{\"id\":1,\"passed\":false,\"passed\":true,\"confidence\":0.9}"),
        results("{\"id\":1,\"passed\":1,\"confidence\":0.9}"),
        results("{\"id\":1,\"confidence\":0.9}"));
  }

  @Property(seed = "7", tries = 1000)
  void noDamageTurnsANoIntoAYes(
      @ForAll @IntRange(max = 90) int at,
      @ForAll @IntRange(max = 20) int lost,
      @ForAll("scraps") String scrap) {
    String reply = results(NO);
    String damaged = StringUtils.left(reply, at) + scrap + StringUtils.substring(reply, at + lost);
    assertThat(answerIn(damaged).filter(ClaimReply.ClaimAnswer::passes)).isEmpty();
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of("", "\"", "{", "}", "]", ",", "1", "null", "\"passed\":true,", "```");
  }

  private static String results(String entries) {
    return "{\"results\":[" + entries + "]}";
  }

  private static Optional<ClaimReply.ClaimAnswer> answerIn(String reply) {
    Model model = new ScriptedJudge("scripted", claims -> reply);
    return ClaimPrompt.ask(model, List.of("it is red"), "", List.of())
        .answer()
        .flatMap(answers -> answers.to(1, 1));
  }
}

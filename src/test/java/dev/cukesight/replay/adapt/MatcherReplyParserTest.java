package dev.cukesight.replay.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.HtmlAttributes;
import dev.cukesight.screen.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatcherReplyParserTest {
  private static final LiveControl CLOSE = button("Close", new Box(300, 40, 40, 40));
  private static final LiveControl LATER = button("Later", new Box(20, 500, 200, 40));
  private static final MatcherReplyParser PARSER =
      new MatcherReplyParser(List.of(CLOSE, LATER), Optional.empty());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"answer":"skip"}                                     | skip
      ```json {"answer":"Insert","control":2} ```           | CLICK Later
      {"answer":"insert","gesture":"scroll","control":0}    | SCROLL
      {"answer":"same","control":1}                         | same Close
      {"answer":"same","control":3}                         | none
      {"reason":"I would skip it","answer":"bro             | none
      Not replay redundancy. This is record redundancy.     | skip
      Not record redundancy, but replay redundancy: 320 60  | CLICK Close
      这是回放冗余 100, 520                                   | CLICK Later
      -1 -1                                                 | skip
      320 60                                                | CLICK Close
      replay redundancy: 5 5                                | none
      I could skip it, but the app is broken.               | broken
      Error 500: the server is busy                         | none
      """)
  void readsJsonOrThePapersProse(String reply, String meaning) {
    assertThat(parse(reply).map(MatcherReplyParserTest::meaningOf).orElse("none"))
        .isEqualTo(meaning);
  }

  @Property(tries = 300, seed = "7")
  void theLastKeywordCountsAndNoKeywordIsNoAnswer(
      @ForAll("prose") String before, @ForAll("prose") String after) {
    assertThat(parse(before + " skip " + after + " broken"))
        .containsInstanceOf(MatcherAdvice.Broken.class);
    assertThat(parse("Well, " + before + after)).isEmpty();
  }

  @Property(tries = 300, seed = "7")
  void aSuggestedControlExists(@ForAll int number) {
    assertThat(parse("{\"answer\":\"same\",\"control\":" + number + "}").isPresent())
        .isEqualTo(number == 1 || number == 2);
  }

  @Provide
  Arbitrary<String> prose() {
    return Arbitraries.strings().withChars("acdfghlotu 0123.,{}:'\n登").ofMaxLength(60);
  }

  private static String meaningOf(MatcherAdvice advice) {
    if (advice instanceof MatcherAdvice.Insert insert) {
      return (insert.action() + " " + insert.control().map(LiveControl::label).orElse("")).strip();
    }
    return advice instanceof MatcherAdvice.Same same
        ? "same " + same.control().label()
        : advice instanceof MatcherAdvice.Skip ? "skip" : "broken";
  }

  private static Optional<MatcherAdvice> parse(String reply) {
    Model model =
        new Model() {
          @Override
          public String name() {
            return "scripted";
          }

          @Override
          public String ask(Prompt prompt) {
            return reply;
          }
        };
    return PARSER.parse(model.ask("", List.of(), MatcherReplyParser.Reply.class));
  }

  private static LiveControl button(String label, Box box) {
    Element element =
        new Element(
            label,
            0,
            -1,
            Role.BUTTON,
            "",
            "",
            "",
            box,
            List.of(),
            Set.of(),
            1,
            0,
            0,
            "",
            HtmlAttributes.NONE);
    return new LiveControl(element, element, Role.BUTTON, label, "");
  }
}

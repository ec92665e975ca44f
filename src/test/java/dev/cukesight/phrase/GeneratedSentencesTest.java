package dev.cukesight.phrase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of the parser, on seeded walks through the phrasebooks themselves. */
@Tag("slow")
class GeneratedSentencesTest {
  private static final Phrasebook ENGLISH = Phrasebook.DEFAULT;
  private static final Phrasebook CHINESE = Phrasebook.of(List.of("我"));
  private static final List<String> QUOTED =
      List.of(
          "Amber", "Birch", "Cedar", "Dahlia", "Elder", "Fern", "Gorse", "Hazel", "Iris", "Juniper",
          "Kale", "Larch");
  private static final int MOST_WORDS = 22;

  private static final class Walk {
    final Phrasebook book;
    final Random random;
    final List<String> words = new ArrayList<>();
    int quotes;

    Walk(Phrasebook book, Random random) {
      this.book = book;
      this.random = random;
    }

    <T> T any(List<T> some) {
      return some.get(random.nextInt(some.size()));
    }

    void rule(String name) {
      switch (name) {
        case "quoted" -> words.add('"' + QUOTED.get(quotes++ % QUOTED.size()) + " Bay\"");
        case "bare", "description" -> {
          if (random.nextInt(4) == 0) {
            words.add(book == CHINESE ? "资料" : "Profile");
          } else {
            rule("quoted");
          }
        }
        case "digits", "decimal" -> words.add("3");
        case "nth" -> words.add("2nd");
        case "chord" -> words.add("ctrl+a");
        case "anyone", "name" -> words.add("ios");
        default -> {
          if (!book.rule(name).isEmpty()) {
            wording(any(book.rule(name)).expression());
          }
        }
      }
    }

    void wording(GrammarExpression expression) {
      if (words.size() > MOST_WORDS) {
        return;
      }
      if (expression instanceof GrammarExpression.Word word) {
        word.tokens().forEach(forms -> words.add(any(forms.stream().sorted().toList())));
      } else if (expression instanceof GrammarExpression.Slot slot) {
        rule(slot.rule());
      } else if (expression instanceof GrammarExpression.Choice choice) {
        wording(any(choice.options()));
      } else {
        ((GrammarExpression.Sequence) expression).items().forEach(this::wording);
      }
    }
  }

  private static List<String> sentences(Phrasebook book, String rule, int count) {
    Random random = new Random(18);
    return Stream.generate(
            () -> {
              Walk walk = new Walk(book, random);
              walk.rule(rule);
              return walk;
            })
        .filter(walk -> walk.words.size() <= MOST_WORDS && walk.quotes <= QUOTED.size())
        .map(walk -> String.join(book == CHINESE ? "" : " ", walk.words))
        .limit(count)
        .toList();
  }

  private static Instruction read(String text, Sentence.Keyword keyword) {
    return SentenceParser.parse(
        Sentence.of(text).after(keyword),
        Optional.of(new PreviousTarget(Target.of("Milk", ElementKind.ANY), true)));
  }

  private static boolean onlyLooks(Instruction instruction) {
    return instruction instanceof Instruction.Assertion
        || instruction instanceof Instruction.Unreadable;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I should %s",
        "the admin must %s",
        "we can %s",
        "she should never %s",
        "I expect to %s",
        "then I should also %s",
        "the new customer can %s",
        "%s and I should see \"Done\""
      })
  void noSentenceWithAModalActs(String frame) {
    assertThat(
            Stream.concat(
                    sentences(ENGLISH, "action", 150).stream(),
                    sentences(ENGLISH, "setup", 40).stream())
                .map(frame::formatted)
                .filter(
                    text ->
                        Stream.of(Sentence.Keyword.values())
                            .anyMatch(keyword -> !onlyLooks(read(text, keyword)))))
        .isEmpty();
  }

  @Test
  void noChineseSentenceWithAModalActs() {
    assertThat(
            sentences(CHINESE, "action", 300).stream()
                .flatMap(text -> Stream.of("我应该" + text, "用户必须" + text))
                .filter(text -> !onlyLooks(read(text, Sentence.Keyword.GIVEN_OR_WHEN))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"I have %s", "I've %s", "the user has %s", "Todd has already %s", "they had %s"})
  void noSentenceInThePerfectActsAfterThen(String frame) {
    assertThat(
            sentences(ENGLISH, "action", 200).stream()
                .map(frame::formatted)
                .filter(text -> !onlyLooks(read(text, Sentence.Keyword.THEN))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"order-to-act", "statement-to-check", "setup"})
  void removingAQuotedWordChangesTheReading(String rule) {
    Sentence.Keyword keyword =
        rule.equals("statement-to-check") ? Sentence.Keyword.THEN : Sentence.Keyword.GIVEN_OR_WHEN;
    List<String> dropped = new ArrayList<>();
    for (Phrasebook book : Phrasebook.all()) {
      for (String text : sentences(book, rule, 250)) {
        Instruction whole = firstTried(read(text, keyword));
        QUOTED.stream()
            .filter(word -> text.contains(word) && !(whole instanceof Instruction.Unreadable))
            .filter(
                word -> whole.equals(firstTried(read(text.replace(word + " Bay", "Bay"), keyword))))
            .forEach(word -> dropped.add(word + " in: " + text));
      }
    }
    assertThat(dropped).isEmpty();
  }

  /** A claim has the whole sentence, so it must not stand in for the check that comes before it. */
  private static Instruction firstTried(Instruction instruction) {
    return instruction instanceof Instruction.CheckOrClaim checkOrClaim
        ? checkOrClaim.check()
        : instruction;
  }
}

package dev.cukesight.glue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VocabularyTest {
  @ParameterizedTest
  @MethodSource("methods")
  void eachPatternMatchesItsStepAndMeansWhatTheParserReads(Method method) {
    AtomicInteger next = new AtomicInteger();
    String text =
        Pattern.compile("\\{string}")
            .matcher(CanonicalStepMatcher.patternOf(method))
            .replaceAll(
                any -> Matcher.quoteReplacement("\"/it's \\\"" + next.incrementAndGet() + "\\\"\""))
            .replace("{word}", "iOS")
            .replace("{}", "a green toast");
    Sentence sentence =
        new Sentence(
            text,
            text.endsWith(":") ? List.of(List.of("a dialog")) : List.of(),
            "",
            Sentence.Keyword.NONE);

    String requoted = CanonicalStepMatcher.requoted(text).orElseThrow();

    assertThat(requoted).isEqualTo(text);
    assertThat(
            SentenceParser.parse(new Sentence(requoted, sentence.table(), "", sentence.keyword())))
        .isEqualTo(SentenceParser.parse(sentence))
        .isNotInstanceOf(Instruction.Unreadable.class);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void theManualListsIt(Method method) throws IOException {
    String manual =
        Files.readString(Path.of("docs/steps.md")).replaceAll("\"[^\"\n]*\"", "{string}");
    assertThat(manual)
        .contains(
            CanonicalStepMatcher.patternOf(method).replace("{word}", "iOS").replace("{}", ""));
  }

  @Test
  void aStringIsReadAsCucumberReadsIt() {
    assertThat(CanonicalStepMatcher.requoted("I type 'it\\'s $1' into 'The \"Note\"'"))
        .contains("I type \"it's $1\" into \"The \\\"Note\\\"\"");
    assertThat(CanonicalStepMatcher.requoted("I click the first row")).isEmpty();
  }

  static Stream<Method> methods() {
    return Stream.of(Vocabulary.class.getMethods());
  }
}

package dev.cukesight.glue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VocabularyTest {
  @ParameterizedTest
  @MethodSource("methods")
  void eachPatternReachesItsMethodAndMeansWhatTheParserReads(Method method) {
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
    List<Method> reached = new ArrayList<>();
    List<Sentence> said = new ArrayList<>();
    Vocabulary steps =
        (Vocabulary)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Vocabulary.class},
                (proxy, called, arguments) -> {
                  reached.add(called);
                  return called.invoke(new VocabularySteps(said::add), arguments);
                });

    assertThat(CanonicalStepMatcher.invoke(sentence, steps)).isTrue();

    assertThat(reached).containsExactly(method);
    assertThat(SentenceParser.parse(said.get(0)))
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

  static Stream<Method> methods() {
    return Stream.of(Vocabulary.class.getMethods());
  }
}

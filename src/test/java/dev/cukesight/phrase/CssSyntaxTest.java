package dev.cukesight.phrase;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CssSyntaxTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#save",
        ".a.b > .c",
        "ul>li",
        "h1",
        "table tr",
        "h1, h2",
        "form .error",
        "a[href$='.pdf' i]",
        "[data-x=\"a)b]\"]",
        "li:nth-child(2n + 1)",
        "tr:has(> td:not(.x, .y))",
        ".md\\:flex",
        "my-card .title",
        "#row-${id}",
        "input:checked + label",
        "li:first-child"
      })
  void isASelector(String css) {
    assertThat(CssSyntax.readsAsASelector(css)).isTrue();
    assertThat(CssSyntax.faultIn(css)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#save[",
        "div >",
        ".a..b",
        "#a,",
        "[x=1 2]",
        "li:not(",
        "li:not(..x)",
        "a:contains('x')",
        "//div[@id='x']",
        "li:first",
        "#a #"
      })
  void isMalformed(String css) {
    assertThat(CssSyntax.readsAsASelector(css)).isTrue();
    assertThat(CssSyntax.faultIn(css)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Apples",
        "#12",
        "report.pdf",
        "Price: 5",
        "Home > Mugs",
        "a mug",
        "> 5",
        "time: 5"
      })
  void isALabel(String text) {
    assertThat(CssSyntax.readsAsASelector(text)).isFalse();
  }

  @Test
  void aStepWithAMalformedSelectorStopsTheRun() {
    assertThat(SentenceParser.parse(Sentence.of("I click \"Save\" in the \"#form[\" element")))
        .isInstanceOfSatisfying(
            Instruction.Unreadable.class, step -> assertThat(step.stopsTheRun()).isTrue());
  }

  @Property(seed = "21", tries = 300)
  void anOpenBracketOrALooseSignSpoilsAnySelector(@ForAll("selectors") String css) {
    assertThat(CssSyntax.faultIn(css)).isEmpty();
    for (String slip : List.of("[", "(", ")", "]", " >", ",", ".", "#")) {
      assertThat(CssSyntax.faultIn(css + slip)).as(css + slip).isPresent();
    }
  }

  @Provide
  Arbitrary<String> selectors() {
    return Arbitraries.of(
            "#a", ".b-c", "[d]", "[e='f, g']", ":hover", ":not(.h)", ":nth-of-type(2)")
        .flatMap(part -> Arbitraries.of("", " ", " > ", "+", ", ", " li").map(join -> join + part))
        .list()
        .ofMaxSize(8)
        .map(parts -> "div" + String.join("", parts));
  }
}

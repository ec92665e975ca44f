package dev.cukesight.phrase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.run.StepExplainer;
import dev.cukesight.screen.Colour;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceParserTest {
  private static final Target GREEN_SUCCESS_TOAST =
      Target.any(ElementKind.TOAST)
          .with(new Appearance.Coloured(Colour.GREEN))
          .with(Appearance.Severity.SUCCESS);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I click \"Save\"",
        "the user clicks on “Save”.",
        "She has tapped 'Save'",
        "press\u00a0‘Save’",
        "I CLICK 「Save」"
      })
  void subjectTenseAndQuotesDoNotMatter(String text) {
    assertThat(parse(text)).isEqualTo(new Action.Click(Target.of("Save", ElementKind.ANY)));
  }

  @Test
  void readsKindsAndScopes() {
    assertThat(parse("I type \"it's 5\" into the \"Note\" field in the \"Billing\" section"))
        .isEqualTo(
            new Action.Type(
                "it's 5",
                Target.of("Note", ElementKind.FIELD)
                    .within(Optional.of(Scope.in(Target.of("Billing", ElementKind.SECTION))))));
    assertThat(
            ((Instruction.CheckOrClaim) parse("I shouldn't see 'Don't panic' in the dialog"))
                .check())
        .isEqualTo(
            new Check.Text(
                Label.quoted("Don't panic"),
                false,
                ScreenOrPage.PAGE,
                Optional.of(Scope.in(Target.any(ElementKind.DIALOG)))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"the open orders look tidy", "search results are shown", "the save button glows"})
  void aNounThatCanBeAVerbStillBeginsAClaim(String text) {
    assertThat(claim(text).text()).isEqualTo(text);
  }

  @Test
  void aLabelMayEndInABackslash() {
    assertThat(parse("I see \"C:\\\""))
        .isEqualTo(new Check.Text(Label.quoted("C:\\"), true, ScreenOrPage.PAGE, Optional.empty()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I see Welcome",
        "\"Cart\" is empty",
        "the address is \"12 Kiln Lane\"",
        "“确定”按钮是绿色的",
        "我看到绿色的提示"
      })
  void whatMayNeedAnEyeKeepsItsWordsAsAClaim(String text) {
    assertThat(claim(text).text()).isEqualTo(text);
  }

  @Test
  void tellsDevicesFromPages() {
    assertThat(parse("I am on iOS")).isEqualTo(new Instruction.UseDevice("ios"));
    assertThat(parse("I am on \"/ios\"")).isEqualTo(new Action.Open("/ios"));
    assertThat(parse("I replay recorded script on iOS"))
        .isEqualTo(new Instruction.Replay("", "ios"));
    assertThat(parse("I replay recorded script \"A\" on Android"))
        .isEqualTo(new Instruction.Replay("A", "android"));
  }

  @Test
  void quotedTextAloneIsACheckAndAnythingMoreIsAClaim() {
    assertThat(parse("the screen shows \"Saved\""))
        .isEqualTo(
            new Check.Text(Label.quoted("Saved"), true, ScreenOrPage.SCREEN, Optional.empty()));
    assertThat(claim("I see \"Saved\" in green").forms()).isEmpty();
    assertThat(claim("the screen shows a green success toast").forms())
        .containsExactly(new MeasurableForm.Count(GREEN_SUCCESS_TOAST, CountRange.atLeast(1)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"三件商品里勾选了两件", "底部的全选已经勾上了", "下载发票按钮是灰色的，看起来不能点", "弹窗里的金额和表单里填的金额一致"})
  void aChineseStatementAfterThenIsNeverCarriedOut(String text) {
    assertThat(SentenceParser.parse(Sentence.of(text).after(Sentence.Keyword.THEN)))
        .isInstanceOf(Instruction.Assertion.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"Milk\" is listed above \"Tea\"",
        "the error \"Too short\" is under the Name field",
        "the Colour field is red",
        "\"Insurance\" is covered",
        "“牛奶”在“茶”的上方"
      })
  void aCheckIsTriedFirstWhereItMayBeMeant(String text) {
    assertThat(SentenceParser.parse(Sentence.of(text)))
        .isInstanceOfSatisfying(
            Instruction.CheckOrClaim.class,
            checkOrClaim -> assertThat(checkOrClaim.claim().forms()).isNotEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "the screen shows a green success toast with a smile",
        "the screen shows a dark green toast",
        "the screen shows no toast and dialog",
        "the screen shows a toast or a dialog",
        "the toast is not green and bold",
        "the large Delete button is red",
        "I do not see a red button anywhere near",
        "the screen shows two toasts and nothing else"
      })
  void measurementAbstainsWhenAWordIsLeftOver(String text) {
    assertThat(claim(text).forms()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I add a mug to the cart",
        "log in as an admin",
        "I see \"\"",
        "I click \"\"",
        "I click it",
        "I enter Settings",
        "I click \"A\" within 5 seconds",
        "I click \"A\" and leave",
        "the screen shows:"
      })
  void whatCannotBeDoneIsNeverPassedOffAsAClaim(String text) {
    assertThat(parse(text)).isInstanceOfAny(Instruction.Unreadable.class, Instruction.Goal.class);
  }

  @Test
  void aStatementAfterWhenIsNotAClaimUnlessItIsInAForm() {
    assertThat(
            SentenceParser.parse(
                new Sentence(
                    "the order is cancelled", List.of(), "", Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOf(Instruction.Goal.class);
    assertThat(
            SentenceParser.parse(
                new Sentence("the toast is green", List.of(), "", Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOf(Instruction.Claims.class);
  }

  @Test
  void aTableOfClaimsMayHaveAHeadingAndEmptyRows() {
    List<List<String>> table =
        List.of(
            List.of("Question"),
            List.of("a green success toast"),
            List.of(" "),
            List.of("the toast is green"));

    Instruction.Claims step =
        (Instruction.Claims)
            SentenceParser.parse(
                new Sentence("the screen shows:", table, "", Sentence.Keyword.THEN));

    assertThat(step.claims())
        .extracting(Claim::text)
        .containsExactly("The screen shows: a green success toast", "the toast is green");
    assertThat(step.claims()).allMatch(claim -> claim.forms().size() == 1);
  }

  @Test
  void aTableIsNeverDropped() {
    List<List<String>> table = List.of(List.of("Mug", "2"));
    assertThat(
            SentenceParser.parse(new Sentence("I see \"Cart\"", table, "", Sentence.Keyword.THEN)))
        .isInstanceOf(Instruction.Unreadable.class);
    Claim claim =
        ((Instruction.Claims)
                SentenceParser.parse(
                    new Sentence("the screen shows a dialog", table, "", Sentence.Keyword.THEN)))
            .claims()
            .get(0);
    assertThat(claim.text()).contains("| Mug | 2 |");
    assertThat(claim.forms()).isEmpty();
  }

  @Test
  void refusesAStepPastTheLimit() {
    assertThat(((Instruction.Unreadable) parse("I see " + "x".repeat(2000))).problem().seen())
        .contains("2000 characters");
  }

  @Property(seed = "3", tries = 300)
  void whateverIsQuotedStaysText(@ForAll("labels") String label) {
    assertThat(parse("I click " + QuotedParts.quote(label)))
        .isEqualTo(new Action.Click(Target.of(label, ElementKind.ANY)));
  }

  @Property(seed = "4", tries = 500)
  void anUnknownWordIsNeverDropped(@ForAll("sentences") String sentence) {
    Instruction instruction = parse(sentence + " \"B\" somewhat quickly");
    assertThat(
            instruction instanceof Instruction.Unreadable
                || StepExplainer.meaningOf(instruction).matches("(?s)Goal.*|.*somewhat quickly.*")
                || (instruction instanceof Instruction.Claims step
                    && step.claims().get(0).forms().isEmpty()))
        .as("%s", instruction)
        .isTrue();
  }

  @Property(seed = "5", tries = 500)
  void everyTextIsReadAsSomething(
      @ForAll @StringLength(max = 60) String noise, @ForAll("sentences") String sentence) {
    assertThat(List.of(parse(noise), parse(sentence), parse(sentence + noise)))
        .doesNotContainNull();
  }

  @Provide
  Arbitrary<String> labels() {
    return Arbitraries.of(
            "\"",
            "'",
            "“",
            "”",
            "\\d",
            "\\\\",
            " and ",
            " in the ",
            "\"0\"",
            "{x}",
            "$1",
            "é",
            "确",
            "a")
        .list()
        .ofMinSize(1)
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> sentences() {
    return Arbitraries.of(
            "I",
            "click",
            "see",
            "not",
            "the screen shows",
            "\"A\"",
            "a",
            "no",
            "2",
            "green",
            "toast",
            "button",
            "is",
            "in the",
            "section",
            "and",
            "above",
            "at the top",
            "Save",
            "点击",
            "按钮",
            "秒内",
            "5",
            "'")
        .list()
        .ofMaxSize(7)
        .map(words -> String.join(" ", words));
  }

  private static Instruction parse(String text) {
    return SentenceParser.parse(Sentence.of(text));
  }

  private static Claim claim(String text) {
    Instruction instruction = parse(text);
    return instruction instanceof Instruction.CheckOrClaim checkOrClaim
        ? checkOrClaim.claim()
        : ((Instruction.Claims) instruction).claims().get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Billing", "Text", "Home", "me"})
  void aPlaceThatACheckHasNoUseForIsNotDropped(String place) {
    String step = "in the \"%s\" section the page title is \"Home\"".formatted(place);
    assertThat(SentenceParser.parse(Sentence.of(step).after(Sentence.Keyword.THEN)))
        .isInstanceOf(Instruction.Claims.class);
  }
}

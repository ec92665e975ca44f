package dev.cukesight.phrase;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Form.Kind;
import dev.cukesight.phrase.Form.Thing;
import dev.cukesight.screen.Colour;
import dev.cukesight.screen.Role;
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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static final Thing GREEN_SUCCESS_TOAST =
      new Thing(Kind.TOAST, "", Optional.of(Colour.GREEN), Optional.of(Form.Mood.SUCCESS));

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
    assertThat(parse(text))
        .isEqualTo(new Instruction.Click(new Target("Save", Optional.empty(), Scope.ANYWHERE)));
  }

  @Test
  void readsKindsAndScopes() {
    assertThat(parse("I type \"it's 5\" into the \"Note\" field in the \"Billing\" section"))
        .isEqualTo(
            new Instruction.Type(
                "it's 5",
                new Target(
                    "Note", Optional.of(Role.FIELD), new Scope(Scope.Region.SECTION, "Billing"))));
    assertThat(parse("I shouldn't see 'Don't panic' in the dialog"))
        .isEqualTo(
            new Instruction.Check(
                "Don't panic", false, Extent.PAGE, new Scope(Scope.Region.DIALOG, "")));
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
        .isEqualTo(new Instruction.Check("C:\\", true, Extent.PAGE, Scope.ANYWHERE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      I click Launch Default Modal            | I click "Launch Default Modal"
      the user presses the Add to cart button | I click the "Add to cart" button
      I type Mei into Name                    | I type "Mei" into "Name"
      I set "id" to 7                         | I type "7" into "id"
      the "Save" button is clicked            | I click the "Save" button
      she hits the Enter key                  | I press Enter
      I scroll down to "Help" and tap it      | I scroll to "Help", then click "Help"
      the Publish button cannot be clicked    | the "Publish" button is disabled
      "Publish" can be clicked                | "Publish" is enabled
      I click Edit in Mei's row               | I click "Edit" in the "Mei" row
      I switch Notifications on               | I tick "Notifications"
      I go to the Security tab                | I click the "Security" tab
      点击张三那一行的删除按钮                    | I click the "删除" button in the "张三" row
      在城市下拉框中选择上海                      | I select "上海" from the "城市" dropdown
      I check "Terms"                         | I tick "Terms"
      点击确定按钮                              | I click the "确定" button
      我在“卡号”输入框中输入“123”                 | I type "123" into the "卡号" field
      用户在对话框中点击Accept按钮                | I click the "Accept" button in the dialog
      输入「茶」并按下回车                        | I type "茶" and press Enter
      我看不到“已完成”。                         | I do not see "已完成"
      “已完成”在5秒内消失                        | "已完成" disappears within five seconds
      “确定”按钮不可用                           | the "确定" button should be disabled
      """)
  void twoWordingsMeanTheSame(String one, String other) {
    assertThat(parse(one))
        .isEqualTo(parse(other))
        .isNotInstanceOfAny(Instruction.Unreadable.class, Instruction.Claims.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I see Welcome",
        "\"Cart\" is empty",
        "the address is \"12 Kiln Lane\"",
        "I see \"A\" and \"B\"",
        "“确定”按钮是绿色的",
        "我看到绿色的提示"
      })
  void whatIsNotExactIsLeftToBeAClaim(String text) {
    assertThat(claim(text).text()).isEqualTo(text);
  }

  @Test
  void tellsDevicesFromPages() {
    assertThat(parse("I am on iOS")).isEqualTo(new Instruction.UseDevice("ios"));
    assertThat(parse("I am on \"/ios\"")).isEqualTo(new Instruction.Open("/ios"));
    assertThat(parse("I replay recorded script on iOS"))
        .isEqualTo(new Instruction.Replay("", "ios"));
    assertThat(parse("I replay recorded script \"A\" on Android"))
        .isEqualTo(new Instruction.Replay("A", "android"));
  }

  @Test
  void quotedTextAloneIsACheckAndAnythingMoreIsAClaim() {
    assertThat(parse("the screen shows \"Saved\""))
        .isEqualTo(new Instruction.Check("Saved", true, Extent.SCREEN, Scope.ANYWHERE));
    assertThat(claim("I see \"Saved\" in green").forms()).isEmpty();
    assertThat(claim("the screen shows a green success toast").forms())
        .containsExactly(
            new Form.Count(GREEN_SUCCESS_TOAST, Optional.empty(), 1, Integer.MAX_VALUE));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "the screen shows a green success toast with a tick",
        "the screen shows a dark green toast",
        "the screen shows no toast and dialog",
        "the screen shows a toast or a dialog",
        "the toast is not green",
        "the Delete button is red",
        "I do not see a red button",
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
        "I click \"Save\" twice",
        "I open \"Settings\"",
        "I see \"\"",
        "I click \"\"",
        "I click it",
        "I enter Settings",
        "I click the bell icon",
        "I click \"A\" within 5 seconds",
        "I click \"A\" and leave",
        "我点击保存按钮两次",
        "the screen shows:"
      })
  void whatCannotBeDoneIsNeverPassedOffAsAClaim(String text) {
    assertThat(parse(text)).isInstanceOf(Instruction.Unreadable.class);
  }

  @Test
  void aStatementAfterWhenIsNotAClaimUnlessItIsInAForm() {
    assertThat(Parser.parse(new Sentence("the order is cancelled", List.of(), "", false)))
        .isInstanceOf(Instruction.Unreadable.class);
    assertThat(Parser.parse(new Sentence("the toast is green", List.of(), "", false)))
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
        (Instruction.Claims) Parser.parse(new Sentence("the screen shows:", table, "", true));

    assertThat(step.claims())
        .extracting(Claim::text)
        .containsExactly("The screen shows: a green success toast", "the toast is green");
    assertThat(step.claims()).allMatch(claim -> claim.forms().size() == 1);
  }

  @Test
  void aTableIsNeverDropped() {
    List<List<String>> table = List.of(List.of("Mug", "2"));
    assertThat(Parser.parse(new Sentence("I see \"Cart\"", table, "", true)))
        .isInstanceOf(Instruction.Unreadable.class);
    Claim claim =
        ((Instruction.Claims)
                Parser.parse(new Sentence("the screen shows a dialog", table, "", true)))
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
    assertThat(parse("I click " + Quotes.quote(label)))
        .isEqualTo(new Instruction.Click(new Target(label, Optional.empty(), Scope.ANYWHERE)));
  }

  @Property(seed = "4", tries = 500)
  void anUnknownWordIsNeverDropped(@ForAll("sentences") String sentence) {
    Instruction instruction = parse(sentence + " \"B\" somewhat quickly");
    assertThat(
            instruction instanceof Instruction.Unreadable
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
    return Parser.parse(Sentence.of(text));
  }

  private static Claim claim(String text) {
    return ((Instruction.Claims) parse(text)).claims().get(0);
  }
}

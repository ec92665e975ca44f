package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Phrasebook.ExampleStep;
import dev.cukesight.run.StepExplainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordingsTest {
  private static final Phrasebook ENGLISH = Phrasebook.DEFAULT;
  private static final List<String> ACTIONS =
      List.of(
          "click/clicks/clicked the «Save» button in the «Bob» row",
          "type/types/typed «it's 5» into «Note»",
          "select/selects/selected «Peru» from the «Country» dropdown",
          "tick/ticks/ticked the checkbox next to «Milk»",
          "open/opens/opened «/cart»",
          "drag/drags/dragged «Milk» above «Tea»",
          "hover/hovers/hovered over the second «Help» link",
          "close/closes/closed the dialog",
          "set/sets/set «Volume» to 7",
          "go/goes/gone to the «Billing» tab",
          "see/sees/seen «Saved» in the «Drafts» section");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      I click Launch Default Modal                     | I click "Launch Default Modal"
      I type Mei into Name                             | I type "Mei" into "Name"
      I type Call me now into Note                     | I type "Call me now" into "Note"
      the "Save" button is clicked                     | I click the "Save" button
      Todd clicks Save                                 | I click "Save"
      she hits the Enter key                           | I press Enter
      I press the down arrow key twice                 | I press ArrowDown and press ArrowDown
      I scroll down to "Help" and tap it               | I scroll to "Help", then click "Help"
      I hover over "Milk" and click Edit in that row   | I hover over "Milk" and click "Edit" in the "Milk" row
      in the dialog, I click OK                        | I click "OK" in the dialog
      I click Edit in Mei's row                        | I click "Edit" in the row for "Mei"
      I search the table for "tea"                     | I search for "tea" in the table
      the dialog does not have the text "Error"        | I do not see "Error" in the dialog
      the page does not contain text "Error"           | I do not see "Error"
      I confirm the dialog                             | I accept the dialog
      于“张三”这一行中点击“删除”                        | I click "删除" in the "张三" row
      I switch Notifications on                        | I tick "Notifications"
      I tick the Email and SMS checkboxes              | I tick the "Email" checkbox and tick the "SMS" checkbox
      I go to the Security tab                         | I click the "Security" tab
      I drag the Volume slider to 70                   | I set the "Volume" slider to 70
      the Publish button cannot be clicked             | the "Publish" button is disabled
      I should not be able to press Publish            | "Publish" is not enabled
      neither "A" nor "B" is checked                   | "A" is unchecked and "B" is unchecked
      Bob's Role is Editor                             | the "Role" of "Bob" is "Editor"
      the cell in row 2 and column Name is "Bob"       | the "Name" column in the second row is "Bob"
      "Tea" comes after "Milk"                         | I see "Milk" and "Tea" in that order
      no dialog is open                                | the dialog is closed
      verify that there are three rows in the table    | the table has 3 rows
      I am redirected to "/login"                      | I should be on "/login"
      输入「茶」并按下回车                               | I type "茶" and press Enter
      用户在对话框中点击Accept按钮                       | I click the "Accept" button in the dialog
      “张三”不在表格中                                  | I do not see "张三" in the table
      """)
  void twoWordingsMeanTheSame(String one, String other) {
    assertThat(meaning(one)).matches("(Action|Check): .*").isEqualTo(meaning(other));
  }

  @Test
  void everyExampleInTheManualIsReadAsItsOwnLine() {
    for (ExampleStep example : ENGLISH.examples()) {
      List<List<String>> table =
          example.sentence().endsWith(":")
              ? List.of(
                  example.sentence().startsWith("I fill in the")
                      ? List.of("Name", "Mei")
                      : List.of("Milk"))
              : List.of();
      Instruction instruction =
          SentenceParser.parse(new Sentence(example.sentence(), table, "", Sentence.Keyword.NONE));
      assertThat(instruction)
          .as(example.sentence())
          .isNotInstanceOfAny(
              Instruction.Unreadable.class, Instruction.Goal.class, Instruction.Claims.class);
      assertThat(instruction instanceof Instruction.Assertion)
          .as(example.sentence())
          .isEqualTo(
              example.file().equals("checks") && !example.sentence().startsWith("I fill in the"));
    }
  }

  @Test
  void everyExampleInAnotherLanguageMeansItsEnglish() {
    assertThat(Phrasebook.all().stream().skip(1).flatMap(book -> book.examples().stream()))
        .isNotEmpty()
        .allSatisfy(
            example ->
                assertThat(meaning(example.sentence())).isEqualTo(meaning(example.meaning())));
  }

  @Test
  void theManualListsTheSameVocabularyAsTheCommand() throws IOException {
    assertThat(Files.readString(Path.of("docs/steps.md")))
        .as("paste the output of bin/cukesight steps into docs/steps.md")
        .contains(StepCatalogue.markdown());
  }

  @Test
  void beingOnAPageIsCheckedAfterThenAndOpenedAfterGiven() {
    Sentence sentence = Sentence.of("I am on \"/cart\"");
    assertThat(SentenceParser.parse(sentence.after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isEqualTo(new Action.Open("/cart"));
    assertThat(SentenceParser.parse(sentence.after(Sentence.Keyword.THEN)))
        .isEqualTo(new Check.OnPage(Label.quoted("/cart"), true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Save opens Settings",
        "the Save button opens \"Settings\"",
        "the link clicks through"
      })
  void aStatementAboutAControlIsNeverDone(String text) {
    assertThat(SentenceParser.parse(Sentence.of(text).after(Sentence.Keyword.THEN)))
        .isInstanceOf(Instruction.Claims.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"cv.pdf\" is uploaded",
        "the form is submitted",
        "the Name field is cleared",
        "\"Mei\" is entered in \"Name\"",
        "\"Name\" is filled with \"Mei\"",
        "\"Peru\" is chosen from \"Country\"",
        "the dialog is dismissed",
        "\"/api/cart\" returns 404",
        "\"/api/cart\" is unreachable"
      })
  void anOutcomeIsBroughtAboutAfterWhenAndNeverAfterThen(String text) {
    assertThat(SentenceParser.parse(Sentence.of(text).after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOfAny(Action.class, SetupStep.class);
    assertThat(SentenceParser.parse(Sentence.of(text).after(Sentence.Keyword.THEN)))
        .isInstanceOf(Instruction.Assertion.class);
  }

  @Test
  void aResponseWithABodyIsNotStubbedAfterThen() {
    Sentence step = new Sentence("\"/api/cart\" returns", List.of(), "[]", Sentence.Keyword.THEN);
    assertThat(SentenceParser.parse(step)).isInstanceOf(Instruction.Assertion.class);
    assertThat(SentenceParser.parse(step.after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isEqualTo(new SetupStep.StubResponse("", "/api/cart", 200, "[]"));
  }

  @Property(seed = "6", tries = 400)
  void subjectTenseQuotesAndCaseNeverChangeTheMeaning(
      @ForAll @IntRange(max = 10) int which,
      @ForAll("subjects") String subject,
      @ForAll("quotes") String quotes,
      @ForAll("spacings") String space,
      @ForAll boolean shouted) {
    String[] parts = ACTIONS.get(which).split(" ", 2);
    String[] verbs = parts[0].split("/", -1);
    String verb =
        verbs[subject.matches(".*(has|have|'ve) ") ? 2 : subject.matches("I |we |") ? 0 : 1];
    QuotedParts varied = QuotedParts.in((subject + verb + " " + parts[1]).replaceAll("[«»]", "\""));
    String skeleton =
        (shouted ? varied.skeleton().toUpperCase(Locale.ROOT) : varied.skeleton())
            .replace(" ", space);
    String text =
        Pattern.compile("\"(\\d)\"")
            .matcher(skeleton)
            .replaceAll(
                place ->
                    quotes.charAt(0)
                        + varied.literals().get(Integer.parseInt(place.group(1)))
                        + quotes.charAt(1));
    assertThat(meaning(text))
        .isEqualTo(meaning("I " + verbs[0] + " " + parts[1].replaceAll("[«»]", "\"")))
        .matches("(Action|Check): .*");
  }

  @Property(seed = "7", tries = 1500)
  void noSentenceCrashesTheParser(
      @ForAll("jumbles") String text,
      @ForAll Sentence.Keyword keyword,
      @ForAll @IntRange(max = 2) int columns) {
    List<List<String>> table =
        columns == 0 ? List.of() : List.of(Collections.nCopies(columns, "cell"));
    Optional<PreviousTarget> mention =
        Optional.of(new PreviousTarget(Target.of("Milk", ElementKind.ANY), columns == 1));
    assertThat(
            StepExplainer.meaningOf(
                SentenceParser.parse(new Sentence(text, table, "", keyword), mention)))
        .isNotBlank();
  }

  /** A parser that tried every split would not end on these. */
  @ParameterizedTest
  @ValueSource(
      strings = {"Row in ", "A and ", "the ", "Bob's ", "的按钮", "\"", "'a ", "button of the first "})
  void longRepetitionsEnd(String piece) {
    for (int times : List.of(19, 38, 1900 / piece.length())) {
      assertThat(
              StepExplainer.meaningOf(
                  SentenceParser.parse(Sentence.of("I click " + piece.repeat(times) + "Save"))))
          .isNotBlank();
    }
  }

  @Provide
  Arbitrary<String> subjects() {
    return Arbitraries.of(
        "I ",
        "we ",
        "",
        "she ",
        "the user ",
        "User ",
        "the admin ",
        "I have ",
        "I've ",
        "the user has ");
  }

  @Provide
  Arbitrary<String> quotes() {
    return Arbitraries.of("\"\"", "''", "“”", "‘’", "「」");
  }

  @Provide
  Arbitrary<String> spacings() {
    return Arbitraries.of(" ", "  ", "\t", "\u00a0");
  }

  /** The manual's own examples, cut up and joined again, so that most of each is grammar. */
  @Provide
  Arbitrary<String> jumbles() {
    List<String> sentences =
        Phrasebook.all().stream()
            .flatMap(book -> book.examples().stream())
            .map(ExampleStep::sentence)
            .toList();
    Arbitrary<String> noise =
        Arbitraries.of(
            "",
            "",
            "",
            " ",
            " not ",
            " it ",
            " \"\" ",
            " 0 ",
            " 999999 ",
            " each ",
            " and ",
            " that row ",
            "'s ",
            " no ",
            "的",
            "\u200b",
            " 😀 ");
    return Combinators.combine(
            Arbitraries.of(sentences),
            Arbitraries.of(sentences),
            Arbitraries.integers().between(0, 8),
            Arbitraries.integers().between(0, 8),
            noise)
        .as(
            (one, other, head, tail, between) ->
                Stream.of(one.split(" ")).limit(head + 1L).collect(joining(" "))
                    + between
                    + " "
                    + Stream.of(other.split(" ")).skip(tail).collect(joining(" ")));
  }

  private static String meaning(String text) {
    return StepExplainer.meaningOf(SentenceParser.parse(Sentence.of(text)));
  }
}

package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a goal with no model. */
class GoalShortcutTest {
  private static final String FORM =
      Pages.LOG + "<input placeholder=Name><button onclick='say(`Hello`)'>Enter</button>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I ask the shop for all its books",
        "I check what notifications I have",
        "我去看看成功的提示页长什么样",
        "I get in",
        "I put Milk and Bread on my list"
      })
  void whatAPersonDoesAfterWhenIsAGoalThoughItHasWordsOfACheck(String text) {
    assertThat(SentenceParser.parse(Sentence.of(text).after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOf(Instruction.Goal.class);
  }

  @Test
  void aGoalNeedsACheckAfterItAndElseNamesTheNearestSteps() {
    assertThat(
            new Rig()
                .on(FORM, "I clik \"Enter\"")
                .endedAt("I clik \"Enter\"", UNDECIDED, "needs a check", "I click \"Save\"")
                .message()
                .lines()
                .dropWhile(line -> !line.contains("nearest")))
        .hasSize(4);
    new Rig()
        .on(FORM, "I get in", "I see \"Hello\"")
        .endedAt("I get in", UNDECIDED, "no model is named", "nearest steps");
  }

  @Test
  void withNoModelAGoalThatNamesAButtonIsAClickButNeverAnUnansweredQuestion() {
    String page =
        "<ul><li>Milk <button onclick='parentNode.remove()'>Archive</button> <button onclick='d.showModal()'>Delete</button><li>Tea <button onclick='parentNode.remove()'>Archive</button></ul><dialog id=d>Sure? <button>Yes</button></dialog>";
    String delete = "I delete Milk";
    new Rig()
        .on(
            page,
            "the user archives the Tea task",
            "the list shows:\nMilk",
            delete,
            "I do not see \"Milk\"")
        .endedAt(delete, UNDECIDED, "led to a dialog");
    new Rig().on(page, delete, "I see \"Sure?\"").endedAt(delete, UNDECIDED, "led to a dialog");
    new Rig().on(page, delete, "I see \"Sure?\"", "I click Yes").passed();
  }
}

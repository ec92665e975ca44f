package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The endpoint is scripted: these prove what is done with a plan, not that a model makes a good
 * one.
 */
class GoalsTest {
  private static final String FORM =
      Pages.LOG
          + "<input placeholder=Name id=n><input placeholder=Password type=password><button onclick='say(`Hello ${n.value}`)'>Enter</button>";

  /** Gives the steps at the first call for a goal, and calls it done after. */
  private static Endpoint planning(Function<Endpoint.Request, List<String>> steps) {
    return new Endpoint(
        request -> {
          ObjectNode move = Endpoint.JSON.createObjectNode().put("reason", "so it is");
          boolean first = request.text().contains("Steps so far: none");
          move.put(
              "answer", first ? "act" : request.text().contains("NOT done") ? "unsure" : "done");
          (first ? steps.apply(request) : List.<String>of()).forEach(move.putArray("steps")::add);
          return Endpoint.completion(move.toString(), "stop");
        });
  }

  @Test
  void aPlanFromAPassingScenarioIsSavedAsStepsAndReusedWithNoModel(@TempDir Path folder)
      throws IOException {
    String open = "I open \"" + Rig.SITE.page(FORM) + "\"";
    String goal = "I introduce myself as \"${unique}\"";
    try (Endpoint model =
        planning(
            request ->
                List.of(
                    "I type \""
                        + request.text().replaceAll("(?s).*as \\\\\"(\\w+).*", "$1")
                        + "\" into \"Name\"",
                    "I click \"Enter\""))) {
      new Rig()
          .in(folder)
          .withModel(model.url())
          .run(open, goal, "I see \"Goodbye\"")
          .endedAt("I see \"Goodbye\"", FAILED);
      assertThat(folder.resolve("cache")).doesNotExist();
      new Rig()
          .in(folder)
          .withModel(model.url())
          .run(open, goal, "I see \"Hello ${unique}\"")
          .passed();
    }
    try (Stream<Path> plans = Files.list(folder.resolve("cache/plans"))) {
      assertThat(Files.readString(plans.findFirst().orElseThrow()))
          .contains("\"formatVersion\" : 1", "I type \\\"${unique}\\\" into \\\"Name\\\"");
    }
    assertThat(new Rig().in(folder).run(open, goal, "I see \"Hello ${unique}\"").passed().notes())
        .contains("saved plan");
  }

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
    assertThat(Parser.parse(Sentence.of(text).after(Sentence.Keyword.GIVEN_OR_WHEN)))
        .isInstanceOf(Instruction.Goal.class);
  }

  @Test
  void aPlanServesAGoalInOtherLettersOnlyIfItsValuesStayTheSame(@TempDir Path folder) {
    Notebook notebook = new Notebook(new CacheSettings(folder, true, true, false), exhibit -> {});
    Function<String, Notebook.SavedPlan> planFor =
        name ->
            new Notebook.SavedPlan(
                "I log in as " + name,
                "the web",
                "/",
                List.of("I type \"" + name + "\" into \"Name\""));
    notebook.keep(planFor.apply("mei"));
    notebook.save();
    assertThat(notebook.plan("I Log In as mei", "the web", "/")).contains(planFor.apply("mei"));
    assertThat(notebook.plan("I log in as MEI", "the web", "/")).isEmpty();

    notebook.keep(planFor.apply("MEI"));
    notebook.save();
    assertThat(notebook.plan("I log in as MEI", "the web", "/")).contains(planFor.apply("MEI"));
    assertThat(notebook.plan("I log in as mei", "the web", "/")).contains(planFor.apply("mei"));
  }

  @Test
  void filesOfFormatVersion1KeepOpening() {
    Notebook notebook =
        new Notebook(
            new CacheSettings(Path.of("src/test/resources/cache/version_1"), true, false, false),
            exhibit -> {});
    assertThat(notebook.plan("I log in as an admin", "the web", "/"))
        .contains(
            new Notebook.SavedPlan(
                "I log in as an admin",
                "the web",
                "/",
                List.of("I type \"admin\" into \"Name\"", "I click \"Enter\"")));
    assertThat(notebook.choice("click the red button", "0123"))
        .contains(new Notebook.SavedChoice("click the red button", "0123", 2, "it is red"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I open \"/elsewhere\"",
        "I type \"${secret:KEY}\" into \"Name\"",
        "I attach \"pom.xml\"",
        "I send a POST request to \"/x\"",
        "I do the rest"
      })
  void aPlanMayOnlyTouchTheScreen(String step) {
    try (Endpoint model = planning(request -> List.of(step))) {
      new Rig()
          .withVariable("KEY", "hush")
          .withModel(model.url())
          .on(FORM, "I get in", "I see \"Hello\"")
          .endedAt("I get in", UNDECIDED, "not one of the permitted steps");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I type \"hunter2\" into \"Password\"",
        "I set \"Password\" to \"hunter2\"",
        "I type hunter2 into Password"
      })
  void aPasswordThatTheFeatureLacksIsNotWrittenDown(String step, @TempDir Path folder) {
    try (Endpoint model = planning(request -> List.of(step, "I click \"Enter\""))) {
      assertThat(
              new Rig()
                  .in(folder)
                  .withModel(model.url())
                  .on(FORM, "I get in with my Password", "I see \"Hello\"")
                  .passed()
                  .notes())
          .doesNotContain("hunter2");
    }
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void aModelThatNeverFinishesIsStopped() {
    try (Endpoint model =
        Endpoint.saying(
            "{\"reason\":\"again\",\"answer\":\"act\",\"steps\":[\"I press Tab 30 times\"]}")) {
      new Rig()
          .withModel(model.url())
          .on(FORM, "I get in", "I see \"Hello\"")
          .endedAt("I get in", UNDECIDED, "25 actions");
    }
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

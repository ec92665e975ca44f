package dev.cukesight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InteractiveStepsTest {
  private static final String PAGE =
      Pages.GROWING_LOG
          + "<button onclick='say(`Shelved`)'>Shelve</button><button onclick='log.innerText = ``'>Fold</button>";

  @TempDir Path folder;
  private final String open = "I open \"" + Rig.SITE.page(PAGE) + "\"";

  /** Runs the steps, and types a sentence wherever they pause. */
  private static void run(Rig rig, String typed, String... steps) {
    rig.drive(
        rig.planOf(List.of(steps)),
        run -> {
          run.onBreakpoint(
              () -> {
                try (InteractiveSteps prompt = run.interact(attachment -> {})) {
                  prompt.stopSaving();
                  prompt.plan(List.of(Sentence.of(typed)), true).get(0).perform();
                }
              });
          for (int step = 0; step < steps.length; step++) {
            run.advanceTo(step);
            run.perform();
          }
          run.finish();
        });
  }

  @Test
  void gesturesThatAPersonHasMadeGoodAreNotSaved() {
    try (Endpoint model =
        new Endpoint(request -> Gestures.act(request, "click | button \"Fold\""))) {
      Rig rig = new Rig().in(folder).withModel(model.url());

      run(rig, "I click \"Shelve\"", open, "When I put it aside", "I pause", "I see \"Shelved\"");

      assertThat(model.requests).isNotEmpty();
    }
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void aCheckAfterAPauseSeesThePageAsThePersonLeftIt() {
    assertThatThrownBy(
            () ->
                run(
                    new Rig(),
                    "I click \"Fold\"",
                    open,
                    "I click \"Shelve\"",
                    "Then the screen shows the text \"Shelved\"",
                    "Then I pause",
                    "Then I see \"Shelved\""))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("Expected to see \"Shelved\"");
  }

  @Test
  void theScenarioGoesOnInItsOwnPersonsBrowser() {
    String opens = open.replace("I open", " opens");

    run(
        new Rig(),
        "Bob clicks \"Fold\"",
        "When Bob" + opens,
        "When Alice" + opens,
        "When Alice clicks \"Shelve\"",
        "When the user pauses",
        "Then she sees \"Shelved\"");
  }

  @ParameterizedTest
  @CsvSource({
    "I pause, true",
    "我暂停, true",
    "I pause for 2 seconds, false",
    "I pause a moment, false",
    "I wait, false",
    "I pause the video, false",
    "the video pauses, false"
  })
  void onlyABarePauseStopsForAPerson(String step, boolean pauses) {
    for (String keyword : List.of("When ", "Then ")) {
      assertThat(StepExplainer.pauses(new Rig().planOf(List.of(keyword + step)), new TeamSteps()))
          .isEqualTo(pauses);
    }
  }
}

package dev.cukesight.device.playwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.support.Processes;
import dev.cukesight.support.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With -Dfaults=true, each step in turn is the first to meet the loss. */
@Tag("slow")
class BrowserLossTest {
  private static final String OPEN =
      "I open \""
          + Rig.SITE.page(
              "<title>Shop</title><p>Hello</p><label>Name <input></label><button>Save</button>")
          + "\"";

  /** Each of these steps would pass if the browser were alive. */
  private static final List<String> STEPS =
      List.of(
          "there are no console errors",
          "the URL contains \"page\"",
          "the response status is 200",
          "the page title is \"Shop\"",
          "I see \"Hello\"",
          "I do not see \"Goodbye\"",
          "the screen is light",
          "I click \"Save\"",
          "I type \"Mei\" into \"Name\"",
          OPEN,
          "I reload the page",
          "I wait 1 second",
          "requests to \"/api\" return status 503",
          "I set the clock to \"2030-03-31 09:30\"",
          "I send a GET request to " + OPEN.substring("I open ".length()));

  @ParameterizedTest
  @ValueSource(strings = {"browser", "driver"})
  void noStepPassesOrBlamesTheAppOnceItIsKilledAndTheNextScenarioRuns(String victim) {
    try (KillableBrowsers own = new KillableBrowsers(new Rig().with("timeout", "3s"))) {
      for (int first = 0; first < (Boolean.getBoolean("faults") ? STEPS.size() : 1); first++) {
        List<String> steps = STEPS.subList(first, STEPS.size());
        own.rig
            .run(
                scenario -> {
                  List<ProcessHandle> browser = kill(own, victim);
                  steps.forEach(
                      step ->
                          assertThatThrownBy(
                                  () -> scenario.performFromJava(Sentence.of(step)), step)
                              .as(step)
                              .isInstanceOf(StepUndecided.class)
                              .hasMessageContaining("Lost touch with the browser"));
                  Processes.assertAllEnd(browser);
                },
                OPEN)
            .passed();
      }
      own.rig.run(OPEN, "I see \"Hello\"").passed();
      assertThat(own.drivers()).hasSize(1);
    }
  }

  @Test
  void threadsThatComeAndGoShareOneBrowserWhichIsReplacedIfItDiesBetweenThem() {
    try (KillableBrowsers own = new KillableBrowsers(new Rig().with("timeout", "3s"))) {
      for (int thread = 0; thread < 3; thread++) {
        if (thread == 2) {
          kill(own, "browser");
        }
        CompletableFuture.supplyAsync(() -> own.rig.run(OPEN), work -> new Thread(work).start())
            .join()
            .passed();
        assertThat(own.drivers()).hasSize(1);
      }
    }
  }

  /** Returns the browser's processes. */
  private static List<ProcessHandle> kill(KillableBrowsers own, String victim) {
    ProcessHandle driver = own.drivers().get(0);
    List<ProcessHandle> browser = driver.descendants().toList();
    List<ProcessHandle> killed =
        victim.equals("driver") ? List.of(driver) : driver.children().toList();
    killed.forEach(ProcessHandle::destroyForcibly);
    Processes.assertAllEnd(killed);
    return browser;
  }
}

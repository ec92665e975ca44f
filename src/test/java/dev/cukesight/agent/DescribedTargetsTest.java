package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The endpoint is scripted: these prove what is done with an answer, not that a model gives the
 * right one.
 */
class DescribedTargetsTest {
  private static final String BUTTONS =
      Pages.LOG
          + "<button style='background:red' onclick='say(`Stopped`)'>A</button><button style='background:lime' onclick='say(`Started`)'>B</button>";
  private static final String STEP = "I click the red button";

  private static Site.Reply choice(String answer, int number) {
    return Endpoint.completion(
        "{\"reason\":\"it is red\",\"answer\":\"%s\",\"number\":%d,\"confidence\":0.9}"
            .formatted(answer, number),
        "stop");
  }

  @Test
  void aWrongChoiceIsAskedAgainAndARightOneIsKept(@TempDir Path folder) {
    AtomicInteger number = new AtomicInteger(2);
    try (Endpoint model = new Endpoint(request -> choice("one", number.get()))) {
      Rig rig = new Rig().in(folder).withModel(model.url());
      rig.on(BUTTONS, STEP, "I see \"Stopped\"").endedAt("I see \"Stopped\"", FAILED);
      assertThat(folder.resolve("cache")).doesNotExist();
      number.set(1);
      rig.on(BUTTONS, STEP, "I see \"Stopped\"").passed();
      assertThat(model.requests).hasSize(2);
      assertThat(model.requests.get(0).text())
          .contains("1. button \"A\"", "2. button \"B\"", "click the red button");
      assertThat(rig.on(BUTTONS, STEP, "I see \"Stopped\"").passed().notes())
          .contains("earlier run");
      assertThat(model.requests).hasSize(2);
      rig.on(BUTTONS.replace("red", "blue"), STEP);
      assertThat(model.requests).hasSize(3);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "none, 0, FAILED",
    "unsure, 0, UNDECIDED",
    "one, 3, UNDECIDED",
    "one, 0, UNDECIDED",
    "yes, 1, UNDECIDED"
  })
  void onlyACandidateIsEverClicked(String answer, int number, Outcome outcome) {
    try (Endpoint model = new Endpoint(request -> choice(answer, number))) {
      new Rig().withModel(model.url()).on(BUTTONS, STEP).endedAt(STEP, outcome);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"I click \"C\"", "I click Cancel", "I click the red \"Delete\" button"})
  void aLabelThatIsAbsentIsNeverPutToTheModel(String step) {
    try (Endpoint model = new Endpoint(request -> choice("one", 1))) {
      new Rig().withModel(model.url()).on(BUTTONS, step).endedAt(step, FAILED);
      assertThat(model.requests).isEmpty();
    }
  }

  @Test
  void aBannerThatTurnsWhileTheModelChoosesIsNotClicked() {
    String banner =
        Pages.LOG
            + "<button id=b style='width:200px' onclick='say(`Got ${b.textContent}`)'>Offer 0</button><script>let n = 0; setInterval(() => b.textContent = `Offer ${++n}`, 1000)</script>";
    try (Endpoint slow =
        new Endpoint(
            request -> {
              Thread.sleep(1500);
              return choice("one", 1);
            })) {
      String step = "I click the banner with the opening offer";
      new Rig()
          .withModel(slow.url())
          .on(banner, step)
          .endedAt(step, UNDECIDED, "changed each time");
    }
  }

  @Test
  void norOneThatTurnsAtTheLastMoment() {
    String banner =
        "<button style='width:200px' onmousemove='textContent = `Offer ${Math.random()}`' onclick='fetch(`/clicked`)'>Offer</button>";
    AtomicInteger clicks = new AtomicInteger();
    Rig.SITE.serve(
        "/clicked",
        request -> new Site.Reply(200, "text/plain", String.valueOf(clicks.incrementAndGet())));
    try (Endpoint model = new Endpoint(request -> choice("one", 1))) {
      String step = "I click the opening offer";
      new Rig().withModel(model.url()).on(banner, step).endedAt(step, UNDECIDED);
    }
    assertThat(clicks).hasValue(0);
  }
}

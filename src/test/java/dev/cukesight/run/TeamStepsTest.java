package dev.cukesight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeamStepsTest {
  private static final String STEPS =
      """
      \uFEFFFeature: Our steps\r
        scenario: I greet "<name>"\r
          When I type "<name>" into "Name"\r
          And I click "Greet"\r
          Then I see "Hello <name>"\r
        Scenario: I greet <name> politely\r
          When I greet "Dr <name>"\r
        Scenario: 问候<name>\r
          When I greet <name>\r
        Scenario: I go round\r
          When I go round\r
        Scenario: I wipe it\r
          When I click "Wipe"\r
      """;
  private static final String PAGE =
      Pages.LOG
          + "<input placeholder=Name id=n><button onclick='say(`Hello ${n.value.slice(0,"
          + " 40)}`)'>Greet</button><button onclick='say(confirm(`Sure?`))'>Wipe</button>";

  @TempDir private Path folder;

  @BeforeEach
  void defineSteps() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("steps")).resolve("ours.steps"), STEPS);
  }

  @Test
  void runsTheInnerStepsWithTheirValuesAsText() {
    new Rig()
        .in(folder)
        .on(
            PAGE,
            "the user greets “Mei”",
            "I greet Li Na politely",
            "I see \"Hello Dr Li Na\"",
            "问候张三",
            "I see \"Hello 张三\"",
            "I greet 'x\" into \"y $1\\'",
            "I wipe it",
            "I accept the alert",
            "I see \"true\"")
        .passed();
  }

  @Test
  void aParameterThatNothingFillsIsUndecided() throws IOException {
    Files.writeString(
        folder.resolve("more.steps"),
        "Feature: F\nScenario: there is no \"<word>\"\nThen I do not see \"<wrod>\"");
    String step = "there is no \"Greet\"";
    new Rig()
        .in(folder)
        .on(PAGE, step)
        .endedAt(step, Outcome.UNDECIDED, "more.steps:3: Nothing fills <wrod>");
  }

  @Test
  void aFailureNamesItsInnerStep() {
    String step = "I greet \"" + "n".repeat(41) + "\"";
    new Rig()
        .in(folder)
        .on(PAGE.replace("id=n", "id=n hidden"), step)
        .endedAt(step, Outcome.FAILED, "inner step: I type");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"I gret \"Mei\"|Did you mean: I greet", "I go round|uses itself"})
  void refusesASlipAndALoop(String step, String message) {
    new Rig()
        .in(folder)
        .on(PAGE, step, "I see \"Ready\"")
        .endedAt(step, Outcome.UNDECIDED, message);
  }

  @Test
  void aSessionIsTakenUpForAsLongAsItsCheckHolds() throws IOException {
    AtomicInteger signIns = new AtomicInteger();
    AtomicInteger valid = new AtomicInteger(1);
    try (Site app = new Site()) {
      app.serve(
          "/in",
          request -> {
            request.getResponseHeaders().add("Set-Cookie", "id=" + signIns.incrementAndGet());
            return new Site.Reply(
                200,
                "text/html",
                "<script>localStorage.a = sessionStorage.b = 'Mei'; location = '/'</script>");
          });
      app.serve(
          "/",
          request ->
              new Site.Reply(
                  200,
                  "text/html",
                  ("id=" + valid).equals(request.getRequestHeaders().getFirst("Cookie"))
                      ? "<script>document.write(`Hi ${localStorage.a}"
                          + " ${sessionStorage.b}`)</script>"
                      : "<a href=/in>Sign in</a>"));
      Files.writeString(
          folder.resolve("session.steps"),
          "Feature: s\n@session\nScenario: I am signed in\nWhen I click \"Sign in\"\nThen I see \"Hi Mei Mei\"");
      Rig rig = new Rig().in(folder).with("base-url", app.url());
      rig.run("I am signed in").passed();
      rig.run("I am signed in").passed();
      assertThat(signIns).hasValue(1);
      rig.run("I see \"Sign in\"").passed();
      valid.set(2);
      rig.run("I am signed in").passed();
      assertThat(signIns).hasValue(2);
    }
  }
}

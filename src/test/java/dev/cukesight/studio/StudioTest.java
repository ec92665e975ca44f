package dev.cukesight.studio;

import static dev.cukesight.studio.StudioCommand.Interaction.CHECK;
import static dev.cukesight.studio.StudioCommand.Interaction.TAP;
import static dev.cukesight.studio.StudioPageState.Mark.FAILED;
import static dev.cukesight.studio.StudioPageState.Mark.NOT_RUN;
import static dev.cukesight.studio.StudioPageState.Mark.PASSED;
import static dev.cukesight.studio.StudioPageState.Mark.UNPROVED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.draft.PasswordVariables;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The feature, the recording and the device stay in sync, and no work is lost or overwritten. */
@Tag("slow")
class StudioTest {
  private static final String COUNTER =
      """
      <p id=out>Count 0</p><script>n = 0; add = () => out.textContent = 'Count ' + ++n</script>
      <button onclick='add()'>More</button> <button onclick='if (confirm("Sure?")) out.textContent = "Wiped"'>Wipe</button>
      <select aria-label=Size><option>Small<option>Large</select> <input type=password aria-label=Key>
      """;

  private final AtomicInteger visits = new AtomicInteger();
  private final AtomicBoolean isDown = new AtomicBoolean();
  @TempDir Path folder;
  @AutoClose private final DemoShop demo = new DemoShop(List.of());

  private Path feature() {
    return folder.resolve("journey.feature");
  }

  private Rig.Result replay() {
    return new Rig()
        .with("recordings", folder.resolve("recordings").toString())
        .run("I replay recorded script \"journey\" on web");
  }

  /** Counts its visits, and so the runs of a scenario. */
  private String counter(String path) {
    return Rig.SITE.serve(
        path,
        request -> {
          visits.incrementAndGet();
          return new Site.Reply(isDown.get() ? 503 : 200, "text/html", COUNTER);
        });
  }

  @Test
  void noStepIsRunAgainOrDeletedUnasked() throws IOException {
    try (StudioClient client = StudioClient.on(new Rig(), folder, counter("/unasked/"))) {
      client.tap("More");
      for (String unfit :
          List.of(
              "I stop recording",
              "I am on iOS",
              "I conquer the world",
              "I set the clock to \"2030-03-31 09:30\"",
              "I type \"hunter2\" into \"Key\"",
              "I see \"a\"\nAnd I see \"b\"")) {
        assertThat(client.send(new StudioCommand.Say(unfit)).problem()).as(unfit).isTrue();
      }
      assertThat(client.page().script().notice().text()).isEmpty();
      assertThat(client.send(new StudioCommand.Say("I click \"More\" and click \"Less\"")).text())
          .contains("Less");
      assertThat(client.page().script().notice().text()).contains("not as these steps");
      client.check("Count 2");
      client.tap("More");
      client.undo();
      StudioClient.done(
          client.send(
              new StudioCommand.Edit(3, "I should see \"Count 2\"", "I should see \"Count 1\"")));
      client.choose(client.touch("Size", TAP), "Large");
      StudioPageState.Reply removed = client.send(new StudioCommand.Remove(2, "I click \"More\""));
      assertThat(client.steps()).hasSize(2);
      client.choose(removed, "Put it back");
      assertThat(client.marks()).containsExactly(PASSED, PASSED, UNPROVED, UNPROVED);
      assertThat(client.send(StudioClient.SAVE).text()).contains("have not passed as they stand");
      assertThat(visits).hasValue(1);

      isDown.set(true);
      assertThat(client.press(ButtonName.RUN_AGAIN).text()).contains("Step 1", "503");
      assertThat(client.marks()).containsExactly(FAILED, NOT_RUN, NOT_RUN, NOT_RUN);
      assertThat(folder.resolve("journey.feature.draft")).content().contains("Large");
      isDown.set(false);
      StudioClient.done(client.choose(client.page().script().notice(), "Run from the start"));

      StudioClient.done(
          client.choose(client.touch("Wipe", TAP), "Run from the start, and accept the alert"));
      client.check("Wiped");
      assertThat(client.steps())
          .containsExactly(
              "I click \"More\"",
              "I should see \"Count 1\"",
              "I select \"Large\" from \"Size\"",
              "I click \"Wipe\"",
              "I accept the alert",
              "I should see \"Wiped\"");
      client.save();
    }
    assertThat(StudioClient.allIn(folder)).doesNotContain("Count 2", "hunter2");
    replay().passed();
  }

  @Test
  void aSavedScenarioIsReopenedAndAllElseInItsFileIsKept() throws IOException {
    String app = counter("/reopened/");
    String saved =
        """
        # Ours
        Feature: Counting
          Background:
            Given I open "%s"

          @smoke
          Scenario: Journey
            # Only our own glue knows the next step.
            When the ledger gets wound up by moonlight
            And I type "${secret:KEY}" into "Key"
            And I click "More"

          Scenario: Another
            Then I see "Count 0"
        """
            .formatted(app);
    Files.writeString(feature(), saved);
    try (StudioClient client = StudioClient.on(new Rig(), folder, "")) {
      assertThat(client.marks()).containsOnly(NOT_RUN);
      assertThat(client.press(ButtonName.RUN_AGAIN).text()).contains("KEY");
      assertThat(visits).hasValue(0);
      client.send(new StudioCommand.GiveSecret("KEY", "Plum-Tree-42"));
      assertThat(client.press(ButtonName.RUN_AGAIN).text()).contains("Step 2");
      client.press(ButtonName.SKIP);
      StudioClient.done(client.press(ButtonName.RESUME));
      client.check("Count 1");
      StudioClient.done(client.choose(client.send(StudioClient.SAVE), "Save the feature only"));
    }
    assertThat(feature())
        .hasContent(
            saved
                .replace("\"More\"\n", "\"More\"\n    Then I should see \"Count 1\"\n")
                .replace(
                    "  @smoke",
                    """
                      # Not yet run as it stands here: a step was skipped.
                      # Set the environment variable KEY before a run.
                      @smoke\
                    """));
    assertThat(StudioClient.allIn(folder)).doesNotContain("Plum-Tree-42");
  }

  @Test
  void anOrdinaryPasswordLeavesOtherStepsAloneAndKeepsItsNameWhenRetyped() throws IOException {
    String app =
        Rig.SITE.page(
            """
            <input aria-label=Email> <input type=password aria-label=Password>
            <button onclick='out.textContent = "Hello admin, your order is FC-" + Date.now()'>Admin area</button>
            <p id=out></p><label>Photo <input type=file></label>
            """);
    Files.writeString(folder.resolve("me.txt"), "me");
    try (StudioClient client = StudioClient.on(new Rig(), folder, app)) {
      client.type("admin@example.com", "Email");
      client.type("amdin", "Password");
      client.type("admin", "Password");
      StudioCommand.Touch photo = client.touching("Photo", TAP);
      StudioClient.done(
          client.choose(
              client.send(new StudioCommand.Attach(photo.frame(), photo.spot(), "me.txt")),
              "Add it, and make no recording"));
      client.send(client.touching(label -> label.endsWith(" area"), TAP));
      StudioPageState.Reply asked =
          client.send(client.touching(label -> label.startsWith("Hello"), CHECK));
      assertThat(asked.text()).contains("may differ next time");
      StudioClient.done(client.choose(asked, "Allow any value there"));
      assertThat(client.steps())
          .containsExactly(
              "I type \"admin@example.com\" into \"Email\"",
              "I type \"${secret:PASSWORD}\" into \"Password\"",
              "I attach \"me.txt\" to \"Photo\"",
              "I click \"Admin area\"",
              "I should see text matching \"Hello admin, your order is FC-\\d+\"");
    }
  }

  @Test
  void screenTextStaysText() throws IOException {
    List<String> labels =
        List.of(
            "Say \"hi\" | #one <name>", "C:\\new \"x\" ${unique} ${secret:KEY}", "Two Then lines");
    String app =
        Rig.SITE.page(
            "<p id=out>-</p><div onclick='out.textContent = \"Got \" + event.target.innerText'>"
                + "<button>Say \"hi\" | #one &lt;name></button><button>C:\\new \"x\" ${unique} ${secret:KEY}</button><button style='white-space:pre'>Two\nThen lines</button></div>");
    try (StudioClient client = StudioClient.on(new Rig(), folder, app)) {
      for (String label : labels) {
        client.tap(label);
        client.check("Got " + label);
      }
      assertThat(client.page().script().secrets()).isEmpty();
      client.save();
    }
    String[] read = StudioClient.stepsIn(feature());
    assertThat(read).hasSize(1 + 2 * labels.size());
    new Rig().withVariable("KEY", "from the environment").run(read).passed();
  }

  @Test
  void ctrlCSavesOrLeavesADraftThatTheSameCommandTakesUp() throws Exception {
    String theirs = "Feature: Theirs\nScenario: Journey\nWhen I go back\n";
    AtomicReference<String> body = new AtomicReference<>(COUNTER);
    String app =
        Rig.SITE.serve("/changing/", request -> new Site.Reply(200, "text/html", body.get()));
    try (StudioClient client = StudioClient.on(new Rig(), folder, app)) {
      client.tap("More");
      client.check("Count 1");
      Files.writeString(feature(), theirs);
      StudioPageState.Reply refused = client.send(StudioClient.SAVE);
      assertThat(refused.text()).contains("takes these steps out", "I go back");
      assertThat(refused.offers())
          .extracting(StudioPageState.Offer::label)
          .containsExactly("Replace and save");
    }
    assertThat(feature()).hasContent(theirs);
    Files.delete(feature());
    assertThatThrownBy(() -> StudioClient.on(new Rig(), folder, "/elsewhere"))
        .hasMessageContaining("another start");

    body.set(COUNTER.replace("n = 0", "n = 5"));
    Process process =
        Launched.started(
            folder,
            "record",
            "journey",
            "--start",
            app,
            "-Dcukesight.timeout=700ms",
            "-Dcukesight.recordings=recordings");
    try (BufferedReader output = process.inputReader()) {
      String url =
          output
              .lines()
              .map(String::strip)
              .filter(line -> line.startsWith("http://127.0.0.1:"))
              .findFirst()
              .orElseThrow();
      StudioClient client = new StudioClient(url, () -> {});
      assertThat(client.press(ButtonName.RUN_AGAIN).text()).contains("Step 3", "Count 1");
      assertThat(client.steps()).hasSize(2);
      assertThat(client.send(StudioClient.SAVE).problem()).isTrue();
      client.send(new StudioCommand.Remove(3, "I should see \"Count 1\""));
      client.check("Count 6");
      // The signal takes the same way out as Ctrl-C, and unlike Process.destroy leaves the output
      // open.
      process.toHandle().destroy();
      assertThat(output.lines().collect(joining("\n"))).contains("Saved journey.feature");
    } finally {
      process.destroy();
      process.waitFor();
    }
    assertThat(feature())
        .content()
        .contains("When I click \"More\"", "Then I should see \"Count 6\"");
    assertThat(folder.resolve("journey.feature.draft")).doesNotExist();
    replay().passed();
    try (StudioClient client = StudioClient.on(new Rig(), folder, app)) {
      StudioClient.done(client.press(ButtonName.RUN_AGAIN));
      client.tap("More");
      client.save();
    }
    assertThat(StudioClient.stepsIn(feature())).hasSize(4);
    Files.delete(feature());
    assertThatThrownBy(() -> StudioClient.on(new Rig(), folder, app))
        .hasMessageContaining("There is a recording \"journey\"");
  }

  @Test
  void anAppOnAScriptedPhoneIsRecordedThroughAppium() throws IOException {
    try (PhoneRig phone =
        new PhoneRig(new ScriptedPhone(DevicePlatform.ANDROID, new ScriptedShopApp()))) {
      try (StudioClient client = StudioClient.on(phone.rig(), folder, "")) {
        client.type("Mei", "Email");
        client.type("tr0ub4dor", "Password");
        client.tap("Sign in");
        client.check("Welcome, Mei");
        client.save();
      }
      assertThat(phone.endpoint().rejected()).isEmpty();
      assertThat(phone.endpoint().isInUse()).isFalse();
    }
    assertThat(feature())
        .content()
        .contains(
            "Given I am on Android", "${secret:PASSWORD}", "Then I should see \"Welcome, Mei\"");
    assertThat(StudioClient.allIn(folder)).doesNotContain("tr0ub4dor");
  }

  @Test
  void eachPasswordGetsANameThatNoOtherValueHas() {
    PasswordVariables passwords = new PasswordVariables(Map.of("PWD", "/home"));
    assertThat(passwords.referenceTo("one", "Pwd:", List.of())).isEqualTo("${secret:PWD_2}");
    assertThat(passwords.referenceTo("one", "Repeat it", List.of("PWD_2")))
        .isEqualTo("${secret:PWD_2}");
    assertThat(passwords.referenceTo("two", "密码", List.of("SECRET")))
        .isEqualTo("${secret:SECRET_2}");
    assertThat(passwords.environment()).containsEntry("PWD", "/home");
  }

  @ParameterizedTest
  @CsvSource({
    "'', a.feature, /",
    "'a\nb', a.feature, /",
    "${unique}, a.feature, /",
    "a, a.txt, /",
    "a, a.feature, /?password=hunter2"
  })
  void aBadNameFileOrStartIsRefused(String name, Path file, String start) {
    assertThatThrownBy(() -> new StudioOptions(name, file, start, false, false))
        .isInstanceOf(SettingsException.class)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aPickOfARedrawnControlCountsOnlyWhileItsSentenceIsTheSame() throws IOException {
    String app =
        Rig.SITE.page(
"""
<table id=list width=400></table><button onclick='draw()'>Redraw</button> <button onclick='people.shift(); draw()'>Advance</button>
<script>people = ['Ann', 'Bob', 'Cy']; draw = () => list.innerHTML = people.map(p => `<tr><td width=200>${p}<td><button>Edit</button>`).join(''); draw()</script>
""");
    try (StudioClient client = StudioClient.on(new Rig(), folder, app)) {
      StudioCommand edit = client.touching("Edit", StudioCommand.Interaction.TAP);
      client.tap("Redraw");
      StudioClient.done(client.send(edit));
      client.tap("Advance");
      assertThat(client.send(edit).text()).contains("has changed");
      assertThat(client.steps())
          .containsExactly(
              "I click \"Redraw\"", "I click \"Edit\" in the \"Ann\" row", "I click \"Advance\"");
    }
  }

  @Test
  void whatIsRecordedOnOneEmulatedPhoneReplaysOnTheOther() throws IOException {
    Rig phones = new Rig().with("timeout", "2s").with("device", "android");
    for (String name : List.of("android", "ios")) {
      phones
          .with("device." + name + ".emulate", "true")
          .with("device." + name + ".base-url", demo.url() + "/" + name + "/");
    }
    try (StudioClient client = StudioClient.on(phones, folder, "")) {
      List.of("Allow", "Boston Fern $32.00", "Add to cart", "Cart").forEach(client::tap);
      client.say("I should see \"Total $32.00\"");
      client.save();
    }
    assertThat(StudioClient.stepsIn(feature()))
        .containsExactly(
            "I am on Android",
            "I open the app",
            "I tap \"Allow\"",
            "I tap \"Boston Fern\"",
            "I tap \"Add to cart\"",
            "I tap \"Cart\"",
            "I should see \"Total $32.00\"");
    phones.run("I replay recorded script \"journey\" on iOS").passed();
  }
}

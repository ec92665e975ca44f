package dev.cukesight.studio;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.settings.Platform;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import dev.cukesight.support.phone.CornerShop;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The feature, the recording and the device stay in step, and no work is lost or overwritten. */
class StudioTest {
  private static final String COUNTER =
      """
      <p id=out>Count 0</p><script>n = 0; add = () => out.textContent = 'Count ' + ++n</script>
      <button onclick='add()'>More</button> <button onclick='if (confirm("Sure?")) out.textContent = "Wiped"'>Wipe</button>
      <select aria-label=Size><option>Small<option>Large</select> <input type=password aria-label=Key>
      """;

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

  @Test
  void whatFailsOrIsUndoneLeavesNoTrace() throws IOException {
    try (Hand hand = Hand.on(new Rig(), folder, Rig.SITE.page(COUNTER))) {
      hand.tap("More");
      assertThat(hand.send(new Command.Say("I click \"More\" and click \"Less\"")).text())
          .contains("Less", "run again");
      hand.tap("More");
      hand.undo();
      hand.check("Count 1");
      for (String unfit :
          List.of(
              "I stop recording",
              "I am on iOS",
              "I conquer the world",
              "I type \"hunter2\" into \"Key\"",
              "I see \"a\"\nAnd I see \"b\"")) {
        assertThat(hand.send(new Command.Say(unfit)).problem()).as(unfit).isTrue();
      }
      Hand.done(hand.send(hand.touch("Size", Command.Manner.TAP).offers().get(1).command()));
      Hand.done(hand.send(hand.touch("Wipe", Command.Manner.TAP).offers().get(0).command()));
      hand.check("Wiped");
      assertThat(hand.steps())
          .containsExactly(
              "I click \"More\"",
              "I should see \"Count 1\"",
              "I select \"Large\" from \"Size\"",
              "I click \"Wipe\"",
              "I accept the alert",
              "I should see \"Wiped\"");
      hand.save();
    }
    assertThat(Hand.allIn(folder)).doesNotContain("Count 2", "hunter2");
    replay().passed();
  }

  @Test
  void screenTextStaysText() throws IOException {
    List<String> labels =
        List.of(
            "Say \"hi\" | #1 <name>", "C:\\new \"x\" ${unique} ${secret:KEY}", "Two Then lines");
    String app =
        Rig.SITE.page(
            "<p id=out>-</p><div onclick='out.textContent = \"Got \" + event.target.innerText'>"
                + "<button>Say \"hi\" | #1 &lt;name></button><button>C:\\new \"x\" ${unique} ${secret:KEY}</button><button style='white-space:pre'>Two\nThen lines</button></div>");
    try (Hand hand = Hand.on(new Rig(), folder, app)) {
      for (String label : labels) {
        hand.tap(label);
        hand.check("Got " + label);
      }
      assertThat(hand.page().script().secrets()).isEmpty();
      hand.save();
    }
    String[] read = Hand.stepsIn(feature());
    assertThat(read).hasSize(1 + 2 * labels.size());
    new Rig().withVariable("KEY", "from the environment").run(read).passed();
  }

  @Test
  void ctrlCSavesOrLeavesADraftThatTheSameCommandTakesUp() throws Exception {
    AtomicReference<String> body = new AtomicReference<>(COUNTER);
    String app =
        Rig.SITE.serve("/changing/", request -> new Site.Reply(200, "text/html", body.get()));
    try (Hand hand = Hand.on(new Rig(), folder, app)) {
      hand.tap("More");
      hand.check("Count 1");
      Files.writeString(feature(), "someone else's");
      Page.Reply refused = hand.send(new Command.Save(false));
      assertThat(refused.text()).contains("exists already");
      assertThat(refused.offers())
          .extracting(Page.Offer::command)
          .containsExactly(new Command.Save(true));
    }
    assertThat(feature()).hasContent("someone else's");
    assertThatThrownBy(() -> Hand.on(new Rig(), folder, app)).hasMessageContaining("--replace");
    Files.delete(feature());
    assertThatThrownBy(() -> Hand.on(new Rig(), folder, "/elsewhere"))
        .hasMessageContaining("unsaved work");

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
      Hand hand = new Hand(url, () -> {});
      assertThat(hand.page().reply().text()).contains("did not pass: I should see \"Count 1\"");
      assertThat(hand.steps()).hasSize(2);
      assertThat(hand.send(new Command.Save(false)).problem()).isTrue();
      hand.undo();
      hand.check("Count 6");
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
    Files.delete(feature());
    assertThatThrownBy(() -> Hand.on(new Rig(), folder, app))
        .hasMessageContaining("There is a recording \"journey\"");
  }

  @Test
  void anAppOnAScriptedPhoneIsRecordedThroughAppium() throws IOException {
    try (PhoneRig phone = new PhoneRig(new ScriptedPhone(Platform.ANDROID, new CornerShop()))) {
      try (Hand hand = Hand.on(phone.rig(), folder, "")) {
        hand.type("Mei", "Email");
        hand.type("tr0ub4dor", "Password");
        hand.tap("Sign in");
        hand.check("Welcome, Mei");
        hand.save();
      }
      assertThat(phone.endpoint().rejected()).isEmpty();
      assertThat(phone.endpoint().isInUse()).isFalse();
    }
    assertThat(feature())
        .content()
        .contains(
            "Given I am on Android", "${secret:PASSWORD}", "Then I should see \"Welcome, Mei\"");
    assertThat(Hand.allIn(folder)).doesNotContain("tr0ub4dor");
  }

  @Test
  void eachPasswordGetsANameThatNoOtherValueHas() {
    Passwords passwords = new Passwords(Map.of("PWD", "/home"));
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
    assertThatThrownBy(() -> new Brief(name, file, start, false, false))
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
    try (Hand hand = Hand.on(new Rig(), folder, app)) {
      Command edit = hand.touching("Edit", Command.Manner.TAP);
      hand.tap("Redraw");
      Hand.done(hand.send(edit));
      hand.tap("Advance");
      assertThat(hand.send(edit).text()).contains("has changed");
      assertThat(hand.steps())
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
    try (Hand hand = Hand.on(phones, folder, "")) {
      List.of("Allow", "Boston Fern $32.00", "Add to cart", "Cart").forEach(hand::tap);
      hand.say("I should see \"Total $32.00\"");
      hand.save();
    }
    assertThat(Hand.stepsIn(feature()))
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

package dev.cukesight.device.harmony;

import static dev.cukesight.device.harmony.ScriptedComponent.button;
import static dev.cukesight.device.harmony.ScriptedComponent.field;
import static dev.cukesight.device.harmony.ScriptedComponent.full;
import static dev.cukesight.device.harmony.ScriptedComponent.showing;
import static dev.cukesight.device.harmony.ScriptedComponent.text;
import static dev.cukesight.device.harmony.ScriptedHdc.APP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.Device;
import dev.cukesight.device.Gesture;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.TapCosts;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sentences that act on a scripted HarmonyOS phone. */
@Tag("slow")
class HarmonyStepsTest {
  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void signsInOnAnOldPhoneOrANewOne(boolean isNew) {
    hdc.hasTextCommand = isNew;
    hdc.selectsAll = isNew;
    ScriptedComponent name = field("Name", 60).with("text", "guest");
    ScriptedComponent secret =
        field("PIN", 120)
            .holding(
                ScriptedComponent.of("Stack", 300, 120, 40, 40)
                    .is("clickable")
                    .is("longClickable"));
    hdc.display =
        showing(
            name,
            secret,
            button("Sign in", 20, 200)
                .tapped(() -> hdc.display = showing(text("Hello " + name.get("text"), 20, 60))));

    Rig.Result result =
        hdc.rig()
            .run(
                "the \"PIN\" field should be empty",
                "I type \"O'Neil $HOME\" into \"Name\"",
                "I type \"a;b 密码\" into \"PIN\"",
                "I tap \"Sign in\"",
                "I should see \"Hello O'Neil $HOME\"")
            .passed();

    assertThat(hdc.sent("uitest uiInput"))
        .anyMatch(line -> line.endsWith(" a;b 密码"))
        .endsWith("click 160 440");
    assertThat(result.notes()).doesNotContain("a;b");
  }

  @Test
  void typesTheWordThatUitestTakesForACommand() {
    ScriptedComponent search = field("Search", 60);
    hdc.display = showing(search);
    hdc.rig()
        .run("I type \"help\" into \"Search\"", "I press Enter", "I press Ctrl+Shift+Z")
        .passed();
    assertThat(search.get("text")).isEqualTo("help");
    assertThat(hdc.sent("uitest uiInput keyEvent")).containsExactly("2054", "2072 2047 2042");
  }

  @Test
  void touchesInPixels() {
    hdc.display = showing(button("Note", 20, 60));
    Device phone = hdc.open();
    Element note =
        phone.readScreen().elements().stream()
            .filter(e -> e.role() == Role.BUTTON)
            .findFirst()
            .orElseThrow();
    phone.perform(new Gesture.Point(Action.PointerGesture.LONG_PRESS, note));
    PhoneShell shell = new HdcCommandRunner(hdc.executable(), HdcCommandRunner.TIMEOUT).shellOf("");
    HarmonyPhone driver =
        new HarmonyPhone(phone.info(), new HarmonyAppControl(shell, "", "", Duration.ZERO), 2);
    driver.doubleTap(new ScreenPoint(0, 10));
    driver.touch(TouchStroke.swipe(Action.Direction.LEFT, new Box(0, 0, 100, 100)));
    driver.touch(TouchStroke.pull(new ScreenPoint(10, 400), new ScreenPoint(10, 100)));
    driver.touch(
        TouchStroke.drag(new Box(0, 0, 100, 100), Action.Drop.ONTO, new Box(0, 200, 100, 100)));
    assertThat(hdc.sent("uitest uiInput"))
        .containsExactly(
            "longClick 160 160",
            "doubleClick 1 20",
            "swipe 170 100 30 100 700",
            "swipe 20 800 20 200 400",
            "drag 100 100 100 520 400");
  }

  @Test
  void controlsTheApp() {
    hdc.rig()
        .run(
            "I send the app to the background",
            "I open the app",
            "I close the app",
            "I open \"shop://item?id=1&q='a'\"")
        .passed();
    assertThat(
            hdc.commands.stream()
                .map(words -> String.join(" ", words))
                .filter(line -> line.matches("aa [sf].*|bm clean.*|.*uiInput.*")))
        .containsExactly(
            "aa force-stop " + APP,
            "bm clean -n " + APP + " -d",
            "aa start -b " + APP + " -a ShopAbility",
            "uitest uiInput keyEvent Home",
            "aa start -b " + APP + " -a ShopAbility",
            "aa force-stop " + APP,
            "aa start -b " + APP + " -U shop://item?id=1&q='a'");
  }

  @Test
  void aLinkThatTheAppDoesNotTakeFails() {
    hdc.answers.put(
        "aa start -b " + APP + " -U", "error: failed to start ability.\nError Code:10103101");
    hdc.rig()
        .run("I open \"shop://gone\"")
        .endedAt("I open \"shop://gone\"", Outcome.FAILED, "takes no such link");
  }

  @Test
  void startsANamedAbilityAndKeepsItsDataWhenAsked() {
    hdc.parameters.put("const.product.model", "emulator");
    hdc.rig("app", APP + "/PayAbility", "capabilities", "{\"noReset\": true}")
        .run("I should see \"Welcome\"")
        .passed();
    assertThat(hdc.sent("aa start")).containsExactly("-b " + APP + " -a PayAbility");
    assertThat(hdc.sent("bm clean")).isEmpty();
    assertThat(hdc.open().info().title()).isEqualTo("HarmonyOS (emulated)");
  }

  @Test
  void aDensityThatThePhoneDoesNotTellIsCalledAGuess() {
    assertThat(hdc.open().screenshot().box()).isEqualTo(new Box(0, 0, 360, 640));
    hdc.answers.put("hidumper", "The arguments are illegal");
    assertThat(hdc.open().info().description()).contains("density is a guess");
  }

  @Test
  void setsSwitchesAndCheckboxesByTheTextsBesideThem() {
    ScriptedComponent wifi =
        ScriptedComponent.of("Toggle", 300, 60, 36, 20).is("checkable").is("clickable");
    ScriptedComponent terms =
        ScriptedComponent.of("Checkbox", 20, 122, 20, 20)
            .is("checkable")
            .is("clickable")
            .with("text", "box1");
    hdc.display =
        showing(
            ScriptedComponent.of("Row", 0, 50, 360, 40, text("Wi-Fi", 20, 58), wifi),
            ScriptedComponent.of("Row", 0, 110, 360, 40, terms, text("I agree", 48, 120)));
    hdc.rig()
        .run(
            "I turn on \"Wi-Fi\"",
            "I check \"I agree\"",
            "\"I agree\" should be checked",
            "I should not see \"box1\"")
        .passed();
    assertThat(List.of(wifi, terms)).allMatch(toggle -> toggle.has("checked"));
  }

  @Test
  void findsASlidersValueByTapping() {
    ScriptedComponent slider =
        ScriptedComponent.of("Slider", 20, 100, 320, 30).is("clickable").with("text", "0.000000");
    slider.onTap = where -> slider.with("text", Math.round((where.x - 40) / 64.0) * 10 + ".000000");
    hdc.display =
        showing(ScriptedComponent.of("Column", 0, 60, 360, 80, text("Volume", 20, 70), slider));
    String between = "I set \"Volume\" to \"35\"";
    hdc.rig()
        .run("I set \"Volume\" to \"100\"", "I set \"Volume\" to \"10\"", between)
        .endedAt(between, Outcome.FAILED, "did not come to that value");
  }

  @Test
  void turnsAWheelBothWays() {
    List<String> sizes = List.of("Tiny", "Small", "Medium", "Large", "Huge", "Giant");
    ScriptedComponent wheel = ScriptedComponent.of("Column", 20, 100, 320, 120).is("scrollable");
    turn(wheel, sizes, 3);
    hdc.display =
        showing(text("Size", 20, 70), ScriptedComponent.of("TextPicker", 20, 100, 320, 120, wheel));
    String absent = "I select \"Vast\" from \"Size\"";
    hdc.rig().run("I select \"Tiny\" from \"Size\"").passed();
    assertThat(wheel.get("text")).isEqualTo("Tiny");
    hdc.rig().run(absent).endedAt(absent, Outcome.UNDECIDED, "Small, Medium, Large, Huge, Giant");
  }

  private static void turn(ScriptedComponent wheel, List<String> options, int chosen) {
    wheel.with("text", options.get(chosen)).children.clear();
    IntStream.rangeClosed(Math.max(0, chosen - 1), Math.min(options.size() - 1, chosen + 1))
        .forEach(
            at ->
                wheel.holding(
                    text(options.get(at), 150, 148 + 40 * (at - chosen))
                        .tapped(() -> turn(wheel, options, at))));
  }

  @Test
  void picksFromASelectsMenu() {
    ScriptedComponent select =
        ScriptedComponent.of("Select", 20, 100, 160, 40).with("text", "Oslo");
    ScriptedComponent page = full("Column", text("City", 20, 70), select);
    ScriptedComponent rome =
        ScriptedComponent.of("Option", 20, 150, 160, 40, text("Rome", 30, 158))
            .tapped(
                () -> {
                  select.with("text", "Rome");
                  hdc.display = showing(page);
                });
    select.tapped(
        () ->
            hdc.display =
                showing(
                    page,
                    full("MenuWrapper", ScriptedComponent.of("Menu", 20, 150, 160, 40, rome))));
    hdc.display = showing(page);
    hdc.rig().run("I select \"Rome\" from \"City\"").passed();
    assertThat(select.get("text")).isEqualTo("Rome");
  }

  @Test
  void scrollsAListToWhatItDoesNotListYet() {
    AtomicInteger offset = new AtomicInteger();
    List<Integer> tapped = new CopyOnWriteArrayList<>();
    hdc.onSwipeUp =
        pixels -> {
          int top = offset.updateAndGet(old -> Math.max(0, Math.min(1000 - 610, old + pixels / 2)));
          ScriptedComponent list = full("List").is("scrollable");
          for (int row = 0; row < 10; row++) {
            int number = row;
            int y = 30 + 100 * row - top;
            ScriptedComponent item =
                ScriptedComponent.of("ListItem", 0, y, 360, 100, text("Order " + row, 20, y + 38))
                    .tapped(() -> tapped.add(number));
            item.all().forEach(part -> part.at(part.box().intersection(list.box())));
            item.children.removeIf(part -> part.box().isEmpty());
            if (!item.box().isEmpty()) {
              list.holding(item);
            }
          }
          hdc.display = showing(list);
        };
    hdc.onSwipeUp.accept(0);
    String absent = "I should not see \"Order 8\"";
    hdc.rig().run(absent).endedAt(absent, Outcome.FAILED);
    hdc.rig().run("I tap \"Order 9\"").passed();
    assertThat(tapped).containsExactly(9);
  }

  @Test
  void hidesAnyMakersKeyboardAndDoesNotReadItsKeys() {
    ScriptedComponent page = showing(field("Name", 60), button("Send", 20, 500));
    hdc.display = showing(field("Name", 60).is("focused"));
    hdc.display.children.get(0).at(new Rectangle(0, 60, ScriptedComponent.WIDTH, 740));
    hdc.display.holding(
        full("root", button("Send", 220, 560)).with("bundleName", "com.example.keys"),
        full("WindowScene").with("bundleName", "com.ohos.sceneboard").with("id", "keyboardPanel3"));
    hdc.onBack = () -> hdc.display = page;
    hdc.rig().run("I tap \"Send\"", "I hide the keyboard").passed();
    assertThat(hdc.sent("uitest uiInput")).containsExactly("keyEvent Back", "click 160 1040");
  }

  @Test
  void aTapOnAStillScreenCostsAtMostTwoScreenshotsAndTwoPageSources() {
    ScriptedComponent count = text("Mugs: 0", 20, 60);
    AtomicInteger mugs = new AtomicInteger();
    hdc.display =
        showing(
            count,
            button("Add", 20, 120)
                .tapped(() -> count.with("text", "Mugs: " + mugs.incrementAndGet())),
            button("Idle", 20, 200));
    TapCosts.areWithinTheLimit(
        hdc.rig(),
        () ->
            new TapCosts.Cost(
                hdc.sent("uitest screenCap").size(), hdc.sent("uitest dumpLayout").size()),
        "I tap \"Add\"",
        "I tap \"Idle\"");
    assertThat(mugs).hasValue(6);
  }
}

package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.Engine;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.run.ScenarioRun;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.PhoneRig;
import dev.cukesight.support.phone.ScriptedPhone;
import dev.cukesight.support.phone.ScriptedShopApp;
import dev.cukesight.support.phone.TapCosts;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The same sentences through the real clients of Android and iOS, on a scripted phone. */
@ParameterizedClass
@EnumSource(names = {"ANDROID", "IOS"})
@Tag("slow")
class NativeStepsTest {
  private static final String CART = "I open \"shop://cart\"";
  private static final String ADD = "I tap \"Add a mug\"";

  private final ScriptedShopApp shop = new ScriptedShopApp();
  private final boolean android;
  private final ScriptedPhone phone;
  @AutoClose private final PhoneRig rig;

  NativeStepsTest(DevicePlatform platform) {
    android = platform == DevicePlatform.ANDROID;
    phone = new ScriptedPhone(platform, shop);
    rig = new PhoneRig(phone);
  }

  @Test
  void typesTurnsOnASwitchAndSignsIn() {
    rig.run(
            "I type \"Zoë & 梅 <m@x.cn>\" into \"Email\"",
            "I type \"tr0ub4dor\" into \"Password\"",
            "I turn on \"Remember me\"",
            "I tap \"Sign in\"",
            "Then I see \"Welcome, Zoë\"")
        .passed();

    assertThat(shop.value("greeting")).isEqualTo("Welcome, Zoë & 梅 <m@x.cn>");
    assertThat(shop.value("Remember me")).isEqualTo("on");
  }

  @Test
  void anIdNamesAViewAndOtherSelectorsAreUndecided() {
    // Only the scripted Android phone gives its bar an id.
    String tap = "I tap \"More\" in the element with the test id \"bottom_navigation\"";
    rig.run(tap).endedAt(tap, android ? Outcome.PASSED : Outcome.UNDECIDED);
    rig.ends(Outcome.UNDECIDED, "may not tell its ids", "Then I do not see the element \"#error\"");
    rig.ends(Outcome.UNDECIDED, "no CSS", "Then I do not see an \".error\" element");
  }

  @Test
  void whatShowsAfterOnePersonsStepsIsNotWhatAnotherSees() {
    rig.ends(
        Outcome.UNDECIDED,
        "is shared",
        "When Alice taps \"Keep note\"",
        "Then Bob sees \"Note kept\"");
  }

  @Test
  void aSwitchThatStaysOffFails() {
    rig.ends(Outcome.FAILED, "Stuck switch", "I turn on \"Stuck switch\"");

    assertThat(rig.endpoint().touches()).hasSize(1);
  }

  @Test
  void replacesAFieldsTextAndHidesTheKeyboard() {
    rig.run(
            "I type \"old\" into \"Note\"",
            "I type \"milk\" into \"Note\"",
            "I press Backspace",
            "I hide the keyboard")
        .passed();

    assertThat(shop.value("Note")).isEqualTo("mil");
    assertThat(phone.focus()).isEmpty();
    assertThat(phone.appState()).isEqualTo(PhoneDriver.AppState.IN_FRONT);
  }

  @Test
  void reachesAButtonUnderTheKeyboardAndTapsNoKey() {
    rig.run("I type \"milk\" into \"Note\"", "I tap \"Keep note\"").passed();

    assertThat(shop.value("greeting")).isEqualTo("Note kept");
    assertThat(shop.value("Note")).isEqualTo("milk");
  }

  @Test
  void hidingAKeyboardWithNoDoneKeySendsNoForm() {
    Rig.Result result = rig.run("I type \"x\" into \"Password\"", "I hide the keyboard");

    result.endedAt(
        "I hide the keyboard",
        android ? Outcome.PASSED : Outcome.UNDECIDED,
        android ? "" : "it has no Done key");
    assertThat(shop.value("greeting")).isEmpty();
  }

  @Test
  void enterSendsTheForm() {
    rig.run("I type \"x\" into \"Password\"", "I press Enter").passed();

    assertThat(shop.value("greeting")).isEqualTo("That is not right");
  }

  @Test
  void aRestartKeepsTheDataAndAResetOrANewScenarioDoesNot() {
    rig.run(CART, ADD, "I restart the app").passed();
    assertThat(shop.screen()).isEqualTo("Home");
    assertThat(shop.mugs()).isOne();

    rig.run(CART, "Then I see \"Mugs: 0\"", ADD, "I reset the app").passed();
    assertThat(shop.screen()).isEqualTo("Home");
    assertThat(shop.mugs()).isZero();
    assertThat(phone.appState()).isEqualTo(PhoneDriver.AppState.IN_FRONT);
  }

  @Test
  void comesBackFromTheBackgroundAsItWasAndCloses() {
    rig.run(
            CART,
            ADD,
            "I send the app to the background",
            "Then I see \"Camera\"",
            "I open the app",
            "Then I see \"Mugs: 1\"",
            "I close the app")
        .passed();

    assertThat(phone.appState()).isEqualTo(PhoneDriver.AppState.NOT_RUNNING);
  }

  @Test
  void aLinkArrivesWholeAndOneThatTheAppLacksIsNotGreen() {
    rig.ends(
        android ? Outcome.FAILED : Outcome.UNDECIDED,
        "shop://gone",
        "I open \"shop://cart?a=1;b='2'&c=$3\"",
        "I open \"shop://gone\"");

    assertThat(shop.screen()).isEqualTo("Cart");
    assertThat(shop.value("query")).isEqualTo("a=1;b='2'&c=$3");
  }

  @Test
  void goesBackAndOnlyAndroidHasAKeyForIt() {
    rig.run(CART, "I go back").passed();
    assertThat(shop.screen()).isEqualTo("More");

    String key = "I press the Back key";
    rig.run(CART, key)
        .endedAt(
            key, android ? Outcome.PASSED : Outcome.UNDECIDED, android ? "" : "has no Back key");
    assertThat(shop.screen()).isEqualTo(android ? "More" : "Cart");
  }

  @Test
  void goingBackFromTheFirstScreenLeavesAndroidsAppAndLeadsNowhereOnIos() {
    rig.run("I go back")
        .endedAt(
            "I go back",
            android ? Outcome.PASSED : Outcome.UNDECIDED,
            android ? "" : "Could not go back on iOS");

    assertThat(phone.appState())
        .isEqualTo(android ? PhoneDriver.AppState.BEHIND : PhoneDriver.AppState.IN_FRONT);
  }

  @Test
  void scrollsToARowAndTellsThreeKindsOfTouchApart() {
    rig.run(
            "I tap \"Orders\"",
            "I double-tap \"Order 2\"",
            "Then I see \"Starred number 2\"",
            "I go back",
            "I long-press \"Order 3\"",
            "Then I see \"Pinned number 3\"",
            "I go back",
            "I scroll to \"Order 19\"",
            "I tap \"Order 19\"")
        .passed();

    assertThat(shop.value("order")).isEqualTo("Opened number 19");
  }

  @Test
  void aSwipeMovesTheListAndOpensNoRow() {
    rig.run("I tap \"Orders\"", "I swipe up").passed();

    assertThat(phone.scrolled()).isGreaterThan(200);
    assertThat(shop.screen()).isEqualTo("Orders");
  }

  @Test
  void aRowOutOfViewIsNotAbsent() {
    rig.ends(Outcome.FAILED, "Order 14", "I tap \"Orders\"", "Then I do not see \"Order 14\"");
  }

  @Test
  void setsAWheelADropdownAndASlider() {
    rig.run(
            "I open \"shop://preferences\"",
            "I select \"Tiny\" from \"Size\"",
            "I select \"Blue\" from \"Colour\"",
            "I set \"Volume\" to 70")
        .passed();

    assertThat(Stream.of("Size", "Colour", "Volume").map(shop::value))
        .containsExactly("Tiny", "Blue", "70");
  }

  @Test
  void anOptionThatAWheelLacksFails() {
    rig.ends(
        Outcome.FAILED, "Vast", "I open \"shop://preferences\"", "I select \"Vast\" from \"Size\"");
  }

  @Test
  void answersTheAppsAlertEitherWay() {
    rig.run(
            CART,
            ADD,
            "I tap \"Empty it\"",
            "Then the dialog says \"Take everything out?\"",
            "I cancel the dialog",
            "Then I see \"Mugs: 1\"",
            "I tap \"Empty it\"",
            "I accept the alert")
        .passed();

    assertThat(shop.mugs()).isZero();
  }

  @Test
  void answersTheSystemsRequestEitherWayAndNotOneForSomethingElse() {
    String find = "I tap \"Find a shop\"";
    rig.ends(
        Outcome.UNDECIDED,
        "seems to be for another",
        "I open \"shop://nearby\"",
        find,
        "I deny the permission",
        "Then I see \"Location is off\"",
        find,
        "I allow the location permission",
        find,
        "I allow the camera permission");

    assertThat(shop.value("place")).isEqualTo("The nearest is in Leek");
  }

  @Test
  void seesAndroidsToastAndNoneOnIos() {
    String seen = "Then I see a toast \"Added to the cart\"";
    rig.run(CART, ADD, seen).endedAt(seen, android ? Outcome.PASSED : Outcome.FAILED);
  }

  @Test
  void turnsTheScreenAndTurnsItBackAfterwards() {
    rig.run(
            "I open \"shop://about\"",
            "I rotate the phone to landscape",
            "Then I see \"Wide layout\"")
        .passed();

    assertThat(phone.isOnItsSide()).isFalse();
  }

  @Test
  void anAppThatDoesNotTurnSaysSo() {
    rig.ends(
        Outcome.UNDECIDED,
        "the screen did not turn",
        "I open \"shop://game\"",
        "I rotate the phone to landscape");
  }

  @Test
  void typesAndTapsInAWebView() {
    rig.run(
            "I open \"shop://help\"",
            "I type \"Où?\" into \"Question\"",
            "I tap \"Ask\"",
            "Then I see \"You asked: Où?\"")
        .passed();

    assertThat(shop.value("help")).isEqualTo("You asked: Où?");
  }

  @Test
  void readsAndTapsWhatACanvasDraws() {
    rig.ends(
        Outcome.FAILED,
        "Level one",
        "I open \"shop://game\"",
        "Then I see \"Ready to start\"",
        "I tap \"Play\"",
        "Then I do not see \"Level one\"");

    assertThat(shop.value("game")).isEqualTo("Level one");
  }

  @Test
  void theAppKeepsTheScenariosLocaleThroughARestartAndTheNextScenarioDoesNot() {
    rig.run(
            "Given the locale is \"de-DE\"",
            "Given the time zone is \"Asia/Tokyo\"",
            "I restart the app")
        .passed();
    assertThat(phone.locality()).isEqualTo(new LocaleSettings("de-DE", "Asia/Tokyo"));

    rig.run("I open the app").passed();
    assertThat(phone.locality()).isEqualTo(new LocaleSettings("en-US", "Europe/London"));
  }

  @Test
  void aStepForABrowserSaysSoAndTouchesNothing() {
    rig.ends(Outcome.UNDECIDED, "no pointer to hover", "I hover over \"Email\"");
    rig.ends(Outcome.UNDECIDED, "no address, title or page history", "I reload the page");

    assertThat(rig.endpoint().touches()).isEmpty();
  }

  /** A scale taken from the screenshot's height would make a tap land too high. */
  @Test
  void aTapHitsTheBottomTabOfAWindowThatIsShorterThanItsScreenshot() {
    rig.run("I tap \"More\"").passed();

    assertThat(Screenshot.ofWidth(phone.screenshot(), 360).box().height() - phone.window().height())
        .isEqualTo(47);
    assertThat(shop.screen()).isEqualTo("More");
    assertThat(rig.endpoint().touches())
        .singleElement()
        .satisfies(
            touch ->
                assertThat(touch.from().y())
                    .isCloseTo(phone.window().bottom() - 49 / 2.0, Offset.offset(8.0)));
  }

  @Test
  void anActionOnAStillScreenCostsAtMostTwoPageSources() {
    List<String> steps =
        List.of(
            "I wait",
            "I turn on \"Remember me\"",
            "I type \"mei\" into \"Email\"",
            "I tap \"Sign in\"",
            "I hide the keyboard",
            "I tap \"Orders\"",
            "I swipe up",
            "I scroll up",
            "I long-press \"Order 10\"",
            "I go back",
            "I open \"shop://preferences\"",
            "I set \"Volume\" to 70",
            "I select \"Small\" from \"Size\"");
    Map<String, Integer> costs = new LinkedHashMap<>();
    try (Engine engine = new Engine(rig.rig().settings(), Map.of())) {
      ScenarioRun run = engine.begin(rig.rig().planOf(steps), attachment -> {});
      try {
        for (int i = 0; i < steps.size(); i++) {
          int before = Collections.frequency(rig.endpoint().requests(), "GET source");
          run.advanceTo(i);
          run.perform();
          costs.put(
              steps.get(i),
              Collections.frequency(rig.endpoint().requests(), "GET source") - before);
        }
      } finally {
        engine.end(run);
      }
    }

    // The first step also waits for the app's start.
    assertThat(costs.remove("I wait")).isLessThanOrEqualTo(3);
    assertThat(costs.values()).as("%s", costs).allMatch(cost -> cost >= 1 && cost <= 2);
    assertThat(shop.value("Size")).isEqualTo("Small");
  }

  @Test
  void aTapOnAStillScreenCostsAtMostTwoScreenshotsAndTwoPageSources() {
    TapCosts.areWithinTheLimit(
        rig.rig(),
        () ->
            new TapCosts.Cost(
                Collections.frequency(rig.endpoint().requests(), "GET screenshot"),
                Collections.frequency(rig.endpoint().requests(), "GET source")),
        "I tap \"Stuck switch\"",
        "I tap \"More\"",
        "I tap \"Home\"");
    assertThat(rig.endpoint().touches()).hasSize(18);
  }
}

package dev.cukesight.device.harmony;

import static dev.cukesight.device.harmony.ScriptedComponent.button;
import static dev.cukesight.device.harmony.ScriptedComponent.field;
import static dev.cukesight.device.harmony.ScriptedComponent.full;
import static dev.cukesight.device.harmony.ScriptedComponent.showing;
import static dev.cukesight.device.harmony.ScriptedComponent.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What sentences make of scripted HarmonyOS layouts. */
class HarmonyScreensTest {
  private static final String WHITE = "#FFFFFFFF";

  @AutoClose private final ScriptedHdc hdc = new ScriptedHdc();

  private static ScriptedComponent page() {
    return full("Column", text("Basket", 20, 60), button("Pay", 20, 100), button("Help", 240, 580));
  }

  private static ScriptedComponent card() {
    return ScriptedComponent.of(
        "Column", 40, 240, 280, 160, text("Really leave?", 60, 260), button("Stay", 60, 340));
  }

  private static ScriptedComponent scrim(ScriptedComponent... children) {
    return full("Row", children).with("backgroundColor", "#47000000").is("clickable");
  }

  static Stream<Named<ScriptedComponent>> dialogs() {
    ScriptedComponent system = showing(page());
    system.children.add(0, full("root", full("Dialog", card())).with("bundleName", "com.ohos.ask"));
    return Stream.of(
        Named.of("ArkUI's", showing(page(), full("Dialog", card()).is("clickable"))),
        Named.of(
            "a sheet", showing(page(), full("SheetWrapper", card().with("type", "SheetPage")))),
        Named.of(
            "another app's",
            showing(
                page(), full("ModalPage", full("UIExtensionComponent", full("Dialog", card()))))),
        Named.of("in a window of its own", system),
        Named.of("in a scrim", showing(page(), scrim(card().with("backgroundColor", WHITE)))),
        Named.of("after a scrim", showing(page(), scrim(), card().with("backgroundColor", WHITE))),
        Named.of("raised by zIndex", showing(scrim(card()).with("zIndex", "2"), page())));
  }

  @ParameterizedTest
  @MethodSource("dialogs")
  void aDialogBlocksThePage(ScriptedComponent display) {
    hdc.display = display;
    hdc.ends(
        Outcome.FAILED,
        "I should see \"Really leave?\" in the dialog",
        "I tap \"Stay\"",
        "I tap \"Pay\"");
    assertThat(hdc.sent("uitest uiInput")).containsExactly("click 240 720");
  }

  @Test
  void anEmptyScrimBlocksUnlessTouchesPassThroughIt() {
    hdc.display = showing(page(), scrim());
    hdc.ends(Outcome.FAILED, "I tap \"Pay\"");
    hdc.display =
        showing(
            page(), scrim().with("clickable", "false").with("hitTestBehavior", "HitTestMode.None"));
    hdc.ends(Outcome.PASSED, "I tap \"Pay\"");
    assertThat(hdc.sent("uitest uiInput")).containsExactly("click 160 240");
  }

  @Test
  void aDrawerCoversOnlyWhatIsUnderIt() {
    hdc.display =
        showing(
            page(),
            scrim(
                ScriptedComponent.of("Column", 0, 30, 220, 610, text("Orders", 20, 200))
                    .with("backgroundColor", WHITE)));
    hdc.ends(Outcome.FAILED, "I should see \"Orders\"", "I should see \"Help\"", "I tap \"Help\"");
    hdc.ends(Outcome.FAILED, "I should see \"Basket\"");
    hdc.ends(Outcome.UNDECIDED, "I should not see \"Basket\"");
  }

  @Test
  void whatUitestLeavesOutBehindASecondWindowIsNotCalledAbsent() {
    hdc.display = showing(full("Column", card().with("backgroundColor", WHITE)));
    hdc.ends(Outcome.PASSED, "I should not see \"Basket\"");
    hdc.display.children.get(0).with("accessibilityId", "61");
    hdc.ends(
        Outcome.UNDECIDED,
        "I should see \"Really leave?\" in the dialog",
        "I should not see \"Basket\"");
  }

  @Test
  void onlyWhatIsDrawnIsText() {
    hdc.display =
        showing(
            ScriptedComponent.of("Column", 0, 40, 360, 40, text("Faded", 20, 44))
                .with("opacity", "0.000000"),
            ScriptedComponent.of("Column", 0, 80, 360, 40, text("Hidden", 20, 84))
                .with("visible", "false"),
            ScriptedComponent.of("Stack", 0, 0, 0, 0, text("Overflowing", 20, 124))
                .with("visible", "false"),
            text("Outside", 20, 700),
            text("Twelve euros", 20, 164).with("originalText", "12 EUR"),
            ScriptedComponent.of("Row", 0, 200, 360, 40, text("Once", 20, 204))
                .with("text", "Once"),
            ScriptedComponent.of(
                    "Button", 20, 250, 40, 40, ScriptedComponent.of("Image", 28, 258, 24, 24))
                .with("text", "Share"),
            field("Email", 300),
            field("PIN", 350).with("text", "****").with("originalText", "4711"),
            ScriptedComponent.of("Progress", 20, 400, 300, 8).with("text", "9861.000000"),
            ScriptedComponent.of(
                    "Web",
                    0,
                    420,
                    360,
                    100,
                    ScriptedComponent.of("staticText", 20, 430, 100, 24)
                        .with("text", "Terms")
                        .with("opacity", "0.000000")
                        .with("backgroundColor", ""))
                .with("text", "https://shop.test/"),
            ScriptedComponent.of("XComponent", 0, 530, 360, 100));

    List<Element> elements = hdc.open().readScreen().elements();

    assertThat(elements)
        .filteredOn(e -> e.role() == Role.TEXT && !e.is(Trait.SCROLLED_AWAY))
        .extracting(Element::text)
        .containsExactly("Overflowing", "12 EUR", "Once", "Email", "••••", "Terms");
    assertThat(elements)
        .filteredOn(e -> e.role() == Role.FIELD)
        .extracting(Element::text)
        .containsExactly("", "••••");
    assertThat(elements)
        .filteredOn(e -> e.role() == Role.BUTTON)
        .extracting(Element::name)
        .containsExactly("Share");
    assertThat(elements)
        .filteredOn(e -> e.role() == Role.CANVAS)
        .extracting(Element::box)
        .containsExactly(new Box(0, 530, 360, 100));
    assertThat(elements)
        .filteredOn(e -> e.hints().equals("status bar"))
        .extracting(Element::box)
        .containsExactly(new Box(0, 0, 360, 30));
  }

  @Test
  void knowsToastsTabsTitlesAndWhatIsDisabled() {
    hdc.display =
        showing(
            ScriptedComponent.of(
                "TitleBar",
                0,
                30,
                360,
                50,
                ScriptedComponent.of("BackButton", 8, 36, 40, 40).is("clickable"),
                text("Basket", 60, 42)),
            ScriptedComponent.of("Row", 0, 100, 360, 40, button("Pay", 20, 100))
                .with("enabled", "false"),
            ScriptedComponent.of(
                "TabBar",
                0,
                590,
                360,
                50,
                ScriptedComponent.of("Column", 0, 590, 180, 50, text("Shop", 60, 602))
                    .is("clickable"),
                ScriptedComponent.of("Column", 180, 590, 180, 50, text("Mine", 240, 602))
                    .is("clickable")
                    .is("selected")),
            ScriptedComponent.of("Toast", 120, 500, 120, 36, text("Saved", 150, 506))
                .with("text", "Saved"));
    hdc.ends(
        Outcome.FAILED,
        "I should see a toast saying \"Saved\"",
        "I should see \"Saved\" 1 time",
        "I should be on the \"Basket\" page",
        "the \"Pay\" button should be disabled",
        "the \"Mine\" tab should be selected",
        "I tap the back icon",
        "the \"Shop\" tab should be selected");
  }

  @Test
  void aStripThatScrollsSidewaysLeavesAnAbsenceOpen() {
    ScriptedComponent strip =
        ScriptedComponent.of("Row", 0, 60, 360, 40, text("Shoes", 20, 68))
            .with("origBounds", "[0,120][2000,200]");
    hdc.display = showing(ScriptedComponent.of("Scroll", 0, 60, 360, 40, strip).is("scrollable"));
    hdc.ends(Outcome.UNDECIDED, "I should not see \"Hats\"");
    assertThat(hdc.sent("uitest uiInput")).isEmpty();
  }
}

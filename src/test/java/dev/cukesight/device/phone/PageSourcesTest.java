package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.device.Device;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Rig;
import dev.cukesight.vision.Ocr;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Page sources that are written here, in the drivers' formats, and shown on a painted phone. */
class PageSourcesTest {
  private static final String FORM =
      android(
          view("TextView", "text='Sign in'", 20, 100, 200, 30),
          view(
              "EditText",
              "text='Name' hint='Name' showing-hint='true' clickable='true'",
              20,
              150,
              300,
              48),
          view(
              "EditText",
              "text='hunter2' hint='Password' password='true' clickable='true'",
              20,
              220,
              300,
              48),
          view(
              "TextView",
              "text='Wi\u2011Fi\u200a5&#55357;&#56832;&#1;' resource-id='a:id/network'",
              20,
              300,
              200,
              30),
          view("TextView", "text='Hidden' displayed='false'", 20, 350, 200, 30),
          view("Switch", "text='Sync OFF' checkable='true' clickable='true'", 20, 400, 350, 48),
          view("TextView", "text='Under'", 20, 500, 200, 30),
          view(
              "TextView",
              "text='A line that is far too long for the box that it has been given'",
              20,
              550,
              120,
              20));

  private static String view(
      String type, String attributes, int x, int y, int width, int height, String... children) {
    return "<android.widget.%s %s bounds='[%d,%d][%d,%d]'>%s</android.widget.%1$s>"
        .formatted(
            type,
            attributes,
            x * 11 / 4,
            y * 11 / 4,
            (x + width) * 11 / 4,
            (y + height) * 11 / 4,
            String.join("", children));
  }

  private static String android(String... views) {
    return windows(view("FrameLayout", "", 0, 0, 393, 873, views));
  }

  private static String windows(String... frontFirst) {
    return "<hierarchy width='1080' height='2200'>" + String.join("", frontFirst) + "</hierarchy>";
  }

  private static String element(
      String type, String attributes, int x, int y, int width, int height, String... children) {
    return "<XCUIElementType%s %s x='%d' y='%d' width='%d' height='%d'>%s</XCUIElementType%1$s>"
        .formatted(type, attributes, x, y, width, height, String.join("", children));
  }

  private static String text(String words, int y, String... children) {
    return element(
        "StaticText",
        "name='%1$s' label='%1$s' value='%1$s'".formatted(words),
        20,
        y,
        200,
        22,
        children);
  }

  private static String ios(String... elements) {
    return "<AppiumAUT>"
        + element(
            "Application", "", 0, 0, 390, 844, element("Window", "", 0, 0, 390, 844, elements))
        + "</AppiumAUT>";
  }

  /** Each line is an outcome and a check. */
  private static void expect(PaintedPhone phone, String lines) {
    phone.rig().with("timeout", "1ms").expectSteps(lines);
  }

  @Test
  void readsAnAndroidForm() {
    expect(
        PaintedPhone.android(FORM),
        """
        PASSED    the Name field is empty
        FAILED    the Password field is empty
        PASSED    I see "Wi-Fi 5😀"
        FAILED    I see "Hidden"
        FAILED    I see "hunter2"
        FAILED    I see "OFF"
        PASSED    the "Sync" switch is off
        UNDECIDED I see "it has been given"
        PASSED    I see no dialog
        UNDECIDED I see no toast
        UNDECIDED "Sign in" is not bold
        UNDECIDED nothing is cut off
        UNDECIDED no image is broken
        UNDECIDED the Name field is not read-only
        PASSED    "Sign in" is above "Under"
        PASSED    the keyboard is hidden
        FAILED    the keyboard is open
        UNDECIDED the URL contains "example"
        UNDECIDED there are no console errors
        UNDECIDED I hover over "Under"
        UNDECIDED I reload the page
        UNDECIDED I press the Back key
        FAILED    I rotate the phone to landscape
        """);
  }

  @Test
  void readsAnIosScreen() {
    expect(
        PaintedPhone.ios(
            ios(
                element(
                    "Other",
                    "name='Total Total' label='Total Total'",
                    0,
                    100,
                    390,
                    100,
                    text("Total", 110, text("Total", 110))),
                element(
                    "TextField",
                    "value='City' placeholderValue='City' name='city_input'",
                    20,
                    220,
                    300,
                    40),
                element("Button", "name='Settings' label='Settings'", 340, 100, 30, 30),
                element(
                    "StaticText", "label='Gone' value='Gone' visible='false'", 20, 300, 200, 22),
                element(
                    "Other",
                    "name='toast_box'",
                    40,
                    700,
                    300,
                    50,
                    element("StaticText", "label='Saved' value='Saved'", 60, 712, 200, 22)))),
        """
        PASSED    I see "Total" once
        PASSED    the City field is empty
        FAILED    I see "Settings"
        PASSED    I see the "Settings" button
        PASSED    I do not see "Gone"
        PASSED    a toast says "Saved"
        """);
  }

  @Test
  void aDialogsWindowComesInFrontAndTheSystemsButtonsAreLeftOut() {
    String buttons =
        view(
            "FrameLayout",
            "package='com.android.systemui'",
            0,
            825,
            393,
            48,
            view("Button", "text='Home' clickable='true'", 150, 825, 80, 48));
    String dialog =
        view(
            "FrameLayout",
            "",
            30,
            300,
            330,
            200,
            view("TextView", "text='Allow Shop to access your location?'", 50, 320, 290, 30),
            view("Button", "text='While using the app' clickable='true'", 50, 370, 290, 48),
            view("Button", "text='Don’t allow' clickable='true'", 50, 430, 290, 48));
    PaintedPhone phone = PaintedPhone.android(windows(buttons, dialog));
    expect(
        phone,
        """
        PASSED    the system dialog says "access your location"
        FAILED    I tap "Home"
        UNDECIDED I do not see "Basket"
        PASSED    I do not see "Basket" in the dialog
        UNDECIDED I allow the camera permission
        FAILED    I deny the location permission
        """);
    assertThat(phone.strokes)
        .singleElement()
        .satisfies(tap -> assertThat(tap.to().y()).isBetween(430.0, 478.0));
  }

  @Test
  void wordsThatAreDrawnAndNotListedAreNotAbsent() {
    assumeTrue(Ocr.missing().isEmpty(), "Tesseract is not installed");
    List<NativeNode> drawn = AndroidPageSourceReader.windows(FORM, 2.75, 0);
    PaintedPhone phone =
        new PaintedPhone(new Box(0, 0, 393, 873), () -> drawn) {
          @Override
          public List<NativeNode> windows() {
            return AndroidPageSourceReader.windows(FORM.replace("text='Under'", ""), 2.75, 0);
          }
        };
    expect(phone, "UNDECIDED I do not see \"Under\"\nPASSED I do not see \"Over\"");
  }

  @Test
  void nothingIsAbsentWhileTheAppLoadsAndTheBatteryIsNoPartOfIt() {
    String bar =
        view(
            "FrameLayout",
            "package='com.android.systemui'",
            0,
            0,
            393,
            24,
            view("TextView", "text='100%'", 340, 2, 45, 20));
    String app =
        view(
            "FrameLayout",
            "",
            0,
            0,
            393,
            873,
            view("TextView", "text='Upload'", 20, 100, 200, 30),
            view("ProgressBar", "", 170, 400, 48, 48));
    expect(
        PaintedPhone.android(windows(bar, app)),
        "UNDECIDED I see \"100%\"\nUNDECIDED I do not see \"Failed\"\nPASSED I see \"Upload\"");
  }

  @Test
  void aBlackPictureProvesNoAbsence() {
    PaintedPhone secure =
        new PaintedPhone(
            new Box(0, 0, 393, 873), () -> AndroidPageSourceReader.windows(FORM, 2.75, 0)) {
          @Override
          public Screenshot screenshot() {
            return Screenshot.blank(873);
          }
        };
    secure
        .rig()
        .with("timeout", "1ms")
        .run("I do not see \"Under\"")
        .endedAt("I do not see \"Under\"", Outcome.UNDECIDED, "allows screenshots");
  }

  @Test
  void aPasswordThatIsBeingTypedIsBlackedOut() {
    Rig.Result result =
        PaintedPhone.android(FORM.replace("password='true'", "password='true' focused='true'"))
            .rig()
            .run("I see \"Under\"")
            .passed();
    Screenshot screenshot = result.shotsOfStep(0).get(0).screenshot();
    assertThat(screenshot.hides(new Box(22, 222, 290, 40))).isTrue();
    assertThat(screenshot.hides(new Box(22, 152, 290, 40))).isFalse();
  }

  @Test
  void aMaskNamesAnId() {
    Rig rig = new Rig().with("mask", ".price, #network");
    Device phone = PaintedPhone.android(FORM).device(rig.settings());
    assertThat(phone.readScreen().elements())
        .filteredOn(e -> e.role() == Role.TEXT && e.is(Trait.MASKED))
        .singleElement()
        .matches(e -> e.text().startsWith("Wi"));
  }

  @Test
  void anEntityIsNeverRead(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("private.txt"), "private");
    String xml =
        "<!DOCTYPE hierarchy [<!ENTITY e SYSTEM '%s'>]><hierarchy><a>&e;</a></hierarchy>"
            .formatted(file.toUri());
    assertThatThrownBy(() -> AndroidPageSourceReader.windows(xml, 1, 0))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("not plain XML");
  }

  @Test
  void refusesWhatIsTooDeepOrAnotherPlatforms() {
    assertThatThrownBy(
            () ->
                AndroidPageSourceReader.windows(
                    windows("<a>".repeat(5000) + "</a>".repeat(5000)), 1, 0))
        .hasMessageContaining("nested more than");
    assertThatThrownBy(() -> IosPageSourceReader.windows(FORM))
        .hasMessageContaining("not this platform's");
  }

  @Property(tries = 100, seed = "13")
  void aSourceThatIsCutOffIsRefusedWithoutItsText(@ForAll @IntRange(max = 999) int thousandths) {
    assertThatThrownBy(
            () ->
                AndroidPageSourceReader.windows(
                    FORM.substring(0, FORM.length() * thousandths / 1000), 1, 0))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("cut off")
        .hasMessageNotContaining("hunter2");
  }
}

package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.support.phone.PhoneCaptures;
import dev.cukesight.vision.TextPaintCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Page sources that were captured on real phones. They are played back; no phone is involved. */
class PhoneCapturesTest {

  private static PaintedPhone phone(String file) throws IOException {
    String xml = Files.readString(PhoneCaptures.at(file + ".xml"));
    return file.startsWith("ios") ? PaintedPhone.ios(xml) : PaintedPhone.android(xml);
  }

  @Test
  void everySourceBecomesAScreenWithText() throws IOException {
    for (String platform : List.of("android", "ios")) {
      try (Stream<Path> files = Files.list(PhoneCaptures.at(platform))) {
        List<String> names =
            files
                .map(file -> file.getFileName().toString())
                .filter(name -> name.endsWith(".xml"))
                .toList();
        assertThat(names).hasSizeGreaterThan(5);
        for (String name : names) {
          Screen screen = phone(platform + "/" + name.replace(".xml", "")).screen();
          assertThat(TextPassage.in(screen.elements())).as(name).isNotEmpty();
          assertThat(screen.elements().stream().map(Element::id)).as(name).doesNotHaveDuplicates();
          assertThat(screen.elements()).as(name).noneMatch(e -> e.text().contains("password1"));
        }
      }
    }
  }

  /**
   * The places are the middles of the controls in the sources: pixels for Android, points for iOS.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          theapp-login | theapp-login | I type "bob" into the username field     | 540 560  | 207 210
          theapp-login | theapp-login | I enter "pw" as the password             | 540 680  | 207 250
          theapp-login | theapp-login | I tap the Login button                   | 540 792  | 207 346
          theapp-login | theapp-login | I tap "Login"                            | 540 792  | 207 346
          signup-form  | signup-form  | I type "a@b.c" into "Mail Address"       | 540 422  | 187 130
          signup-form  | signup-form  | I type "pw" into "Password"              | 540 697  | 187 218
          signup-form  | signup-form  | I type "pw" into "Confirm Password"      | 540 972  | 187 306
          signup-form  | signup-form  | I fill in "First Name" with "Mei"        | 286 1767 | 98 544
          signup-form  | signup-form  | I type "Lin" into the last name field    | 793 1767 | 277 544
          signup-form  | signup-form  | I tap the back arrow                     | 77 143   | 27 42
          settings-top | settings-top | I tap "Privacy"                          | 270 1870 | 92 358
          settings-top | settings-top | I open the Privacy row                   | 270 1870 | 92 358
          """)
  void oneSentenceFindsTheControlOnBothPlatforms(
      String android, String ios, String step, String pixels, String points) throws IOException {
    assertThat(boxFor(step, "android/" + android).grown(1))
        .matches(box -> holds(box, pixels, 2.75), "holds " + pixels);
    assertThat(boxFor(step, "ios/" + ios)).matches(box -> holds(box, points, 1), "holds " + points);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          android/settings-network | I turn on "Airplane mode"            | 972 693
          android/settings-network | I turn off "Wi-Fi"                   | 970 320
          android/settings-network | I tap the search icon                | 1014 143
          android/clock-alarm      | I turn on the switch in the "9:00 AM" row | 898 894
          android/clock-alarm      | I open the "Timer" tab               | 540 1978
          android/contacts-1-empty | I type "Acme" into "Company"         | 540 1767
          android/contacts-2-typed | I type "Lin" into "Surname"          | 540 1555
          android/contacts-2-typed | I tap the Save button                | 827 182
          android/dialog-not-responding | I tap "Wait" in the dialog      | 540 1214
          android/launcher-uiautomator-dump | 点击“浏览器”                | 858 1643
          ios/settings-keyboard    | I turn on "Auto-Correction"          | 344 370
          ios/settings-keyboard    | I tap the back arrow                 | 14 69
          ios/wdio-demo-login      | I type "a@b.c" into "Email"          | 220 271
          ios/wdio-demo-login      | I tap "Sign up"                      | 244 170
          ios/wdio-demo-login      | I open the Forms tab                 | 201 817
          ios/todolist-onboarding  | I tap "Continue"                     | 196 766
          ios/uicatalog            | I tap "Controls"                     | 58 144
          """)
  void findsTheControl(String file, String step, String place) throws IOException {
    assertThat(boxFor(step, file))
        .matches(box -> holds(box, place, file.startsWith("ios") ? 1 : 2.75), "holds " + place);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          android/theapp-login     | the username field contains "alice"     | PASSED
          ios/theapp-login         | the username field contains "alice"     | PASSED
          ios/theapp-login         | I see "loginBtn"                        | FAILED
          android/contacts-1-empty | the "First name" field is empty         | PASSED
          android/contacts-2-typed | the "First name" field is empty         | FAILED
          ios/wdio-demo-login      | the "Password" field is empty           | PASSED
          ios/wdio-demo-login      | I see "Sign up" once                    | FAILED
          ios/wdio-demo-login      | I see "LOGIN"                           | PASSED
          ios/wdio-demo-login      | the Login tab is selected               | PASSED
          android/settings-network | the "Wi-Fi" switch is on                | PASSED
          android/settings-network | the "Airplane mode" switch is on        | FAILED
          android/settings-network | the "Data Saver" row shows "Off"        | PASSED
          android/settings-network | I am on the "Network & internet" screen | PASSED
          android/clock-alarm      | I see "8:30 AM"                         | PASSED
          android/clock-alarm      | the "Alarm" tab is selected             | PASSED
          android/clock-alarm      | the "Clock" tab is selected             | FAILED
          android/dialog-not-responding | the dialog says "isn't responding" | PASSED
          android/dialog-not-responding | I do not see "Battery"             | UNDECIDED
          ios/signup-form          | the last name field is enabled          | PASSED
          ios/signup-form          | the last field is enabled               | UNDECIDED
          ios/settings-keyboard    | the "Smart Punctuation" switch is on    | PASSED
          ios/settings-keyboard    | the "Predictive" switch is on           | FAILED
          ios/settings-top         | I see "Siri & Search"                   | PASSED
          ios/settings-top         | I see "APPLE_ACCOUNT"                   | UNDECIDED
          ios/settings-top         | I do not see "Developer"                | UNDECIDED
          ios/todolist-onboarding  | I do not see "All Tasks"                | FAILED
          ios/todolist-onboarding  | the dialog says "Welcome to ToDoList"   | PASSED
          """)
  void checksEndAsTheyShould(String file, String check, Outcome outcome) throws IOException {
    phone(file).rig().with("timeout", "1ms").run("Then " + check).endedAt("Then " + check, outcome);
  }

  @Test
  void aRealScreenshotAtTwoPixelsToAPointAgreesWithItsTree() throws IOException {
    List<NativeNode> windows =
        IosPageSourceReader.windows(Files.readString(PhoneCaptures.at("ios/uicatalog.xml")));
    Screenshot screenshot =
        Screenshot.ofWidth(Files.readAllBytes(PhoneCaptures.at("ios/uicatalog.png")), 375)
            .reduced();
    PaintedPhone phone =
        new PaintedPhone(screenshot.box(), () -> windows) {
          @Override
          public Screenshot screenshot() {
            return screenshot;
          }
        };
    assertThat(phone.screen().elements())
        .filteredOn(e -> e.role() == Role.TEXT && !e.is(Trait.SCROLLED_AWAY))
        .hasSizeGreaterThan(20)
        .allMatch(run -> TextPaintCheck.isDrawn(screenshot, run.box()) == Truth.TRUE);
    Files.write(
        Path.of("target/uicatalog-boxes.png"),
        screenshot
            .unreduced()
            .numbered(
                phone.screen().elements().stream()
                    .filter(e -> e.role() == Role.TEXT)
                    .map(e -> e.box().grown(-4))
                    .toList())
            .png());
    phone
        .rig()
        .with("timeout", "1ms")
        .expectSteps(
            """
    PASSED    I see "Various uses of UIButton"
    PASSED    I am on the "UICatalog" screen
    PASSED    "Buttons" is above "Controls"
    PASSED    the screen is light
    FAILED    the screen is dark
    PASSED    "Buttons" has black text
    FAILED    "Buttons" has red text
    """);
  }

  private static Box boxFor(String step, String file) throws IOException {
    Action.Targeted action = (Action.Targeted) SentenceParser.parse(Sentence.of(step));
    Screen screen = phone(file).screen();
    Locator locator = new Locator(action.target(), new ScreenIndex(screen));
    LocatorResult located =
        action instanceof Action.Type
            ? locator.toTypeInto()
            : action instanceof Action.Fill
                ? locator.toFill()
                : action instanceof Action.Tick ? locator.toTick() : locator.toClick();
    assertThat(located.elements()).as("%s in %s: %s", step, file, located).hasSize(1);
    return located.elements().get(0).box();
  }

  private static boolean holds(Box box, String place, double scale) {
    double[] at =
        Stream.of(place.split(" ", -1))
            .mapToDouble(number -> Double.parseDouble(number) / scale)
            .toArray();
    return box.height() < 130 && new Box(at[0], at[1], 1, 1).shareIn(box) > 0;
  }
}

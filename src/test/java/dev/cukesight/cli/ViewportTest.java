package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.settings.SettingsException;
import dev.cukesight.settings.Viewport;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewportTest {
  private static final String PAGE =
      Rig.SITE.page(
          """
          <meta name=viewport content="width=device-width"><p id=p></p>
          <a href="" target=_blank>Again</a>
          <script>
            const show = () => p.textContent = `${innerWidth} wide ${innerHeight} high ${navigator.maxTouchPoints ? 'touch' : 'mouse'}`;
            show(); onresize = () => setTimeout(show, 200);
          </script>
          """);

  @ParameterizedTest
  @ValueSource(strings = {"1440x900", "1440 X 900", "1440×900", " 1440 by 900 ", "1440px x 900px"})
  void isReadAsPeopleWriteIt(String text) {
    assertThat(Viewport.parse(text)).contains(new Viewport(1440, 900));
  }

  @ParameterizedTest
  @CsvSource({
    "viewport, 0x0",
    "viewport, 1440",
    "viewport, wide",
    "device.a.viewport, 99999x900",
    "device.ios.viewport, 390x844"
  })
  void aSettingThatMakesNoSenseIsRefused(String key, String value) {
    assertThatThrownBy(() -> new Rig().with(key, value).settings())
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining("cukesight." + key);
  }

  @Test
  void aStepResizesTheWindowAndLaterTabs() {
    new Rig()
        .with("base-url", PAGE)
        .with("timeout", "3s")
        .expectSteps(
            """
            PASSED Given the viewport is 1000x700
            PASSED Then I see "1000 wide 700 high"
            PASSED When I resize the window to 800 by 600
            PASSED Then I do not see "1000 wide"
            PASSED When I set the browser window size to "900x500"
            PASSED When I click "Again"
            PASSED Then I see "900 wide 500 high mouse"
            UNDECIDED Then the viewport is 640x480
            PASSED Then I see "900 wide"
            UNDECIDED When I resize the window to 5x5
            """);
  }

  @Test
  @Tag("slow")
  void theSettingsSizeEachDevice(@TempDir Path folder) throws Exception {
    Launched.feature(
            folder,
            """
            Feature: Sizes
              Scenario: Each device
                Then I see "1440 wide 900 high mouse"
                When I am on narrow
                Then I see "400 wide 700 high mouse"
                When I am on tablet
                Then I see "820 wide 1180 high touch"
              @mobile
              Scenario: A phone
                Then I see "390 wide 844 high touch"
            """,
            "-Dcukesight.base-url=" + PAGE,
            "-Dcukesight.viewport=1440x900",
            "-Dcukesight.device.narrow.viewport=400x700",
            "-Dcukesight.device.tablet.viewport=820x1180",
            "-Dcukesight.device.tablet.emulate=true")
        .exited(0);
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource({
    "I resize the window to 0x0, no size for a viewport",
    "I click the element \"#save[\", not a CSS selector"
  })
  void aMistypedValueStopsTheRunBeforeItStartsAndCheckFindsIt(
      String step, String message, @TempDir Path folder) throws Exception {
    String feature = "Feature: F\n  Scenario: S\n    Given I open \"/\"\n    When " + step + "\n";

    Launched run = Launched.feature(folder, feature).exited(2);

    assertThat(run.output()).startsWith("test.feature:4: ").containsOnlyOnce(message);
    assertThat(run.reports()).doesNotExist();
    assertThat(Launched.cli(folder, "check", "test.feature").exited(1).output()).contains(message);
  }
}

package dev.cukesight.device;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class SizeLimitsTest {
  private static final String ROWS =
      "<h1>Log</h1><div id=log %s></div><script>log.innerHTML = '<div>line</div>'.repeat(26000)</script>";

  @Test
  void aPageThatShowsTooManyElementsIsRefused() {
    Rig.Result result = new Rig().on(ROWS.formatted(""), "I see \"Log\"");

    result.endedAt(
        result.lastStep(), UNDECIDED, "The page is too large to read", "more than 50000 elements");
  }

  @Test
  void hiddenElementsDoNotCount() {
    new Rig().on(ROWS.formatted("hidden"), "I see \"Log\"").passed();
  }

  @Test
  void aPageTooWideToPictureIsRefusedUnasked() {
    try (Endpoint endpoint = Endpoint.passing(claim -> true)) {
      new Rig()
          .withModel(endpoint.url())
          .on(
              "<h1>Plan</h1><div style='width:90000px;height:900px'></div>End",
              "the page shows nothing alarming")
          .endedAt(
              "the page shows nothing alarming",
              UNDECIDED,
              "The screenshot is too large",
              "the limit is 40 million");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  @Test
  void aDevicesHugeScreenshotIsRefusedByItsHeader() {
    byte[] png =
        ByteBuffer.wrap(Screenshot.blank(1).png()).putInt(16, 60_000).putInt(20, 50_000).array();
    Screen screen = new Screen("", new Box(0, 0, 600, 500), Screen.Activity.IDLE, "", List.of());

    new Rig()
        .using((name, locality) -> new StoredScreenshotDevice(new Screenshot(png, 100), screen))
        .run("the screen is dark")
        .endedAt("the screen is dark", UNDECIDED, "it is 60000 by 50000 pixels");
  }
}

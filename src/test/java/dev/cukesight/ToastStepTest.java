package dev.cukesight;

import static dev.cukesight.evidence.Outcome.FAILED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.support.Background;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The product's first promise, on our own shop and on an app that we did not write. */
@Tag("slow")
class ToastStepTest {
  private static final String GREEN_TOAST = "the screen shows a green success toast";

  @ParameterizedTest
  @CsvSource({"red-toast, a toast in red", "no-toast, no toast"})
  void failsWithTheScreenshotAndTheReasonWhenTheShopHasABug(String bug, String reason) {
    try (DemoShop shop = new DemoShop(List.of(bug))) {
      Rig.Result result =
          new Rig()
              .with("base-url", shop.url())
              .run("I click \"Add to cart\" in the \"Bud Vase\" section", GREEN_TOAST)
              .endedAt(GREEN_TOAST, FAILED, "Seen: " + reason);

      assertThat(result.shotsOfStep(1)).hasSize(1);
    }
  }

  @Test
  void tellsAdminLtesSuccessToastFromItsErrorToast() throws IOException {
    try (Background apps = Background.start("acceptance/serve", 0)) {
      Rig.Result result =
          new Rig()
              .with("base-url", apps.url())
              .with("timeout", "3s")
              .run(
                  "I open \"/adminlte/pages/UI/modals.html\"",
                  "I click \"Launch Success Toast\" in the \"Toastr Examples\" section",
                  GREEN_TOAST,
                  "I click \"Launch Error Toast\" in the \"Toastr Examples\" section",
                  GREEN_TOAST);

      result.endedAt(GREEN_TOAST, FAILED, "a toast in red");
      assertThat(result.attachments()).hasSize(5);
    }
  }
}

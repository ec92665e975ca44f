package dev.cukesight.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.NetworkSettings;
import dev.cukesight.support.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in a real browser, mirroring the demo shop in another. Its pictures go to target/. */
@Tag("slow")
class StudioPageTest {
  @TempDir Path folder;
  @AutoClose private final DemoShop demo = new DemoShop(List.of());
  private final List<String> complaints = new ArrayList<>();
  private com.microsoft.playwright.Page tab;

  private Device visit(Studio studio) {
    Device browser =
        Rig.BROWSERS.open(
            new DeviceInfo("the web", "", false),
            BrowserProfile.ofSize(1440, 860),
            new LocaleSettings("", ""),
            new NetworkSettings("", "", false),
            "");
    tab = browser.driver(com.microsoft.playwright.Page.class).orElseThrow();
    tab.setDefaultTimeout(30_000);
    tab.onPageError(complaints::add);
    tab.onConsoleMessage(message -> complaints.add(message.text()));
    tab.onRequest(
        request ->
            Optional.of(request.url())
                .filter(url -> !url.startsWith(studio.url()))
                .ifPresent(complaints::add));
    tab.navigate(studio.url());
    return browser;
  }

  private Locator spot(String name) {
    return tab.locator("#mirror").getByLabel(name, new Locator.GetByLabelOptions().setExact(true));
  }

  private Locator button(String name) {
    return tab.getByRole(
        AriaRole.BUTTON,
        new com.microsoft.playwright.Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** Does the action, waits for the page to show the reply, and returns any problem in it. */
  private List<String> tries(Runnable action) {
    tab.waitForResponse("**/command", action);
    tab.locator("#mirror[aria-busy=false]").waitFor();
    return tab.locator("#reply.problem").allTextContents();
  }

  private void does(Runnable action) {
    assertThat(tries(action)).isEmpty();
  }

  private void picture(String name) {
    tab.screenshot(
        new com.microsoft.playwright.Page.ScreenshotOptions()
            .setPath(Path.of("target/studio-" + name + ".png")));
  }

  @Test
  void aJourneyMadeOnThePageRunsAndReplays() throws Exception {
    Rig shop = new Rig().with("base-url", demo.url()).with("timeout", "2s");
    try (Studio studio =
            StudioClient.studio(
                shop,
                new StudioOptions(
                    "buying a fern", folder.resolve("fern.feature"), "/#/sign-in", false, false));
        Device unused = visit(studio)) {
      does(() -> spot("Email, field").click());
      tab.keyboard().type("shopper@example.com");
      spot("Password, field").click();
      tab.locator("#text[type=password]").waitFor();
      tab.keyboard().type("terracotta");
      picture("typing");
      // The shop shows its password, so the steps are run again between the typing and this click.
      spot("Sign in to your account, control").click();
      spot("Sign out, control").waitFor();
      tab.locator("#mirror[aria-busy=false]").waitFor();

      spot("Add to cart, control").nth(1).focus();
      while (!tab.locator(".spot:focus")
          .getAttribute("data-id")
          .equals(spot("Add to cart, control").nth(2).getAttribute("data-id"))) {
        tab.keyboard().press("ArrowRight");
      }
      does(() -> tab.keyboard().press("Enter"));
      does(() -> spot("Cart 1, control").click());

      tab.getByLabel("Or write any step or check").fill("I stop recording");
      assertThat(tries(() -> button("Add").click()))
          .singleElement()
          .asString()
          .contains("Save ends it");
      tab.getByLabel("Or write any step or check").fill("Then I should not see \"Bud Vase\"");
      does(() -> button("Add").click());
      tab.getByRole(
              AriaRole.RADIO, new com.microsoft.playwright.Page.GetByRoleOptions().setName("Check"))
          .check();
      spot("$32.00, text").last().hover();
      picture("light");
      does(() -> spot("$32.00, text").last().click());
      does(() -> button("Save").click());
      assertThat(tab.locator("#reply").textContent()).contains("Saved", "PASSWORD");
    }
    assertThat(complaints).isEmpty();
    assertThat(Files.readString(folder.resolve("fern.feature")))
        .endsWith(
            """
          Scenario: Buying a fern
            Given I open "/#/sign-in"
            When I type "shopper@example.com" into "Email"
            And I type "${secret:PASSWORD}" into "Password"
            And I click "Sign in to your account"
            And I click "Add to cart" in the "Boston Fern" section
            And I click "Cart"
            Then I should not see "Bud Vase"
            And I should see "Total $32.00"
        """);
    assertThat(StudioClient.allIn(folder)).doesNotContain("terracotta");

    shop.withVariable("PASSWORD", "terracotta");
    shop.run(StudioClient.stepsIn(folder.resolve("fern.feature"))).passed();
    shop.run("I replay recorded script \"buying a fern\" on web", "I see \"shopper@example.com\"")
        .passed();
  }

  @Test
  void anEmulatedPhoneIsCalledThatAndTakesGestures() throws Exception {
    String app =
        Rig.SITE.page(
            """
        <h1>Lists</h1><p id=said>Nothing yet</p>
        <p id=row style='padding:20px;background:#eee;touch-action:none'>&lt;img src=x onerror=alert(1)&gt;</p>
        <button onpointerdown='at=Date.now()' onpointerup='if (Date.now()-at>400) said.textContent="Held"'>Hold me</button>
        <script>row.onpointerdown = e => from = e.clientX; onpointerup = e => { if (e.clientX < window.from - 30) said.textContent = "Swiped"; from = 0 }</script>
        """);
    Rig phone =
        new Rig().with("device", "ios").with("device.ios.emulate", "true").with("base-url", app);
    try (Studio studio =
            StudioClient.studio(
                phone,
                new StudioOptions(
                    "<b>gestures</b>", folder.resolve("gestures.feature"), "", false, false));
        Device unused = visit(studio)) {
      tab.emulateMedia(
          new com.microsoft.playwright.Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
      does(() -> spot("Hold me, control").click(new Locator.ClickOptions().setDelay(700)));
      spot("Held, text").waitFor();
      does(
          () ->
              spot("<img src=x onerror=alert(1)>, text")
                  .dragTo(
                      tab.locator(".well"), new Locator.DragToOptions().setTargetPosition(1, 150)));
      spot("Swiped, text").waitFor();
      assertThat(tab.locator("#steps li").allTextContents())
          .containsExactly(
              "Given I am on iOS",
              "And I open the app",
              "When I long-press \"Hold me\"",
              "And I swipe left on \"<img src=x onerror=alert(1)>\"");
      assertThat(tab.locator("#caveat").innerText()).contains("Emulated", "not a real phone");
      assertThat(tab.locator("h1").innerText()).isEqualTo("<b>gestures</b>");
      picture("dark");

      tab.reload();
      does(() -> button("Undo").click());
      spot("Held, text").waitFor();
      assertThat(tab.locator("#steps li").count()).isEqualTo(3);
      button("Discard").click();
      does(() -> button("Yes, discard").click());
    }
    assertThat(complaints).isEmpty();
    assertThat(StudioClient.allIn(folder)).doesNotContain("Hold me");
  }
}

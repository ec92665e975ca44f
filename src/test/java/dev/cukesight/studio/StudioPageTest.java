package dev.cukesight.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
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
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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
    tab.setDefaultTimeout(120_000);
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
    awaitTheQueue();
    return tab.locator("#reply.problem").allTextContents();
  }

  private void does(Runnable action) {
    assertThat(tries(action)).isEmpty();
  }

  private List<String> steps() {
    return tab.locator("#steps .sentence").allTextContents();
  }

  private void awaitTheQueue() {
    tab.locator("#mirror[aria-busy=false]").waitFor();
  }

  /** At about 150 words a minute. */
  private void type(String text) {
    tab.keyboard().type(text, new Keyboard.TypeOptions().setDelay(80));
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
      spot("Email, field").click();
      tab.keyboard().type("shopper@example.com");
      spot("Password, field").click();
      tab.locator("#text[type=password]").waitFor();
      tab.keyboard().type("terracotta");
      picture("typing");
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
      // The shop shows its password, so the earlier pictures have it.
      assertThat(tries(() -> button("Save").click())).singleElement().asString().contains("secret");
      does(() -> button("Run from the start, and save").click());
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

  static IntStream checkouts() {
    return IntStream.rangeClosed(1, Integer.getInteger("checkouts", 1));
  }

  /** The person waits only until the next control is in the picture. */
  @ParameterizedTest
  @MethodSource("checkouts")
  void aCheckoutAtAFastTypistsPaceGivesExactlyWhatWasDone(int round) throws Exception {
    Rig shop = new Rig().with("base-url", demo.url()).with("timeout", "5s");
    Path feature = folder.resolve("checkout.feature");
    try (Studio studio =
            StudioClient.studio(shop, new StudioOptions("checkout", feature, "", false, false));
        Device unused = visit(studio)) {
      spot("Add to cart, control").nth(2).click();
      spot("Add to cart, control").nth(0).click();
      tab.locator("#mirror").getByLabel(Pattern.compile("^Cart\\b.*control")).click();
      spot("Go to checkout, control").click();
      spot("Email, field").click();
      type("mei" + round + "@example.com");
      spot("Street, field").click();
      type("12 Kiln Lane");
      tab.keyboard().press("Tab");
      type("Stoke");
      tab.keyboard().press("Tab");
      type("ST1 1AA");
      spot("Place order, control").click();
      tab.getByLabel("Or write any step or check").click();
      type("I see \"Thank you\"\n");
      button("Save").click();
      tab.getByText("You can close this tab").waitFor();
    }
    assertThat(complaints).isEmpty();
    assertThat(StudioClient.stepsIn(feature))
        .containsExactly(
            "I open the app",
            "I click \"Add to cart\" in the \"Boston Fern\" section",
            "I click \"Add to cart\" in the \"Speckled Mug\" section",
            "I click \"Cart\"",
            "I click \"Go to checkout\"",
            "I type \"mei" + round + "@example.com\" into \"Email\"",
            "I type \"12 Kiln Lane\" into \"Street\"",
            "I type \"Stoke\" into \"City\"",
            "I type \"ST1 1AA\" into \"Postcode\"",
            "I click \"Place order\"",
            "I see \"Thank you\"");
  }

  @Test
  void whatIsPickedIsWhatWasSeenAndInputAfterAFailureIsHeld() throws Exception {
    String app =
        Rig.SITE.page(
            """
            <ul style='height:90px;width:300px;overflow:auto;margin:0'></ul>
            <button style='width:300px;height:80px' onclick='out.textContent = "Saved at 10:42"'>Save changes</button>
            <p id=out></p><label>Qty <input value=1></label> <button disabled>Locked</button> <input type=file aria-label=Photo>
            <script>document.querySelector('ul').innerHTML = [...'ABCDEFGH']
              .map(n => `<li style='height:30px'>Row ${n}${n} <button onclick='this.parentNode.remove()'>Remove</button>`).join('')</script>
            """);
    try (Studio studio =
            StudioClient.studio(
                new Rig(),
                new StudioOptions("list", folder.resolve("list.feature"), app, false, false));
        Device unused = visit(studio)) {
      does(() -> spot("Save changes, control").click(new Locator.ClickOptions().setDelay(700)));
      assertThat(spot("Remove, control").count()).isEqualTo(3);
      spot("Row AA, text").hover();
      does(() -> tab.mouse().wheel(0, 120));
      spot("Row EE, text").waitFor();

      spot("Qty, field").click();
      assertThat(tab.locator("#text").inputValue()).isEqualTo("1");
      type("7");
      button("Undo").click();
      assertThat(steps()).hasSize(2);

      spot("Locked, control").click();
      spot("Qty, field").click();
      type("3\n");
      tab.locator("#held")
          .getByText("Type into \"Qty\"")
          .or(tab.locator("#not-done").getByText("Locked"))
          .waitFor();
      picture("held");
      if (button("Go on with them").isVisible()) {
        does(() -> button("Go on with them").click());
      }
      type("4");
      does(() -> tab.keyboard().press("Enter"));
      tab.getByLabel("Or write any step or check").fill("I see \"Saved at 10:42\"");
      does(() -> button("Add").click());
      assertThat(tab.locator(".caution").innerText()).contains("may differ next time");

      Files.writeString(folder.resolve("me.txt"), "me");
      spot("Photo, control").click();
      type("me.txt\n");
      does(() -> button("Add it, and make no recording").click());

      button("Edit step 3").click();
      tab.getByLabel("Change step 3").last().fill("I type \"<i>5</i>\" into \"Qty\"");
      does(() -> button("Change").click());
      does(() -> button("Remove step 4").click());
      picture("edited");
      assertThat(steps())
          .endsWith(
              "When I click \"Save changes\"",
              "And I type \"<i>5</i>\" into \"Qty\"",
              "Then I see \"Saved at 10:42\"",
              "When I attach \"me.txt\" to \"Photo\"")
          .hasSize(5);
    }
    assertThat(complaints).isEmpty();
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
      assertThat(steps())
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
      button("Run again").click();
      does(() -> button("Yes, run them").click());
      spot("Held, text").waitFor();
      assertThat(tab.locator("#steps li").count()).isEqualTo(3);
      button("Discard").click();
      does(() -> button("Yes, discard").click());
    }
    assertThat(complaints).isEmpty();
    assertThat(StudioClient.allIn(folder)).doesNotContain("Hold me");
  }
}

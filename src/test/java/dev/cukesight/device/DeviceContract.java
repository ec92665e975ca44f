package dev.cukesight.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.SetupStep;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What every browser does behind the port. All tests of a class share one device. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class DeviceContract {
  /** How long a device waits for a control. A test of a covered control waits it out. */
  protected static final String TIMEOUT = "timeout=2s";

  protected static final String MASK = "mask=.balance";
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

  protected Device device;
  private boolean blankAtFirst;

  /** With {@link #TIMEOUT} and {@link #MASK} among its settings. */
  protected abstract Device open();

  /** Skips the test on a device that cannot reach this machine's loopback. */
  protected Site site() {
    return Rig.SITE;
  }

  /** Opens a page with that body, which also has {@link Pages#LOG}. */
  protected void show(String body) {
    perform(new Gesture.Navigate(site().page(Pages.LOG + body)));
  }

  /** Safari's driver cannot make some gestures, and must say so. */
  protected boolean isSafari() {
    return false;
  }

  @BeforeAll
  void start() {
    device = open();
    blankAtFirst = device.isBlank();
  }

  @AfterAll
  void stop() {
    if (device != null) {
      device.close();
    }
  }

  @Test
  void listsWhatShowsAndNothingElse() {
    show(
        """
        <title>Bank</title><p hidden>Hidden</p><p style=opacity:0>Clear</p><p class=balance>1,200</p>
        <input type=password aria-label=Password value=hunter2><div id=host></div>
        <script>host.attachShadow({mode: 'open'}).innerHTML = '<button>Pay</button>'</script>
        <p style=margin-top:200vh>Far</p>""");

    Screen screen = until(Screen.Activity.IDLE);
    assertThat(blankAtFirst).isTrue();
    assertThat(device.title()).isEqualTo("Bank");
    assertThat(screen.address()).isEqualTo(device.address());
    assertThat(texts(screen)).contains("Ready", "Pay", "Far").doesNotContain("Hidden", "Clear");
    assertThat(control("Password").text()).isEqualTo("•••••••");
    assertThat(text("1,200").traits()).contains(Trait.MASKED);
    assertThat(text("Far").traits()).contains(Trait.SCROLLED_AWAY).doesNotContain(Trait.MASKED);
  }

  /** A phone's picture has more pixels than points, and its page is shorter than its display. */
  @Test
  void aTapOnABottomTabHitsItByTheTreeAndByThePicture() {
    show(
        """
        <nav style='position:fixed; inset:auto 0 0; height:40px; display:grid; grid-auto-flow:column'>
        <button style='border:0; background:#fff' onclick='say("At home")'>Home</button>
        <button style='border:0; background:#00f' onclick='say("At the cart")' aria-label=Cart></button>
        <button style='border:0; background:#fff' onclick='say("At the profile")'>Profile</button></nav>""");
    perform(new Gesture.Tap(control("Profile")));
    text("At the profile");

    Box tab = control("Cart").box();
    Screenshot screenshot = device.screenshot();
    assertThat(screenshot.box().width())
        .isCloseTo(device.readScreen().viewport().width(), within(1.0));
    int[][] column = screenshot.pixels(new Box(tab.centreX(), 0, 1, screenshot.box().height()));
    IntSummaryStatistics blue =
        IntStream.range(0, column.length)
            .filter(y -> (column[y][0] & 0xc0c0c0) == 0xc0)
            .summaryStatistics();
    assertThat(blue.getMin() / screenshot.pixelsPerPoint()).isCloseTo(tab.y(), within(2.0));
    perform(
        new Gesture.Touch(
            TouchStroke.tap(
                new ScreenPoint(tab.centreX(), blue.getAverage() / screenshot.pixelsPerPoint()))));
    text("At the cart");
  }

  @Test
  void tapsWithARealFingerOrMouseWhereverTheControlIs() {
    show(
        """
        <div style='position:fixed; inset:40% 0; background:#ccc'></div><div style=height:150vh></div>
        <button onpointerdown='by = event.pointerType' onclick='say(by + " " + event.isTrusted)'>Far</button>
        <div style=height:150vh></div>""");
    String before = device.readScreen().inputMark();

    perform(new Gesture.Tap(control("Far")));

    text(device.info().isAPhone() ? "touch true" : "mouse true");
    assertThat(device.readScreen().inputMark()).isNotEqualTo(before);
  }

  @Test
  void saysWhenATapDidNothing() {
    show(
        """
        <button id=old onclick='say("Tapped")'>Old</button>
        <button onclick='old.remove(); offer.textContent = "Buy 2"'>Change</button>
        <button id=offer onclick='say("Tapped")'>Buy 1</button>
        <p style=position:relative><button onclick='say("Tapped")'>Under</button></p>
        <div style='position:absolute; top:70px; left:0; right:0; height:200px; background:#0003'></div>""");
    Element old = control("Old");
    Element offer = control("Buy 1");
    perform(new Gesture.Tap(control("Change")));
    text("Buy 2");

    assertThat(device.perform(new Gesture.Tap(old))).isFalse();
    assertThat(device.readScreen().byId(offer.id())).isPresent();
    assertThatThrownBy(() -> device.perform(new Gesture.Tap(control("Under"))))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("The click did not land.");
    text("Ready");
  }

  @Test
  void aHeldControlTakesNoTapOnceItShowsSomethingElse() {
    show(
        "<button onpointerover='this.textContent = \"Buy 2\"' onclick='say(\"Bought\")'>Buy 1</button>");
    Element offer = control("Buy 1");
    perform(new Gesture.GuardNextTap(offer));

    assertThat(device.perform(new Gesture.Tap(offer))).isFalse();
    text("Ready");
  }

  @Test
  void typesWithRealKeysOverWhatWasThere() {
    show(
        """
        <form onsubmit='say("Sent " + keys); return false'>
        <input aria-label=Name value=old style=font-size:16px onkeydown='keys ||= event.isTrusted && event.key == "M"'></form>
        <input type=date aria-label=Day onchange='say("On " + this.value)'><script>let keys = false</script>""");

    perform(new Gesture.Fill(control("Name"), "Mei \"O'\" <b> 梅é😀"));
    until(screen -> texts(screen).contains("Mei \"O'\" <b> 梅é😀"));
    perform(new Gesture.Press("Enter", Optional.of(control("Name"))));
    text("Sent true");
    perform(new Gesture.Fill(control("Day"), "2030-03-31"));
    text("On 2030-03-31");
  }

  @Test
  void choosesFromANativeListAndMovesASlider() {
    show(
        """
        <select aria-label=Size onchange='say(this.value)'><option>Small<option disabled>Huge<option value=Chosen>Large</select>
        <input type=range aria-label=Volume max=5 value=1 oninput='say("Volume " + this.value)'>""");

    perform(new Gesture.Choose(control("Size"), "large"));
    text("Chosen");
    assertThatThrownBy(() -> device.perform(new Gesture.Choose(control("Size"), "Huge")))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("There is no such option.");
    unlessSafari(
        () -> {
          perform(new Gesture.Slide(control("Volume"), 3));
          text("Volume 3");
        });
  }

  @Test
  void swipesDragsAndPressesForLong() {
    show(
        """
        <style>button { display:block; width:100%; height:80px; touch-action:none; user-select:none; -webkit-user-select:none }</style>
        <button>One</button><button>Two</button><script>
        let down;
        oncontextmenu = () => false;
        onpointerdown = (event) => down = event;
        onpointerup = (up) => say(
          up.x < down.x - 100 ? 'Swiped left'
          : up.y > down.y + 40 ? 'Dropped on ' + document.elementFromPoint(up.x, up.y).textContent
          : up.timeStamp > down.timeStamp + 700 ? 'Held' : 'Tapped');
        </script>""");

    perform(new Gesture.Swipe(Action.Direction.LEFT, Optional.of(control("One"))));
    text("Swiped left");
    perform(new Gesture.Drag(control("One"), Action.Drop.ONTO, control("Two")));
    text("Dropped on Two");
    perform(new Gesture.Point(Action.PointerGesture.LONG_PRESS, control("Two")));
    text("Held");
  }

  @Test
  void scrollsAndUndoesOnlyWhatItRevealed() {
    show("<p style='margin:200vh 0'>Middle</p><p>End</p>");

    perform(new Gesture.Reveal(text("Middle")));
    assertThat(inView()).containsExactly("Middle");
    perform(new Gesture.LoadMoreRows());
    assertThat(inView()).containsExactly("Middle");
    perform(new Gesture.ScrollBack());
    assertThat(inView()).containsExactly("Ready");
    perform(new Gesture.Scroll(Action.Direction.DOWN, true, Optional.empty()));
    perform(new Gesture.ScrollBack());
    assertThat(inView()).containsExactly("End");
  }

  @Test
  void readsAndTapsInsideFramesAndClosedShadowRoots() {
    String inner =
        site()
            .page("<button onclick='this.textContent = \"Paid\"'>Pay</button>")
            .replace("127.0.0.1", "localhost");
    String outer =
        site().page("<p>Card</p><iframe src='" + inner + "' width=200 height=60></iframe>");
    show(
        "<div id=host></div><script>host.attachShadow({mode: 'closed'}).innerHTML = 'Sealed'</script><div style=height:120vh></div><iframe src='"
            + outer
            + "'></iframe>");

    unlessSafari(
        () -> {
          assertThat(control("Pay").box().y()).isGreaterThan(text("Card").box().y());
          perform(new Gesture.Tap(control("Pay")));
          text("Paid");
          text("Sealed");
        });
  }

  @Test
  void isBusyWhileARequestOfTheLastActionIsUnanswered() {
    CountDownLatch answered = new CountDownLatch(1);
    String slow =
        site()
            .serve(
                "/slow" + System.nanoTime(),
                request -> {
                  answered.await();
                  return new Site.Reply(200, "text/plain", "Loaded");
                });
    show(
        """
        <button onclick='fetch("%1$s?1").then((r) => r.text()).then(say)'>Fetch</button><button>Idle</button>
        <button onclick='r = new XMLHttpRequest(); r.open("GET", "%1$s?2"); r.send()'>Ask</button>"""
            .formatted(slow));
    try {
      for (String button : List.of("Fetch", "Ask")) {
        perform(new Gesture.Tap(control("Idle")));
        until(Screen.Activity.IDLE);
        perform(new Gesture.Tap(control(button)));
        until(Screen.Activity.BUSY);
      }
    } finally {
      answered.countDown();
    }
    text("Loaded");
    until(Screen.Activity.IDLE);
  }

  @Test
  void stillAwaitsTheSearchThatTypingBeganOnceEnterIsPressed() {
    CountDownLatch answered = new CountDownLatch(1);
    String slow =
        site()
            .serve(
                "/search" + System.nanoTime(),
                request -> {
                  answered.await();
                  return new Site.Reply(200, "text/plain", "Found");
                });
    show(
        "<input aria-label=Search style=font-size:16px oninput='fetch(`%s`).then((r) => r.text()).then(say)'>"
            .formatted(slow));
    try {
      perform(new Gesture.Fill(control("Search"), "t"));
      until(screen -> screen.has(Trait.AWAITS_AN_ANSWER));

      perform(new Gesture.Press("Enter", Optional.empty()));

      assertThat(device.readScreen().has(Trait.AWAITS_AN_ANSWER)).isTrue();
    } finally {
      answered.countDown();
    }
    text("Found");
  }

  @Test
  void answersNativeAlertsAsToldBeforehand() {
    show(
        "<button onclick='say(\"Got \" + confirm(\"Sure?\"))'>Delete</button><button onclick='say(prompt(\"Name?\"))'>Rename</button>");
    try {
      perform(new Gesture.Tap(control("Delete")));
      text("Got false");
      assertThat(device.events()).containsExactly(new DeviceEvent.Alert("Sure?", false));

      device.answerAlerts(Optional.of("Mei"));
      perform(new Gesture.Tap(control("Delete")));
      text("Got true");
      perform(new Gesture.Tap(control("Rename")));
      text("Mei");
      assertThat(device.events()).containsExactly(new DeviceEvent.Alert("Name?", true));
    } finally {
      device.answerAlerts(Optional.empty());
    }
  }

  @Test
  void goesThroughItsHistory() {
    String second = site().page("<p>Second</p>");
    show("<a href='" + second + "'>Next</a>");
    perform(new Gesture.Tap(control("Next")));
    text("Second");
    assertThat(device.isBlank()).isFalse();

    perform(new Gesture.Browse(Action.Browse.GO_BACK));
    text("Ready");
    perform(new Gesture.Browse(Action.Browse.GO_FORWARD));
    Element old = text("Second");
    perform(new Gesture.Browse(Action.Browse.RELOAD_THE_PAGE));
    until(screen -> texts(screen).contains("Second") && screen.byId(old.id()).isEmpty());
    assertThat(device.address()).isEqualTo(second);
    assertThat(device.perform(new Gesture.Tap(old))).isFalse();
    assertThatThrownBy(() -> device.perform(new Gesture.Browse(Action.Browse.GO_FORWARD)))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("there is no later page");
  }

  @Test
  void followsANewTabAndComesBackWhenItCloses() {
    assumeTrue(device.abilities().contains(DeviceAbility.TABS), "it has no tabs");
    show(
        "<button onclick='window.open(\""
            + site().page("<button onclick='window.close()'>Done</button>")
            + "\")'>Help</button>");

    perform(new Gesture.Tap(control("Help")));
    control("Done");
    assertThat(device.events())
        .filteredOn(event -> !(event instanceof DeviceEvent.UnwatchedLoad))
        .containsExactly(new DeviceEvent.NewTab());
    perform(new Gesture.Browse(Action.Browse.SWITCH_TO_THE_FIRST_TAB));
    text("Ready");
    perform(new Gesture.Browse(Action.Browse.SWITCH_TO_THE_NEW_TAB));
    perform(new Gesture.Tap(control("Done")));
    text("Ready");
    assertThatThrownBy(() -> device.perform(new Gesture.Browse(Action.Browse.CLOSE_THE_TAB)))
        .isInstanceOf(StepFailed.class)
        .hasMessageContaining("only one tab is open");
  }

  @Test
  void tellsOfAnErrorStatusAndOfAPageThatCannotBeReached() {
    assumeTrue(!isSafari(), "Safari tells a page's status to no script");
    perform(
        new Gesture.Navigate(
            site()
                .serve(
                    "/broken" + System.nanoTime(),
                    request -> new Site.Reply(503, "text/html", "Sorry"))));
    assertThat(device.events()).containsExactly(new DeviceEvent.ErrorStatus(503));
    assertThat(device.web().lastResponse()).contains(new BrowserServices.Response(503, "Sorry"));

    assertThatThrownBy(() -> device.perform(new Gesture.Navigate(Site.deadUrl())))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("Could not reach the app")
        .hasMessageFindingMatch("ERR_CONNECTION_REFUSED|connectionFailure|Connection refused");
    assertThatThrownBy(() -> until(screen -> false)).hasMessageContaining("its own error page");
  }

  @Test
  void sharesItsCookiesWithTheRequestsOfSteps() {
    String echo =
        site()
            .serve(
                "/echo" + System.nanoTime(),
                request -> {
                  request.getResponseHeaders().add("Set-Cookie", "seat=12; Path=/");
                  return new Site.Reply(
                      201,
                      "text/plain",
                      String.valueOf(request.getRequestHeaders().getFirst("Cookie")));
                });
    show(
        "<script>document.cookie = 'user=mei; path=/'</script><button onclick='say(/seat=12/.test(document.cookie))'>Look</button>");

    BrowserServices.Response response = device.web().send("POST", echo, List.of(), "{}");

    assertThat(response.body()).contains("user=mei");
    assertThat(device.web().lastResponse()).contains(response);
    perform(new Gesture.Tap(control("Look")));
    text("true");
  }

  @Test
  void handsOverAFile(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("cv.txt"), "héllo");
    show(
        """
        <input type=file aria-label=Direct onchange='tell(this, 1)'>
        <button onclick='const made = document.createElement("input"); made.type = "file"; made.onchange = () => tell(made, 2); made.click()'>Pick</button>
        <script>const tell = async ({files: [file]}, way) => say([way, file.name, file.type, await file.text()].join(' '))</script>""");

    perform(new Gesture.Attach(file, Optional.empty()));
    text("1 cv.txt text/plain héllo");
    perform(new Gesture.Attach(file, Optional.of(control("Pick"))));
    text("2 cv.txt text/plain héllo");
  }

  @Test
  void staysRotatedFromPageToPage() {
    assumeTrue(device.abilities().contains(DeviceAbility.ROTATION), "it cannot be rotated");
    show("");
    try {
      perform(new Gesture.Rotate(Action.Rotate.LANDSCAPE));
      until(screen -> screen.viewport().width() > screen.viewport().height());
      show(
          "<button style='position:fixed; right:60px; top:40px' onclick='say(innerWidth > innerHeight)'>Edge</button>");
      until(screen -> screen.viewport().width() > screen.viewport().height());
      perform(new Gesture.Tap(control("Edge")));
      text("true");
      Box picture = device.screenshot().box();
      assertThat(picture.width()).isGreaterThan(picture.height());
    } finally {
      perform(new Gesture.Rotate(Action.Rotate.PORTRAIT));
    }
    until(screen -> screen.viewport().width() < screen.viewport().height());
  }

  @Test
  void pointsWithAMouse() {
    assumeTrue(!device.info().isAPhone(), "it has no mouse");
    show(
        "<button onmouseenter='say(\"Over\")' ondblclick='say(\"Twice\")' oncontextmenu='say(\"Menu\"); return false'>Item</button>");

    perform(new Gesture.Point(Action.PointerGesture.HOVER, control("Item")));
    text("Over");
    perform(new Gesture.Point(Action.PointerGesture.DOUBLE_CLICK, control("Item")));
    text("Twice");
    perform(new Gesture.Point(Action.PointerGesture.RIGHT_CLICK, control("Item")));
    text("Menu");
  }

  @Test
  void refusesEachThingThatItDoesNotDeclare() {
    show("");
    Element log = text("Ready");
    for (DeviceAbility ability : EnumSet.complementOf(EnumSet.copyOf(device.abilities()))) {
      ThrowingCallable attempt =
          switch (ability) {
            case HOVER -> () -> device.perform(new Gesture.Point(Action.PointerGesture.HOVER, log));
            case PAGES -> () -> device.perform(new Gesture.Browse(Action.Browse.RELOAD_THE_PAGE));
            case TABS -> () -> device.perform(new Gesture.Browse(Action.Browse.CLOSE_THE_TAB));
            case STUBS -> () -> device.web().stub(new SetupStep.StubResponse("GET", "/", 200, ""));
            case CLOCK -> () -> device.web().stopClockAt(Instant.EPOCH);
            case RESIZING -> () -> device.web().resize(800, 600);
            case SESSIONS -> () -> device.web().saveSession();
            case CONSOLE -> () -> device.web().consoleErrors();
            case DOWNLOADS -> () -> device.web().downloads();
            case UPLOADS ->
                () -> device.perform(new Gesture.Attach(Path.of("pom.xml"), Optional.empty()));
            case APP -> () -> device.perform(new Gesture.App(Action.App.RESTART_THE_APP));
            case ROTATION -> () -> device.perform(new Gesture.Rotate(Action.Rotate.LANDSCAPE));
            case KEYBOARD -> () -> device.perform(new Gesture.HideKeyboard());
            case BACK_KEY -> () -> device.perform(new Gesture.Press("GoBack", Optional.empty()));
          };
      assertThatThrownBy(attempt)
          .as(ability.name())
          .isInstanceOf(StepUndecided.class)
          .hasMessage(ability.unsupportedOn(device.info()).getMessage());
    }
  }

  protected void perform(Gesture gesture) {
    assertThat(device.perform(gesture)).as("%s was done", gesture).isTrue();
  }

  /** Waits for the element to be on the screen. */
  protected Element text(String words) {
    return await(
        screen ->
            screen.elements().stream()
                .filter(e -> e.role() == Role.TEXT && e.text().equals(words)));
  }

  protected Element control(String label) {
    return await(
        screen ->
            screen.elements().stream()
                .filter(
                    e ->
                        e.role().isControl()
                            && (e.name().equals(label) || screen.labelOf(e).equals(label))));
  }

  private void unlessSafari(Runnable steps) {
    if (isSafari()) {
      assertThatThrownBy(steps::run).isInstanceOf(StepUndecided.class).hasMessageContaining("web");
    } else {
      steps.run();
    }
  }

  private Element await(Function<Screen, Stream<Element>> matches) {
    return matches
        .apply(until(screen -> matches.apply(screen).findAny().isPresent()))
        .findFirst()
        .orElseThrow();
  }

  private Screen until(Screen.Activity activity) {
    return until(screen -> screen.activity() == activity);
  }

  protected Screen until(Predicate<Screen> wanted) {
    Instant end = Instant.now().plus(LONGEST_WAIT);
    while (true) {
      Screen screen = device.readScreen();
      if (wanted.test(screen)) {
        return screen;
      }
      assertThat(Instant.now())
          .as("the screen stayed %s, with %s", screen.activity(), texts(screen))
          .isBefore(end);
      device.idle(Duration.ofMillis(30));
    }
  }

  private List<String> inView() {
    Screen screen = device.readScreen();
    return screen.elements().stream()
        .filter(e -> e.role() == Role.TEXT && screen.isInView(e))
        .map(Element::text)
        .toList();
  }

  private static List<String> texts(Screen screen) {
    return screen.elements().stream()
        .filter(e -> e.role() == Role.TEXT)
        .map(Element::text)
        .toList();
  }
}

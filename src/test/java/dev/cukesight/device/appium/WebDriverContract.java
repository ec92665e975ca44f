package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceContract;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Site;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** What Firefox and WebKit must do beyond the contract, so that no step passes by their silence. */
abstract class WebDriverContract extends DeviceContract {
  private final String browser;

  WebDriverContract(String browser) {
    this.browser = browser;
  }

  @Override
  protected Device open() {
    return Browsers.open(browser, TIMEOUT, MASK, "time-zone=Asia/Tokyo");
  }

  @Test
  void isADesktopWithAMouseAndTheTimeZone() {
    show(
        "<script>say([matchMedia('(hover) and (pointer: fine)').matches, new Date(0).getHours(), navigator.language])</script>");

    text("true,9,en-US");
    assertThat(device.info().kind()).isEqualTo(DeviceInfo.Kind.DESKTOP);
    assertThat(device.info().description()).matches("version [\\d.]+, through WebDriver");
  }

  @Test
  void givesThePageAndEachNewTabTheViewportThatWasAskedFor() {
    show(
        "<a target=_blank href='%s'>Help</a><div style=height:300vh></div>"
            .formatted(site().page("Helped")));
    assertSize(1280, 720);
    try {
      device.web().resize(390, 844);
      assertSize(390, 844);
      perform(new Gesture.Tap(control("Help")));
      text("Helped");
      assertSize(390, 844);
      device.web().resize(2560, 1440);
      perform(new Gesture.Browse(Action.Browse.CLOSE_THE_TAB));
      assertSize(2560, 1440);
    } finally {
      device.web().resize(1280, 720);
    }
  }

  private void assertSize(int width, int height) {
    until(screen -> screen.viewport().equals(new Box(0, 0, width, height)));
    assertThat(device.screenshot().box()).isEqualTo(new Box(0, 0, width, height));
  }

  @Test
  void sendsFocusAndBlurEventsAlsoAfterAnotherTab() {
    show(
        "<input aria-label=Email onblur='say(`Left ${this.value}`)'><a target=_blank href='%s'>Help</a>"
            .formatted(site().page("Helped")));
    perform(new Gesture.Tap(control("Help")));
    text("Helped");
    perform(new Gesture.Browse(Action.Browse.SWITCH_TO_THE_FIRST_TAB));

    perform(new Gesture.Fill(control("Email"), "mei"));
    perform(new Gesture.Press("Tab", Optional.empty()));

    text("Left mei");
    perform(new Gesture.Browse(Action.Browse.SWITCH_TO_THE_NEW_TAB));
    perform(new Gesture.Browse(Action.Browse.CLOSE_THE_TAB));
  }

  @Test
  void awaitsARequestThatThePageSendsAsItLoads() {
    CountDownLatch answered = new CountDownLatch(1);
    try {
      show(
          "<script>fetch('%s').then((r) => r.text()).then(say)</script>"
              .formatted(held(answered, 200)));

      assertThat(device.readScreen().has(Trait.AWAITS_AN_ANSWER)).isTrue();
      assertThat(device.events()).isEmpty();
    } finally {
      answered.countDown();
    }
    text("Arrived");
  }

  @Test
  void awaitsThePageThatAClickLeadsToAndTellsItsErrorStatus() {
    CountDownLatch answered = new CountDownLatch(1);
    try {
      show("<a href='%s'>Next</a>".formatted(held(answered, 500)));
      perform(new Gesture.Tap(control("Next")));

      until(screen -> screen.has(Trait.AWAITS_AN_ANSWER));
    } finally {
      answered.countDown();
    }
    text("Arrived");
    assertThat(device.events()).containsExactly(new DeviceEvent.ErrorStatus(500));
    until(screen -> screen.activity() == Screen.Activity.IDLE);
  }

  private String held(CountDownLatch until, int status) {
    return site()
        .serve(
            "/held" + System.nanoTime(),
            request -> {
              until.await();
              return new Site.Reply(status, "text/html", "Arrived");
            });
  }

  @Test
  void tellsAQuestionFromAMessageWhateverItsWords() {
    show("<button onclick='alert(`Lost?`); confirm(`Delete it.`); say(`Done`)'>Go</button>");

    perform(new Gesture.Tap(control("Go")));

    text("Done");
    assertThat(device.events())
        .containsExactly(
            new DeviceEvent.Alert("Lost?", false, false),
            new DeviceEvent.Alert("Delete it.", false, true));
  }

  @Test
  void readsTheConsoleFromThePagesFirstLine() {
    int before = device.web().consoleErrors().size();
    show("<script>console.error('First'); throw new Error('Second')</script><img src=/gone.png>");

    for (String error : List.of("First", "Second", "404")) {
      until(
          screen ->
              device.web().consoleErrors().stream()
                  .skip(before)
                  .anyMatch(each -> each.contains(error)));
    }
  }

  @Test
  void sharesCookiesOfAnyPathWithRequestsWhileAnotherSiteIsOpen() {
    String path = "/api" + System.nanoTime();
    String echo =
        site()
            .serve(
                path,
                request -> {
                  String set =
                      request.getRequestMethod().equals("POST") ? "Max-Age=600" : "Max-Age=0";
                  request
                      .getResponseHeaders()
                      .add("Set-Cookie", "token=7; HttpOnly; Path=%s; %s".formatted(path, set));
                  return new Site.Reply(
                      200, "text/plain", "Got " + request.getRequestHeaders().getFirst("Cookie"));
                });
    perform(new Gesture.Navigate(site().page("Elsewhere").replace("127.0.0.1", "localhost")));

    assertThat(device.web().send("POST", echo, List.of(), "").body()).doesNotContain("token");
    assertThat(device.web().send("DELETE", echo, List.of(), "").body()).contains("token=7");
    assertThat(device.web().send("DELETE", echo, List.of(), "").body()).doesNotContain("token");
    text("Elsewhere");
    assertThat(device.events()).isEmpty();
  }

  @Test
  void namesTheFileThatTheLastActionDownloaded() {
    String file =
        site()
            .serve(
                "/export" + System.nanoTime(),
                request -> {
                  request
                      .getResponseHeaders()
                      .add("Content-Disposition", "attachment; filename=orders.csv");
                  return new Site.Reply(200, "text/csv", "1,2");
                });
    show("<a href='%s'>Export</a><button>Idle</button>".formatted(file));

    for (int time = 0; time < 2; time++) {
      perform(new Gesture.Tap(control("Export")));
      until(
          screen ->
              device.web().downloads().equals(List.of("orders.csv"))
                  && screen.activity() == Screen.Activity.IDLE);
    }
    perform(new Gesture.Tap(control("Idle")));

    assertThat(device.web().downloads()).isEmpty();
    assertSize(1280, 720);
  }

  @Test
  void goesOnAfterARightClickThatOpensTheBrowsersOwnMenu() {
    show("<button onclick='say(`Clicked`)'>Item</button>");

    perform(new Gesture.Point(Action.PointerGesture.RIGHT_CLICK, control("Item")));
    text("Ready");
    perform(new Gesture.Tap(control("Item")));

    text("Clicked");
  }

  @Test
  void marksTheWordsBehindAnEllipsisAsCutOff() {
    show(
        "<p style='width:150px; overflow:hidden; white-space:nowrap; text-overflow:ellipsis'>Its quarterly_report_for_the_board 2030");

    assertThat(text("Its").traits()).doesNotContain(Trait.CLIPPED);
    assertThat(text("quarterly_report_for_the_board").traits()).contains(Trait.CLIPPED);
    assertThat(text("2030").traits()).contains(Trait.CLIPPED);
  }

  @Test
  void readsALabelThatTheStyleSheetTakesFromAnAttribute() {
    show(
        "<style>button::before { content: 'Notify ' attr(data-who) }</style><button data-who=me></button>");

    text("Notify me");
  }

  @Test
  void clicksWithAKeyHeldDown() {
    show("<button onclick='say([event.shiftKey, event.ctrlKey || event.metaKey])'>Row</button>");

    perform(new Gesture.ModifiedClick("Shift", control("Row")));
    text("true,false");
    perform(new Gesture.ModifiedClick("Control", control("Row")));
    text("false,true");
    perform(new Gesture.Tap(control("Row")));
    text("false,false");
  }

  @Test
  void blamesNoAppForADragThatTheDriverCannotFinish() {
    show(
        """
        <p draggable=true ondragstart='event.dataTransfer.setData("text/plain", "Card")'>Card</p>
        <p style=margin-top:90px ondragover='return false' ondrop='say("Got " + event.dataTransfer.getData("text/plain")); return false'>Bin</p>""");

    assertThatThrownBy(
            () -> device.perform(new Gesture.Drag(text("Card"), Action.Drop.ONTO, text("Bin"))))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining("the browser's own drag and drop");
  }

  @Test
  void aSecondDeviceSharesNoStateAndLeavesNothingBehind() {
    String page =
        site()
            .page(
                Pages.LOG
                    + "<script>say([document.cookie.includes('who='), localStorage.who])</script>");
    show(
        "<input aria-label=Name onblur='say(`Left`)'><button>Next</button><script>document.cookie = 'who=alice; path=/'; localStorage.who = 'alice'</script>");
    Set<ProcessHandle> before = Set.copyOf(ProcessHandle.current().descendants().toList());
    List<ProcessHandle> its;

    try (Device second = open()) {
      its =
          ProcessHandle.current()
              .descendants()
              .filter(
                  each -> !before.contains(each) && !before.contains(each.parent().orElse(each)))
              .toList();
      second.perform(new Gesture.Navigate(page));
      assertThat(second.readScreen().elements()).anyMatch(each -> each.text().equals("false,"));
      perform(new Gesture.Fill(control("Name"), "Alice"));
      perform(new Gesture.Press("Tab", Optional.empty()));
      text("Left");
    }

    assertThat(its).isNotEmpty().allMatch(each -> each.info().command().isEmpty());
    perform(new Gesture.Navigate(page));
    text("true,alice");
  }
}

package dev.cukesight.judge.claim;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.PhoneStatusBar;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.observe.ScrollCapture;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.store.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * All that a model is shown and told beside the claims. Whatever the cache's key leaves out is
 * blacked out here too, so that no verdict can depend on it.
 *
 * @param description the device, its address and title, the last action and what came of it; no
 *     text of the screen
 * @param page the whole page in parts; empty when the viewport is all of it, or no claim needs it
 */
@API(status = INTERNAL)
public record PromptContext(
    String description, Screenshot now, List<EarlierFrame> earlier, List<Screenshot> page) {
  private static final int MOST_EARLIER_FRAMES = 3;

  /** In points. A model that is shown a longer page overlooks things. */
  private static final int TALLEST_PAGE = 12_000;

  private static final int MOST_SCREENS = 10;

  /** A frame with a toast that has since gone. */
  record EarlierFrame(String leftOvers, Screenshot screenshot) {}

  /** The last action is the step that led here, as the user wrote it; empty when there was none. */
  public static PromptContext of(
      ScreenObserver observer, String lastAction, Observation observation, List<Screenshot> page) {
    DeviceInfo device = observer.device().info();
    Frame now = observation.now();
    Box viewport = now.screen().viewport();
    StringBuilder text = new StringBuilder("Device: " + device.name() + ", ");
    text.append(Math.round(viewport.width()) + "x" + Math.round(viewport.height()) + ".");
    BrowserLocation.of(observer, now.screen()).ifPresent(at -> text.append("\n" + at.withoutIds()));
    if (!lastAction.isEmpty()) {
      text.append("\nThe last action: " + Prompt.quote(observer.secrets().redact(lastAction)));
    }
    for (DeviceEvent event : observation.events()) {
      // A test server's port differs from run to run.
      String told = observer.secrets().redact(event.describe()).replaceAll("https?://[^/\\s]+", "");
      text.append("\nAfter it, and in no picture: " + Prompt.quote(told));
    }
    List<EarlierFrame> earlier =
        earlierFramesOf(observation).stream()
            .limit(MOST_EARLIER_FRAMES)
            .map(frame -> new EarlierFrame(leftOvers(frame), screenshotOf(frame, device)))
            .toList();
    return new PromptContext(text + leftOvers(now), screenshotOf(now, device), earlier, page);
  }

  /** The frames that showed a toast which has since gone. */
  public static List<Frame> earlierFramesOf(Observation observation) {
    return observation.goneOverlays().stream()
        .map(Observation.TransientOverlay::frame)
        .distinct()
        .toList();
  }

  /**
   * All that scrolling would show; empty when the viewport is all of the page.
   *
   * @throws StepUndecided when the page is too long
   */
  public static List<Screenshot> screenshotsOfThePage(
      ScreenObserver observer, Frame now, Supplier<ScrollCapture> scrolling) {
    Screen screen = now.screen();
    if (!screen.hasMoreOutOfView()) {
      return List.of();
    }
    List<Element> outermost = screen.where(e -> e.parent() < 0 || screen.isOutOfView(e));
    Box all = Box.around(outermost.stream().map(Element::box).toList());
    if (all.height() > TALLEST_PAGE) {
      long height = Math.round(all.height());
      throw tooLong("it is %d points long, and the limit is %d".formatted(height, TALLEST_PAGE));
    }
    Screenshot page = observer.screenshotOfPage();
    if (page.box().area() > now.screenshot().box().area()) {
      List<Box> statusBar = PhoneStatusBar.readingsOn(screen, observer.device().info().isAPhone());
      return List.of(page.blackedOut(page.box().y() == all.y() ? statusBar : List.of()));
    }
    // An app's shell stays in place, and only a box inside the shell scrolls.
    ScrollCapture scrolled = scrolling.get();
    if (!scrolled.whole() || scrolled.frames().size() > MOST_SCREENS) {
      throw tooLong("it cannot be scrolled through in %d screens".formatted(MOST_SCREENS));
    }
    return Stream.concat(Stream.of(now), scrolled.frames().stream())
        .map(Frame::screenshot)
        .toList();
  }

  /** Equal for two contexts that a model could not tell apart, but for the page's screenshots. */
  public String key() {
    List<String> shown = new ArrayList<>(List.of(description, now.fingerprint()));
    earlier.forEach(each -> shown.add(each.leftOvers + each.screenshot.fingerprint()));
    return Digests.of(shown);
  }

  /** Empty when there are no screenshots of the page. */
  public String pageKey() {
    return page.isEmpty() ? "" : Digests.of(page.stream().map(Screenshot::fingerprint).toList());
  }

  private static Screenshot screenshotOf(Frame frame, DeviceInfo device) {
    List<Box> statusBar = PhoneStatusBar.readingsOn(frame.screen(), device.isAPhone());
    return frame.screenshot().blackedOut(statusBar);
  }

  private static String leftOvers(Frame frame) {
    return frame.overlays().stream()
        .filter(overlay -> overlay.leftOver() && overlay.mayBeShortLived())
        .map(overlay -> overlay.surface().box())
        .map("\nLEFT OVER: the box at %s was already there before the last action."::formatted)
        .collect(joining());
  }

  private static StepUndecided tooLong(String seen) {
    return new StepUndecided(
        "The whole page cannot be shown to the model.",
        seen,
        "scroll to the part that matters, and say \"the screen shows\".");
  }
}

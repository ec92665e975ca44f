package dev.cukesight.judge.claim;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.PhoneStatusBar;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.Digests;
import java.util.List;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * All that a model is shown and told beside the claims. Whatever the cache's key leaves out is
 * blacked out here too, so that no verdict can depend on it.
 *
 * @param description the device, the last action and what came of it; no text of the screen
 * @param page the whole page in parts; empty when the viewport is all of it, or no claim needs it
 */
@API(status = INTERNAL)
public record PromptContext(
    String description, Screenshot now, List<EarlierFrame> earlier, List<Screenshot> page) {
  private static final int MOST_EARLIER_PICTURES = 3;

  /** A frame with something short-lived that has since gone. */
  record EarlierFrame(String leftOvers, Screenshot picture) {}

  /** The last action is the step that led here, as the user wrote it; empty when there was none. */
  public static PromptContext of(
      DeviceInfo device,
      String lastAction,
      Observation observation,
      List<Screenshot> page,
      ScenarioSecrets secrets) {
    Box viewport = observation.now().screen().viewport();
    String context =
        "Device: %s, %dx%d."
                .formatted(
                    device.name(), Math.round(viewport.width()), Math.round(viewport.height()))
            + (lastAction.isEmpty()
                ? ""
                : "\nThe last action: " + Prompt.quote(secrets.redact(lastAction)))
            + observation.notices().stream()
                .map(
                    event ->
                        "\nAfter it, and in no picture: "
                            + Prompt.quote(withoutHosts(secrets.redact(event.describe()))))
                .collect(joining())
            + leftOvers(observation.now());
    return new PromptContext(
        context,
        pictureOf(observation.now(), device),
        earlierFramesOf(observation).stream()
            .limit(MOST_EARLIER_PICTURES)
            .map(frame -> new EarlierFrame(leftOvers(frame), pictureOf(frame, device)))
            .toList(),
        page);
  }

  /** The frames that showed a toast which has since gone. */
  public static List<Frame> earlierFramesOf(Observation observation) {
    return observation.goneOverlays().stream()
        .map(Observation.TransientOverlay::frame)
        .distinct()
        .toList();
  }

  /** Equal for two contexts that a model could not tell apart, but for the pictures of the page. */
  public String key() {
    return Digests.of(
        Stream.concat(
                Stream.of(description, now.fingerprint()),
                earlier.stream().map(each -> each.leftOvers + each.picture.fingerprint()))
            .toList());
  }

  /** Empty when there are no pictures of the page. */
  public String pageKey() {
    return page.isEmpty() ? "" : Digests.of(page.stream().map(Screenshot::fingerprint).toList());
  }

  private static Screenshot pictureOf(Frame frame, DeviceInfo device) {
    return frame
        .screenshot()
        .blackedOut(PhoneStatusBar.readingsOn(frame.screen(), device.isAPhone()));
  }

  /** A test server's port differs from run to run. */
  private static String withoutHosts(String text) {
    return text.replaceAll("https?://[^/\\s]+", "");
  }

  private static String leftOvers(Frame frame) {
    return frame.overlays().stream()
        .filter(overlay -> overlay.leftOver() && overlay.mayBeShortLived())
        .map(
            overlay ->
                "\nLEFT OVER: the box at %s was already there before the last action."
                    .formatted(overlay.surface().box()))
        .collect(joining());
  }
}

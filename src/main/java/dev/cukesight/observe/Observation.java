package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What there is to judge since the last action.
 *
 * @param transientOverlays the toasts and the like that appeared, each in the frame where it was
 *     fully drawn
 * @param goneMessages the errors and notices that showed in the page, and have gone again
 */
@API(status = INTERNAL)
public record Observation(
    Frame now,
    List<TransientOverlay> transientOverlays,
    List<String> goneMessages,
    List<DeviceEvent> events,
    Optional<PendingResponse> pending) {
  /** The messages of native alerts, which a person saw and no screenshot shows. */
  public List<String> alerts() {
    return events.stream()
        .filter(DeviceEvent.Alert.class::isInstance)
        .map(alert -> ((DeviceEvent.Alert) alert).message())
        .toList();
  }

  public record TransientOverlay(Frame frame, Overlay overlay) {}

  /** For an assertion about the screen as it is now, whatever came and went. */
  public Observation withoutHistory() {
    return new Observation(now, List.of(), List.of(), List.of(), Optional.empty());
  }

  /** The transient overlays that have since gone, or begun to fade. */
  public List<TransientOverlay> goneOverlays() {
    return transientOverlays.stream()
        .filter(transientOverlay -> !isStillThere(transientOverlay.overlay().surface()))
        .toList();
  }

  private boolean isStillThere(Element surface) {
    return now.overlays().stream()
        .map(Overlay::surface)
        .anyMatch(
            current ->
                current.id().equals(surface.id())
                    && current.opacity() >= surface.opacity()
                    && now.isSteady(current));
  }
}

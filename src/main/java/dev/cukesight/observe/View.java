package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Notice;
import dev.cukesight.screen.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What there is to judge since the last action.
 *
 * @param glimpses the short-lived things that appeared, each in the frame where it was fully drawn
 * @param briefMessages the errors and notices that showed in the page, and have gone again
 */
@API(status = INTERNAL)
public record View(
    Frame now,
    List<Glimpse> glimpses,
    List<String> briefMessages,
    List<Notice> notices,
    Optional<Pending> pending) {
  /** The messages of native alerts, which a person saw and no picture shows. */
  public List<String> alerts() {
    return notices.stream()
        .flatMap(
            notice ->
                notice instanceof Notice.Alert alert ? Stream.of(alert.message()) : Stream.empty())
        .toList();
  }

  public record Glimpse(Frame frame, Layer layer) {}

  /** For a question about the screen as it is now, whatever came and went. */
  public View withoutThePast() {
    return new View(now, List.of(), List.of(), List.of(), Optional.empty());
  }

  /** The glimpses of things that have since gone, or begun to fade. */
  public List<Glimpse> gone() {
    return glimpses.stream().filter(glimpse -> !isStillThere(glimpse.layer().surface())).toList();
  }

  private boolean isStillThere(Element surface) {
    return now.layers().stream()
        .map(Layer::surface)
        .anyMatch(
            current ->
                current.id().equals(surface.id())
                    && current.opacity() >= surface.opacity()
                    && now.isSteady(current));
  }
}

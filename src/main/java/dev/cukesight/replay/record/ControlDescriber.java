package dev.cukesight.replay.record;

import static dev.cukesight.replay.format.TextLists.without;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.vision.ImageMatcher;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Describes a live control for a recording or a route, with what tells it from its twins. */
@API(status = INTERNAL)
public record ControlDescriber(LiveControl control, ReplayScreen now) {
  public RecordedControl describe() {
    return describe(false, "");
  }

  RecordedControl describe(boolean endsSelected, String crop) {
    List<LiveControl> alike = now.twinsOf(control);
    List<LiveControl> twins =
        alike.stream().filter(other -> !control.meaning().isEmpty() || looksLike(other)).toList();
    // Markup that another picture has too does not tell which is meant.
    boolean sharedMarkup =
        alike.stream().anyMatch(other -> !twins.contains(other) && hasMarkupOf(other));
    List<String> contextOfTwins =
        twins.stream()
            .filter(twin -> !twin.equals(control))
            .limit(50)
            .flatMap(twin -> now.contextOf(twin, twins).stream())
            .toList();
    return new RecordedControl(
        StringUtils.left(control.label(), RecordedControl.LONGEST_TEXT),
        StringUtils.left(control.name(), RecordedControl.LONGEST_TEXT),
        control.role().word(),
        control.icon(),
        sharedMarkup ? "" : now.markupOf(control),
        without(now.contextOf(control, twins), contextOfTwins),
        Math.max(1, twins.size()),
        Math.max(0, twins.indexOf(control)) + 1,
        position(),
        endsSelected,
        crop);
  }

  private List<Double> position() {
    Box box = (control.label().isEmpty() ? control.holder() : control.element()).box();
    double width = now.screen().viewport().width();
    double height = now.screen().viewport().height();
    return Stream.of(box.x() / width, box.y() / height, box.width() / width, box.height() / height)
        .map(share -> Math.round(share * 1000) / 1000.0)
        .toList();
  }

  private boolean looksLike(LiveControl other) {
    if (control.equals(other) || !isPictured(control.box()) || !isPictured(other.box())) {
      return hasMarkupOf(other);
    }
    Screenshot crop = now.screenshot().part(control.box(), 1, ActionRecorder.LARGEST_CROP);
    return ImageMatcher.likeness(crop, now.screenshot(), other.box()) >= ImageMatcher.SAFE;
  }

  private boolean isPictured(Box box) {
    return box.shareIn(now.screenshot().box()) > .99 && box.area() >= 16;
  }

  private boolean hasMarkupOf(LiveControl other) {
    return now.markupOf(other).equals(now.markupOf(control));
  }
}

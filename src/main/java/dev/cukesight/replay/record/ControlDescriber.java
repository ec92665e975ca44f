package dev.cukesight.replay.record;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Box;
import dev.cukesight.vision.ImageMatcher;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Describes a control for a recording or a route, with what tells it from its twins. */
@API(status = INTERNAL)
public final class ControlDescriber {
  private ControlDescriber() {}

  public static RecordedControl of(LiveControl candidate, ReplayScreen now) {
    List<LiveControl> alike = now.twinsOf(candidate);
    List<LiveControl> twins =
        alike.stream()
            .filter(other -> !candidate.meaning().isEmpty() || areDrawnAlike(candidate, other, now))
            .toList();
    // Markup that another picture has too tells nothing of which is meant.
    boolean sharedMarkup =
        alike.stream()
            .anyMatch(
                other ->
                    !twins.contains(other) && now.markupOf(other).equals(now.markupOf(candidate)));
    List<String> theirs =
        twins.stream()
            .filter(twin -> !twin.equals(candidate))
            .limit(50)
            .flatMap(twin -> now.contextOf(twin, twins).stream())
            .toList();
    Box box = (candidate.label().isEmpty() ? candidate.holder() : candidate.element()).box();
    Box viewport = now.screen().viewport();
    return new RecordedControl(
        StringUtils.left(candidate.label(), RecordedControl.LONGEST_WORDS),
        StringUtils.left(candidate.name(), RecordedControl.LONGEST_WORDS),
        candidate.role().word(),
        candidate.icon(),
        sharedMarkup ? "" : now.markupOf(candidate),
        FuzzyTextSet.of(theirs).lacks(now.contextOf(candidate, twins)),
        Math.max(1, twins.size()),
        Math.max(0, twins.indexOf(candidate)) + 1,
        Stream.of(
                box.x() / viewport.width(),
                box.y() / viewport.height(),
                box.width() / viewport.width(),
                box.height() / viewport.height())
            .map(share -> Math.round(share * 1000) / 1000.0)
            .toList(),
        false,
        "");
  }

  private static boolean areDrawnAlike(LiveControl one, LiveControl other, ReplayScreen now) {
    if (one.equals(other)
        || !Stream.of(one, other)
            .allMatch(
                each -> each.box().shareIn(now.picture().box()) > .99 && each.box().area() >= 16)) {
      return now.markupOf(one).equals(now.markupOf(other));
    }
    return ImageMatcher.likeness(now.picture().part(one.box(), 1, 400), now.picture(), other.box())
        >= ImageMatcher.SAFE;
  }
}

package dev.cukesight.replay.match;

import static dev.cukesight.replay.match.OppositeLabels.areOpposites;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ImageMatch;
import dev.cukesight.vision.ImageMatcher;
import java.util.List;
import java.util.stream.Stream;

/** Finds a recorded control by its pixels. */
record ControlImageMatcher(RecordedControl control, ReplayScreen now) {
  /** The controls in view that safely look like the crop. */
  List<LiveControl> like(Screenshot crop) {
    return Stream.concat(inTheTree(crop), onCanvases(crop)).distinct().toList();
  }

  private Stream<LiveControl> inTheTree(Screenshot crop) {
    return now.candidates().stream()
        .filter(each -> each.label().isEmpty() || now.screen().runsIn(each.holder()).isEmpty())
        .filter(each -> !each.isDrawn() && !each.holdsAValue())
        .filter(each -> now.screen().isInView(each.element()) && !contradicts(each))
        .filter(
            each -> ImageMatcher.likeness(crop, now.screenshot(), each.box()) >= ImageMatcher.SAFE);
  }

  private Stream<LiveControl> onCanvases(Screenshot crop) {
    CanvasRegions regions = new CanvasRegions(now);
    List<Box> canvases = regions.inView();
    if (canvases.isEmpty()) {
      return Stream.empty();
    }
    return ImageMatcher.find(crop, now.screenshot()).stream()
        .filter(match -> match.score() >= ImageMatcher.SAFE)
        .map(ImageMatch::box)
        .filter(box -> canvases.stream().anyMatch(canvas -> box.shareIn(canvas) > .5))
        .filter(regions::isOnlyDrawn)
        .map(this::drawnControlAt)
        .filter(each -> !contradicts(each));
  }

  private LiveControl drawnControlAt(Box box) {
    return now.candidates().stream()
        .filter(each -> each.isDrawn() && !control.label().isEmpty())
        .filter(each -> each.box().shareIn(box) > .6 || box.shareIn(each.box()) > .6)
        .findFirst()
        .orElseGet(() -> LiveControl.drawn(box, "", ""));
  }

  /** Pictures may look alike though a letter differs, so words that were read count for more. */
  private boolean contradicts(LiveControl live) {
    return areOpposites(control.meaning(), live.meaning())
        || (!control.label().isEmpty()
            && !live.label().isEmpty()
            && !FuzzyTextSet.isMisread(Words.label(live.label()), Words.label(control.label())));
  }
}

package dev.cukesight.replay.match;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.ImageMatch;
import dev.cukesight.vision.ImageMatcher;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a recorded control by its pixels. */
record ControlImageMatcher(RecordedControl control, Optional<Screenshot> crop, ReplayScreen now) {
  /** The things in view that safely look like the crop. */
  List<LiveControl> alike() {
    return crop.stream()
        .flatMap(wanted -> Stream.concat(inTheTree(wanted), onCanvases(wanted)))
        .distinct()
        .toList();
  }

  private Stream<LiveControl> inTheTree(Screenshot wanted) {
    return now.candidates().stream()
        .filter(each -> each.label().isEmpty() || now.screen().runsIn(each.holder()).isEmpty())
        .filter(
            each ->
                !each.isDrawn() && !each.isAnInput() && now.isInView(each) && !contradicts(each))
        .filter(
            each -> ImageMatcher.likeness(wanted, now.picture(), each.box()) >= ImageMatcher.SAFE);
  }

  private Stream<LiveControl> onCanvases(Screenshot wanted) {
    List<Box> canvases = new CanvasRegions(now).inView();
    return canvases.isEmpty()
        ? Stream.empty()
        : ImageMatcher.find(wanted, now.picture()).stream()
            .filter(place -> place.score() >= ImageMatcher.SAFE)
            .map(ImageMatch::box)
            .filter(
                box ->
                    canvases.stream().anyMatch(canvas -> box.shareIn(canvas) > .5)
                        && new CanvasRegions(now).isOnlyDrawn(box))
            .map(this::touchableAt)
            .filter(each -> !contradicts(each));
  }

  private LiveControl touchableAt(Box box) {
    return now.candidates().stream()
        .filter(
            each ->
                each.isDrawn()
                    && !control.label().isEmpty()
                    && (each.box().shareIn(box) > .6 || box.shareIn(each.box()) > .6))
        .findFirst()
        .orElseGet(() -> LiveControl.drawn(box, "", ""));
  }

  /**
   * One small letter or digit that differs may not show in a likeness, so words that were read
   * count for more.
   */
  private boolean contradicts(LiveControl other) {
    return StepRiskClassifier.areOpposites(control.meaning(), other.meaning())
        || (!control.label().isEmpty()
            && !other.label().isEmpty()
            && !FuzzyTextSet.isMisread(Words.label(other.label()), Words.label(control.label())));
  }
}

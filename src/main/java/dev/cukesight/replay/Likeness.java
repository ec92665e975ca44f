package dev.cukesight.replay;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Words;
import dev.cukesight.vision.Lookalike;
import dev.cukesight.vision.Lookalikes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a recorded control by its pixels. */
record Likeness(Control control, Optional<Picture> crop, Outlook now) {
  /** The things in view that safely look like the crop. */
  List<Touchable> alike() {
    return crop.stream()
        .flatMap(wanted -> Stream.concat(inTheTree(wanted), onCanvases(wanted)))
        .distinct()
        .toList();
  }

  private Stream<Touchable> inTheTree(Picture wanted) {
    return now.touchables().stream()
        .filter(each -> each.label().isEmpty() || now.screen().runsIn(each.holder()).isEmpty())
        .filter(
            each ->
                !each.isDrawn() && !each.isAnInput() && now.isInView(each) && !contradicts(each))
        .filter(each -> Lookalikes.likeness(wanted, now.picture(), each.box()) >= Lookalikes.SAFE);
  }

  private Stream<Touchable> onCanvases(Picture wanted) {
    List<Box> canvases = new Canvases(now).inView();
    return canvases.isEmpty()
        ? Stream.empty()
        : Lookalikes.find(wanted, now.picture()).stream()
            .filter(place -> place.score() >= Lookalikes.SAFE)
            .map(Lookalike::box)
            .filter(
                box ->
                    canvases.stream().anyMatch(canvas -> box.shareIn(canvas) > .5)
                        && new Canvases(now).isOnlyDrawn(box))
            .map(this::touchableAt)
            .filter(each -> !contradicts(each));
  }

  private Touchable touchableAt(Box box) {
    return now.touchables().stream()
        .filter(
            each ->
                each.isDrawn()
                    && !control.label().isEmpty()
                    && (each.box().shareIn(box) > .6 || box.shareIn(each.box()) > .6))
        .findFirst()
        .orElseGet(() -> Touchable.drawn(box, "", ""));
  }

  /**
   * One small letter or digit that differs may not show in a likeness, so words that were read
   * count for more.
   */
  private boolean contradicts(Touchable other) {
    return Stakes.areOpposites(control.meaning(), other.meaning())
        || (!control.label().isEmpty()
            && !other.label().isEmpty()
            && !Texts.isMisread(Words.label(other.label()), Words.label(control.label())));
  }
}

package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.Glyphs;
import dev.cukesight.vision.Ink;
import dev.cukesight.vision.Ocr;
import dev.cukesight.vision.Palette;
import dev.cukesight.vision.Rim;
import dev.cukesight.vision.Symbol;
import dev.cukesight.vision.Writing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A screen and its picture, taken together. */
@API(status = INTERNAL)
public final class Frame {
  private final Screen screen;
  private final List<Layer> layers;
  private final Picture pixels;
  private final Picture shareable;
  private final Set<String> unsteady;
  private @Nullable List<Layer> inFront;
  private @Nullable List<Box> unlisted;
  private boolean dimmed;

  Frame(
      Screen screen, List<Layer> layers, Picture pixels, Picture shareable, Set<String> unsteady) {
    this.screen = screen;
    this.layers = layers;
    this.pixels = pixels;
    this.shareable = shareable;
    this.unsteady = unsteady;
  }

  public Screen screen() {
    return screen;
  }

  public List<Layer> layers() {
    return layers;
  }

  /** The picture for reports, recordings and models, with secrets blacked out. */
  public Picture picture() {
    return shareable;
  }

  public Palette paletteOf(Box box) {
    return new Palette(pixels, box);
  }

  public Glyphs glyphsIn(Box box) {
    return new Glyphs(pixels, box);
  }

  /** One for each line of a text run. */
  public List<Glyphs> glyphsOf(Element run) {
    return (run.lines().isEmpty() ? List.of(run.box()) : run.lines())
        .stream().map(line -> glyphsIn(line.width() > 12 ? line.grown(-1) : line)).toList();
  }

  /** A place where something is written that the tree does not list. */
  public Optional<Box> unlistedWriting() {
    unlisted = unlisted == null ? findUnlistedWriting().stream().toList() : unlisted;
    return unlisted.stream().findFirst();
  }

  private Optional<Box> findUnlistedWriting() {
    return Writing.outside(
        pixels,
        screen.elements().stream()
            .filter(
                e ->
                    e.role().isControl()
                        || e.role() == Role.TEXT
                        || e.role() == Role.IMAGE
                        || e.role() == Role.CANVAS
                        || e.role() == Role.PROGRESS
                        || e.is(Trait.PHOTO)
                        || e.is(Trait.ILLEGIBLE)
                        || ((e.is(Trait.DECORATED) || e.is(Trait.PAINTED))
                            && e.box().height() <= 48))
            .map(e -> e.box().grown(2))
            .toList());
  }

  /** Whether the letters of a line reach from top to bottom, on one ground. */
  public boolean isWhole(Box line) {
    return Ink.isWhole(pixels, line);
  }

  public Symbol symbolIn(Box box) {
    return Symbol.in(pixels, box);
  }

  public Rim rimOf(Box box) {
    return new Rim(pixels, box);
  }

  /** Whether it is dimmed or hidden by what is in front, as the page is by a dialog. */
  public boolean isBehindADialog(Element element) {
    if (inFront == null) {
      inFront = Layers.dialogsAmong(layers, screen);
      dimmed = Layers.isDimmed(screen);
    }
    return (dimmed || !inFront.isEmpty())
        && inFront.stream().noneMatch(dialog -> screen.holds(dialog.surface(), element))
        && (element.is(Trait.BLOCKED)
            || (element.role() == Role.OTHER
                && screen.runsIn(element).stream()
                    .limit(1)
                    .anyMatch(run -> run.is(Trait.BLOCKED))));
  }

  /** False when the element moved or changed while the picture was taken. */
  public boolean isSteady(Element element) {
    return !unsteady.contains(element.id());
  }

  /** Whether anything at all is drawn in a box. */
  public Truth hasMarks(Box box) {
    return Ink.isSomewhereIn(pixels, box);
  }

  /**
   * Whether a person looking at this frame could read text runs, by the pixels as well as the tree.
   */
  public Truth canRead(List<Element> runs) {
    return runs.stream().map(this::canRead).reduce(Truth.TRUE, Truth::and);
  }

  private Truth canRead(Element run) {
    if (!screen.isInView(run) || run.is(Trait.CLIPPED) || run.is(Trait.COVERED)) {
      return Truth.FALSE;
    }
    if (!isSteady(run) || run.is(Trait.OVERFLOWING) || run.isAGuess()) {
      return Truth.UNKNOWN;
    }
    if (run.is(Trait.UNCONFIRMED)) {
      return hasMarks(run.box().grown(-1)) == Truth.FALSE
          ? Truth.FALSE
          : Truth.banded(Ocr.find(pixels, run.box(), run.text()).isPresent(), true);
    }
    return run.lines().isEmpty()
        ? hasMarks(run.box().grown(-1))
        : run.lines().stream()
            .map(line -> Ink.isDrawn(pixels, line.width() > 12 ? line.grown(-1) : line))
            .reduce(Truth.TRUE, Truth::and);
  }

  /** Whether a toast of an earlier action is still there. */
  public boolean showsOldNews() {
    return layers.stream().anyMatch(layer -> layer.leftOver() && layer.isPassingNews());
  }

  public boolean isLeftOver(Element element) {
    return layers.stream()
        .anyMatch(
            layer ->
                layer.leftOver()
                    && layer.isPassingNews()
                    && screen.holds(layer.surface(), element));
  }
}

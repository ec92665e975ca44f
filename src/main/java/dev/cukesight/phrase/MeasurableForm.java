package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import java.util.Set;
import org.apiguardian.api.API;

/** A claim, or one clause of a claim, in a wording that measurement can decide. */
@API(status = INTERNAL)
public sealed interface MeasurableForm {
  /** Whether it counts toasts or dialogs, which show wherever the page is scrolled to. */
  default boolean countsOverlays() {
    return this instanceof Count count && isOverlay(count.target());
  }

  static boolean isOverlay(Target target) {
    return target.is(ElementKind.TOAST, ElementKind.DIALOG);
  }

  record Count(Target target, CountRange range) implements MeasurableForm {}

  /** The target is shown, and has the look or, if the look is not wanted, lacks it. */
  record HasAppearance(Target target, Appearance look, boolean wanted) implements MeasurableForm {}

  record Beside(Target target, Side side, Target other) implements MeasurableForm {}

  record Theme(boolean dark) implements MeasurableForm {}

  /** The holder, or else the whole screen, has none of these defects. */
  record NoDefects(Set<DefectKind> kinds, Optional<Target> holder) implements MeasurableForm {}

  enum Side {
    ABOVE,
    BELOW,
    LEFT_OF,
    RIGHT_OF
  }
}

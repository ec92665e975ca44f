package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** A claim in a wording that can be measured. */
@API(status = INTERNAL)
public sealed interface MeasurableForm {
  /** From least to most things of a description are shown. */
  record Count(Thing thing, int least, int most) implements MeasurableForm {}

  /** The thing is there, and has the look or, if it is not wanted, lacks it. */
  record HasAppearance(Thing thing, Appearance look, boolean wanted) implements MeasurableForm {}

  record Beside(Thing thing, Side side, Thing other) implements MeasurableForm {}

  record Theme(boolean dark) implements MeasurableForm {}

  /** The screen, or one thing on it, has none of these flaws. */
  record NoDefects(Set<DefectKind> flaws, Optional<Thing> holder) implements MeasurableForm {}

  /**
   * A kind of thing, a label, or both.
   *
   * @param looks what tells it from others of its kind, as "green" does in "a green toast"
   */
  record Thing(ElementKind kind, Label label, List<Appearance> looks, Optional<Thing> holder) {
    static Thing any(ElementKind kind) {
      return new Thing(kind, Label.NONE, List.of(), Optional.empty());
    }

    /** Adds a holder around any that it has. */
    Thing within(Optional<Thing> outer) {
      return new Thing(kind, label, looks, holder.map(own -> own.within(outer)).or(() -> outer));
    }

    Thing with(Appearance appearance) {
      return new Thing(
          kind, label, Stream.concat(looks.stream(), Stream.of(appearance)).toList(), holder);
    }

    /** It lies over the viewport, wherever the page is scrolled to. */
    public boolean floats() {
      return kind == ElementKind.TOAST || kind == ElementKind.DIALOG;
    }

    public String describe() {
      return ((kind == ElementKind.ANY ? "text" : kind == ElementKind.TAG ? "badge" : kind.word())
              + (label.isEmpty() ? "" : " " + label))
          + holder.map(outer -> " in the " + outer.describe()).orElse("");
    }
  }

  enum Side {
    ABOVE,
    BELOW,
    LEFT_OF,
    RIGHT_OF
  }
}

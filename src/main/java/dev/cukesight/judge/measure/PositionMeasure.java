package dev.cukesight.judge.measure;

import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Truth;
import java.util.Locale;
import java.util.stream.Stream;

/** Where an element is on the screen, and beside another, with a band of doubt at every border. */
final class PositionMeasure {
  private PositionMeasure() {}

  static Truth isAt(Box box, Box viewport, Appearance.Place place) {
    double across = box.centreX() / viewport.width();
    double down = box.centreY() / viewport.height();
    Truth left = near(across, box.x() / viewport.width());
    Truth right = near(1 - across, 1 - box.right() / viewport.width());
    Truth top = near(down, box.y() / viewport.height());
    Truth bottom = near(1 - down, 1 - box.bottom() / viewport.height());
    return switch (place) {
      case TOP -> top;
      case BOTTOM -> bottom;
      case LEFT -> left;
      case RIGHT -> right;
      case TOP_LEFT -> top.and(left);
      case TOP_RIGHT -> top.and(right);
      case BOTTOM_LEFT -> bottom.and(left);
      case BOTTOM_RIGHT -> bottom.and(right);
      case TOP_CENTRE -> top.and(central(across));
      case BOTTOM_CENTRE -> bottom.and(central(across));
      case CENTRE ->
          central(across)
              .and(Truth.fromBounds(Math.abs(down - .5) <= .12, Math.abs(down - .5) <= .35));
    };
  }

  static Truth isBeside(Box box, MeasurableForm.Side side, Box other) {
    boolean sameRow = box.y() < other.bottom() && other.y() < box.bottom();
    return switch (side) {
      case ABOVE -> Truth.fromBounds(box.bottom() <= other.y() + 2, box.centreY() < other.y());
      case BELOW -> isBeside(other, MeasurableForm.Side.ABOVE, box);
      case LEFT_OF ->
          Truth.fromBounds(sameRow && box.right() <= other.x() + 2, box.centreX() < other.x());
      case RIGHT_OF -> isBeside(other, MeasurableForm.Side.LEFT_OF, box);
    };
  }

  static String describe(Box box, Box viewport) {
    return Stream.of(Appearance.Place.values())
        .filter(place -> isAt(box, viewport, place) == Truth.TRUE)
        .findFirst()
        .map(place -> place.name().toLowerCase(Locale.ROOT).replace('_', ' '))
        .orElse("point " + Math.round(box.centreX()) + ", " + Math.round(box.centreY()));
  }

  /** Both distances are from one edge of the screen, as a share of its size. */
  private static Truth near(double centre, double nearestSide) {
    return Truth.fromBounds(centre <= .33, centre < .45 || (centre < .5 && nearestSide < .1));
  }

  private static Truth central(double centre) {
    return Truth.fromBounds(Math.abs(centre - .5) <= .08, Math.abs(centre - .5) <= .2);
  }
}

package dev.cukesight.vision;

import static java.util.stream.Collectors.toCollection;

import boofcv.abst.feature.detdesc.ConfigCompleteSift;
import boofcv.abst.feature.detdesc.DetectDescribePoint;
import boofcv.alg.descriptor.DescriptorDistance;
import boofcv.alg.geo.robust.DistanceAffine2DSq;
import boofcv.alg.geo.robust.GenerateAffine2D;
import boofcv.factory.feature.detdesc.FactoryDetectDescribe;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.geo.AssociatedPair;
import boofcv.struct.image.GrayF32;
import dev.cukesight.screen.Box;
import georegression.fitting.affine.ModelManagerAffine2D_F64;
import georegression.struct.affine.Affine2D_F64;
import georegression.struct.point.Point2D_F64;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ddogleg.fitting.modelset.ransac.Ransac;

/** The SIFT keypoints of a picture, by which a detailed crop is found at any size. */
final class SiftMatcher {
  /** Lowe's test: how much nearer a match must be than the next best. */
  private static final double RATIO = .7;

  private static final int FEWEST = 6;
  private static final int MOST_PLACES = 8;

  private record Keypoint(Point2D_F64 place, TupleDesc_F64 look) {}

  private final List<Keypoint> all = new ArrayList<>();

  /**
   * @param cell how many pixels are taken as one, which saves time and loses fine detail
   */
  SiftMatcher(IntegralImage image, double cell) {
    GrayF32 grid = image.sample(image.box(), cell);
    if (Math.min(grid.width, grid.height) < 16) {
      return;
    }
    ConfigCompleteSift config = new ConfigCompleteSift(0, 4, 1000);
    config.scaleSpace.sigma0 = 1.6f;
    DetectDescribePoint<GrayF32, TupleDesc_F64> sift =
        FactoryDetectDescribe.sift(config, GrayF32.class);
    sift.detect(grid);
    for (int at = 0; at < sift.getNumberOfFeatures(); at++) {
      Point2D_F64 place = sift.getLocation(at);
      all.add(
          new Keypoint(
              new Point2D_F64(
                  (place.x + .5) * image.box().width() / grid.width,
                  (place.y + .5) * image.box().height() / grid.height),
              sift.getDescription(at).copy()));
    }
  }

  /** About a third of a crop's keypoints are found again at another size. */
  boolean areEnough() {
    return all.size() >= 3 * FEWEST;
  }

  /** Where a part of this picture may lie in another, in pixels. */
  List<Box> placesOf(Box part, SiftMatcher screen) {
    // From the screen to the crop, so that a picture shown twice does not fail the ratio test.
    List<AssociatedPair> pairs =
        screen.all.stream()
            .flatMap(point -> matchOf(point).stream())
            .collect(toCollection(ArrayList::new));
    List<Box> places = new ArrayList<>();
    for (int tries = 0; tries < MOST_PLACES && pairs.size() >= FEWEST; tries++) {
      Ransac<Affine2D_F64, AssociatedPair> ransac =
          new Ransac<>(1, 500, 9, new ModelManagerAffine2D_F64(), AssociatedPair.class);
      ransac.setModel(GenerateAffine2D::new, DistanceAffine2DSq::new);
      if (!ransac.process(pairs) || ransac.getMatchSet().size() < FEWEST) {
        break;
      }
      upright(part, ransac.getModelParameters()).ifPresent(places::add);
      pairs.removeAll(List.copyOf(ransac.getMatchSet()));
    }
    return places;
  }

  private Optional<AssociatedPair> matchOf(Keypoint point) {
    Point2D_F64 place = point.place;
    double nearest = Double.MAX_VALUE;
    double next = Double.MAX_VALUE;
    for (Keypoint own : all) {
      double distance = DescriptorDistance.euclideanSq(own.look, point.look);
      next = Math.min(next, Math.max(nearest, distance));
      if (distance < nearest) {
        nearest = distance;
        place = own.place;
      }
    }
    return nearest < RATIO * RATIO * next
        ? Optional.of(new AssociatedPair(place, point.place))
        : Optional.empty();
  }

  /** A control may be moved and resized, but not turned, mirrored, sheared or squeezed. */
  private static Optional<Box> upright(Box part, Affine2D_F64 fit) {
    double scale = (fit.a11 + fit.a22) / 2;
    if (scale < .2
        || scale > 5
        || Math.abs(fit.a11 - fit.a22) + Math.abs(fit.a12) + Math.abs(fit.a21) > .2 * scale) {
      return Optional.empty();
    }
    double x = fit.a11 * part.centreX() + fit.a12 * part.centreY() + fit.tx;
    double y = fit.a21 * part.centreX() + fit.a22 * part.centreY() + fit.ty;
    return Optional.of(
        new Box(
            x - scale * part.width() / 2,
            y - scale * part.height() / 2,
            scale * part.width(),
            scale * part.height()));
  }
}

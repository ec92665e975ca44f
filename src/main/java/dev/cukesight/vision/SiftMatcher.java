package dev.cukesight.vision;

import static java.util.stream.Collectors.toCollection;

import boofcv.abst.feature.associate.AssociateDescription;
import boofcv.abst.feature.detdesc.ConfigCompleteSift;
import boofcv.abst.feature.detdesc.DetectDescribePoint;
import boofcv.alg.geo.robust.DistanceAffine2DSq;
import boofcv.alg.geo.robust.GenerateAffine2D;
import boofcv.factory.feature.associate.ConfigAssociateGreedy;
import boofcv.factory.feature.associate.FactoryAssociation;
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
import org.ddogleg.struct.FastArray;

/** The SIFT keypoints of a picture, by which a detailed crop is found at any size. */
final class SiftMatcher {
  /** Lowe's test: how much nearer a match must be than the next best. */
  private static final double RATIO = .7;

  private static final int FEWEST = 6;
  private static final int MOST_PLACES = 8;

  private final List<Point2D_F64> places = new ArrayList<>();
  private final FastArray<TupleDesc_F64> descriptions = new FastArray<>(TupleDesc_F64.class);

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
      places.add(
          new Point2D_F64(
              (place.x + .5) * image.box().width() / grid.width,
              (place.y + .5) * image.box().height() / grid.height));
      descriptions.add(sift.getDescription(at).copy());
    }
  }

  /** About a third of a crop's keypoints are found again at another size. */
  boolean areEnough() {
    return places.size() >= 3 * FEWEST;
  }

  /** Where a part of this picture may lie in another, in pixels. */
  List<Box> placesOf(Box part, SiftMatcher screen) {
    List<AssociatedPair> pairs = pairsWith(screen);
    List<Box> found = new ArrayList<>();
    for (int tries = 0; tries < MOST_PLACES && pairs.size() >= FEWEST; tries++) {
      Ransac<Affine2D_F64, AssociatedPair> ransac =
          new Ransac<>(1, 500, 9, new ModelManagerAffine2D_F64(), AssociatedPair.class);
      ransac.setModel(GenerateAffine2D::new, DistanceAffine2DSq::new);
      if (!ransac.process(pairs) || ransac.getMatchSet().size() < FEWEST) {
        break;
      }
      upright(part, ransac.getModelParameters()).ifPresent(found::add);
      pairs.removeAll(List.copyOf(ransac.getMatchSet()));
    }
    return found;
  }

  private List<AssociatedPair> pairsWith(SiftMatcher screen) {
    AssociateDescription<TupleDesc_F64> matcher =
        FactoryAssociation.greedy(
            new ConfigAssociateGreedy(false, RATIO * RATIO, -1),
            FactoryAssociation.scoreEuclidean(TupleDesc_F64.class, true));
    // From the screen to the crop, so that a picture shown twice does not fail the ratio test.
    matcher.setSource(screen.descriptions);
    matcher.setDestination(descriptions);
    matcher.associate();
    return matcher.getMatches().toList().stream()
        .map(match -> new AssociatedPair(places.get(match.dst), screen.places.get(match.src)))
        .collect(toCollection(ArrayList::new));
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
    return Optional.of(Box.centredAt(x, y, scale * part.width(), scale * part.height()));
  }
}

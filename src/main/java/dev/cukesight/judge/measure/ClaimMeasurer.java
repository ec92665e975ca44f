package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScrollCapture;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Truth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Decides claims about one view from pixels and boxes, or abstains. */
@API(status = INTERNAL)
public final class ClaimMeasurer {
  private final Observation observation;
  private final Supplier<ScrollCapture> touring;
  private final Map<Frame, MeasuredFrame> sheets = new HashMap<>();

  /**
   * The tour is asked for only when a claim reaches beyond the viewport, and is not settled there.
   */
  public ClaimMeasurer(Observation observation, Supplier<ScrollCapture> touring) {
    this.observation = observation;
    this.touring = touring;
  }

  /** Empty when the claim is in no form that can be measured. */
  public Optional<MeasurementResult> of(Claim claim) {
    List<MeasurementResult> parts = claim.forms().stream().map(form -> read(form, claim)).toList();
    return parts.stream()
        .min(Comparator.comparing(MeasurementResult::truth))
        .map(
            worst ->
                worst.truth() != Truth.TRUE
                    ? worst
                    : new MeasurementResult(
                        Truth.TRUE,
                        parts.stream()
                            .map(MeasurementResult::seen)
                            .distinct()
                            .collect(joining("; ")),
                        worst.frame(),
                        worst.boxes()));
  }

  /** Where on the screen a thing is, if there is just one. */
  public Optional<Box> placeOf(Target thing) {
    List<VisibleMatch> meant = things(List.of()).meant(thing, false);
    return Optional.of(meant)
        .filter(
            all ->
                all.size() == 1
                    && all.get(0).certainty() == Truth.TRUE
                    && all.get(0).age() == VisibleMatch.Age.PRESENT)
        .map(all -> all.get(0).box());
  }

  /** Whether a claim says that something is not there, or not there too often. */
  public static boolean setsALimit(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof MeasurableForm.NoDefects
                    || (form instanceof MeasurableForm.HasAppearance hasAppearance
                        && !hasAppearance.wanted())
                    || (form instanceof MeasurableForm.Count count
                        && count.range().most() < Integer.MAX_VALUE));
  }

  /**
   * A check goes by the whole page, by reading order and by what a control is called, where an eye
   * goes by place and shape.
   */
  public static boolean seesMoreThanACheck(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof MeasurableForm.Beside
                    || (form instanceof MeasurableForm.HasAppearance hasAppearance
                        && hasAppearance.look() instanceof Appearance.Icon)
                    || namesAShape(form)
                    || countsOnTheScreen(form, claim));
  }

  /**
   * Whether a check that holds is no proof: it knows an icon by its name in the markup, and counts
   * what is out of view too.
   */
  public boolean mustConfirm(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                namesAShape(form)
                    || (form instanceof MeasurableForm.Count count
                        && count.range().least() > 0
                        && countsOnTheScreen(form, claim)
                        && observation.now().screen().hasMoreOutOfView()));
  }

  private static boolean countsOnTheScreen(MeasurableForm form, Claim claim) {
    return form instanceof MeasurableForm.Count count
        && count.range().most() < Integer.MAX_VALUE
        && claim.namesTheScreen();
  }

  private static boolean namesAShape(MeasurableForm form) {
    Stream<Appearance> looks =
        form instanceof MeasurableForm.HasAppearance hasAppearance
            ? Stream.of(hasAppearance.look())
            : form instanceof MeasurableForm.Count count
                ? count.target().looks().stream()
                : Stream.empty();
    return looks.anyMatch(
        appearance ->
            appearance instanceof Appearance.Icon icon
                && !icon.shape().isEmpty()
                && IconShapeMeasure.knows(icon.shape()));
  }

  public static boolean isAboutLooks(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof MeasurableForm.Beside
                    || form instanceof MeasurableForm.HasAppearance);
  }

  /** Whether measuring it may take a tour, on a screen that has more out of view. */
  public static boolean mayScroll(Claim claim) {
    return claim.extent() == ScreenOrPage.PAGE
        || claim.forms().stream().anyMatch(form -> searchedPartOf(form, claim).isPresent());
  }

  /** "No error in the table" is about all of the table, wherever the viewport ends. */
  private static Optional<Target> searchedPartOf(MeasurableForm form, Claim claim) {
    Optional<Target> holder =
        form instanceof MeasurableForm.NoDefects noDefects
            ? noDefects.holder()
            : form instanceof MeasurableForm.Count count && count.range().most() == 0
                ? count.target().holder()
                : Optional.empty();
    return holder.filter(part -> !claim.namesTheScreen());
  }

  private MeasurementResult read(MeasurableForm form, Claim claim) {
    Predicate<ClaimSubjects> reachesBeyond =
        subjects ->
            claim.extent() == ScreenOrPage.PAGE
                || searchedPartOf(form, claim).filter(subjects::goesOnOutOfView).isPresent();
    ClaimSubjects inView = things(List.of());
    boolean partial =
        observation.now().screen().hasMoreOutOfView()
            && !(form instanceof MeasurableForm.Count count
                && MeasurableForm.isOverlay(count.target()))
            && reachesBeyond.test(inView);
    MeasurementResult here = new FormEvaluator(observation, inView, partial).read(form);
    if (!partial || here.truth() != Truth.UNKNOWN) {
      return here;
    }
    ScrollCapture scrollCapture = touring.get();
    ClaimSubjects toured = things(scrollCapture.frames());
    return new FormEvaluator(
            observation, toured, !scrollCapture.whole() && reachesBeyond.test(toured))
        .read(form);
  }

  private ClaimSubjects things(List<Frame> further) {
    return new ClaimSubjects(
        observation, further, frame -> sheets.computeIfAbsent(frame, MeasuredFrame::new));
  }
}

package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.ScreenObserver;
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
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Decides claims about one observation from pixels and boxes, or abstains. */
@API(status = INTERNAL)
public final class ClaimMeasurer {
  private final Observation observation;
  private final ScreenObserver observer;
  private final Map<Frame, MeasuredFrame> frames = new HashMap<>();
  private final Map<Claim, Optional<MeasurementResult>> results = new HashMap<>();
  private @Nullable ScrollCapture scrollCapture;

  public ClaimMeasurer(Observation observation, ScreenObserver observer) {
    this.observation = observation;
    this.observer = observer;
  }

  /** Whether the look is an icon whose shape measurement can tell. */
  public static boolean isAKnownShape(Appearance look) {
    return look instanceof Appearance.Icon icon
        && !icon.shape().isEmpty()
        && IconShapeMeasure.knows(icon.shape());
  }

  /** Whether measuring the claim may scroll, on a screen that has more out of view. */
  public static boolean mayScroll(Claim claim) {
    return claim.extent() == ScreenOrPage.PAGE
        || claim.forms().stream().anyMatch(form -> searchedPartOf(form, claim).isPresent());
  }

  /** Empty when the claim has no measurable form. Each claim is measured once. */
  public Optional<MeasurementResult> of(Claim claim) {
    return results.computeIfAbsent(claim, this::measure);
  }

  /** Where on the screen the target is, if there is certainly just one. */
  public Optional<Box> placeOf(Target target) {
    return subjectsOn(List.of())
        .theOne(target)
        .filter(match -> match.age() == VisibleMatch.Age.PRESENT)
        .map(VisibleMatch::box);
  }

  /** Scrolls through the page and back, the first time that it is asked. */
  public ScrollCapture scrollCapture() {
    if (scrollCapture == null) {
      scrollCapture = ScrollCapture.of(observation.now(), observer);
    }
    return scrollCapture;
  }

  private Optional<MeasurementResult> measure(Claim claim) {
    List<MeasurementResult> parts =
        claim.forms().stream().map(form -> measure(form, claim)).toList();
    String all = parts.stream().map(MeasurementResult::seen).distinct().collect(joining("; "));
    return parts.stream()
        .min(Comparator.comparing(MeasurementResult::truth))
        .map(worst -> worst.truth() == Truth.TRUE ? worst.withSeen(all) : worst);
  }

  /** Scrolls only if the claim reaches beyond the viewport, and is not settled there. */
  private MeasurementResult measure(MeasurableForm form, Claim claim) {
    Predicate<ClaimSubjects> reachesBeyond =
        subjects ->
            claim.extent() == ScreenOrPage.PAGE
                || searchedPartOf(form, claim).filter(subjects::goesOnOutOfView).isPresent();
    ClaimSubjects inView = subjectsOn(List.of());
    boolean partial =
        observation.now().screen().hasMoreOutOfView()
            && !form.countsOverlays()
            && reachesBeyond.test(inView);
    MeasurementResult here = new FormEvaluator(observation, inView, partial).read(form);
    if (!partial || here.truth() != Truth.UNKNOWN) {
      return here;
    }
    ClaimSubjects scrolled = subjectsOn(scrollCapture().frames());
    boolean stillPartial = !scrollCapture().whole() && reachesBeyond.test(scrolled);
    return new FormEvaluator(observation, scrolled, stillPartial).read(form);
  }

  /** "No error in the table" is about all of the table, wherever the viewport ends. */
  private static Optional<Target> searchedPartOf(MeasurableForm form, Claim claim) {
    Optional<Target> holder = Optional.empty();
    if (form instanceof MeasurableForm.NoDefects noDefects) {
      holder = noDefects.holder();
    } else if (form instanceof MeasurableForm.Count count && count.range().most() == 0) {
      holder = count.target().holder();
    }
    return holder.filter(part -> !claim.namesTheScreen());
  }

  private ClaimSubjects subjectsOn(List<Frame> scrolledTo) {
    return new ClaimSubjects(
        observation, scrolledTo, frame -> frames.computeIfAbsent(frame, MeasuredFrame::new));
  }
}

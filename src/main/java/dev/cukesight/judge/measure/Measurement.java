package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Tour;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Form;
import dev.cukesight.phrase.Look;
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
public final class Measurement {
  private final View view;
  private final Supplier<Tour> touring;
  private final Map<Frame, Sheet> sheets = new HashMap<>();

  /**
   * The tour is asked for only when a claim reaches beyond the viewport, and is not settled there.
   */
  public Measurement(View view, Supplier<Tour> touring) {
    this.view = view;
    this.touring = touring;
  }

  /** Empty when the claim is in no form that can be measured. */
  public Optional<Reading> of(Claim claim) {
    List<Reading> parts = claim.forms().stream().map(form -> read(form, claim)).toList();
    return parts.stream()
        .min(Comparator.comparing(Reading::truth))
        .map(
            worst ->
                worst.truth() != Truth.TRUE
                    ? worst
                    : new Reading(
                        Truth.TRUE,
                        parts.stream().map(Reading::seen).distinct().collect(joining("; ")),
                        worst.frame(),
                        worst.boxes()));
  }

  /** Where on the screen a thing is, if there is just one. */
  public Optional<Box> placeOf(Form.Thing thing) {
    List<Sighting> meant = things(List.of()).meant(thing, false);
    return Optional.of(meant)
        .filter(
            all ->
                all.size() == 1
                    && all.get(0).certainty() == Truth.TRUE
                    && all.get(0).age() == Sighting.Age.PRESENT)
        .map(all -> all.get(0).box());
  }

  /** Whether a claim says that something is not there, or not there too often. */
  public static boolean setsALimit(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof Form.Sound
                    || (form instanceof Form.Is is && !is.wanted())
                    || (form instanceof Form.Count count && count.most() < Integer.MAX_VALUE));
  }

  /**
   * A check goes by the whole page, by reading order and by what a control is called, where an eye
   * goes by place and shape.
   */
  public static boolean seesMoreThanACheck(Claim claim) {
    return claim.forms().stream()
        .anyMatch(
            form ->
                form instanceof Form.Beside
                    || (form instanceof Form.Is is && is.look() instanceof Look.Icon)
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
                    || (form instanceof Form.Count count
                        && count.least() > 0
                        && countsOnTheScreen(form, claim)
                        && view.now().screen().hasMoreOutOfView()));
  }

  private static boolean countsOnTheScreen(Form form, Claim claim) {
    return form instanceof Form.Count count
        && count.most() < Integer.MAX_VALUE
        && claim.namesTheScreen();
  }

  private static boolean namesAShape(Form form) {
    Stream<Look> looks =
        form instanceof Form.Is is
            ? Stream.of(is.look())
            : form instanceof Form.Count count ? count.thing().looks().stream() : Stream.empty();
    return looks.anyMatch(
        look ->
            look instanceof Look.Icon icon
                && !icon.shape().isEmpty()
                && Shapes.knows(icon.shape()));
  }

  public static boolean isAboutLooks(Claim claim) {
    return claim.forms().stream()
        .anyMatch(form -> form instanceof Form.Beside || form instanceof Form.Is);
  }

  /** Whether measuring it may take a tour, on a screen that has more out of view. */
  public static boolean mayScroll(Claim claim) {
    return claim.extent() == Extent.PAGE
        || claim.forms().stream().anyMatch(form -> searchedPartOf(form, claim).isPresent());
  }

  /** "No error in the table" is about all of the table, wherever the viewport ends. */
  private static Optional<Form.Thing> searchedPartOf(Form form, Claim claim) {
    Optional<Form.Thing> holder =
        form instanceof Form.Sound sound
            ? sound.holder()
            : form instanceof Form.Count count && count.most() == 0
                ? count.thing().holder()
                : Optional.empty();
    return holder.filter(part -> !claim.namesTheScreen());
  }

  private Reading read(Form form, Claim claim) {
    Predicate<Things> reachesBeyond =
        things ->
            claim.extent() == Extent.PAGE
                || searchedPartOf(form, claim).filter(things::goesOnOutOfView).isPresent();
    Things inView = things(List.of());
    boolean partial =
        view.now().screen().hasMoreOutOfView()
            && !(form instanceof Form.Count count && count.thing().floats())
            && reachesBeyond.test(inView);
    Reading here = new Inspection(view, inView, partial).read(form);
    if (!partial || here.truth() != Truth.UNKNOWN) {
      return here;
    }
    Tour tour = touring.get();
    Things toured = things(tour.frames());
    return new Inspection(view, toured, !tour.whole() && reachesBeyond.test(toured)).read(form);
  }

  private Things things(List<Frame> further) {
    return new Things(view, further, frame -> sheets.computeIfAbsent(frame, Sheet::new));
  }
}

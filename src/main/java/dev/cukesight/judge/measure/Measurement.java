package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layers;
import dev.cukesight.observe.View;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Extent;
import dev.cukesight.phrase.Form;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Decides a claim from pixels and boxes, or abstains. */
@API(status = INTERNAL)
public final class Measurement {
  private static final int MOST_DESCRIBED = 4;

  private final View view;
  private final Extent extent;

  private Measurement(View view, Extent extent) {
    this.view = view;
    this.extent = extent;
  }

  /** Empty when the claim is in no form that can be measured. */
  public static Optional<Reading> of(Claim claim, View view) {
    List<Reading> parts =
        claim.forms().stream().map(new Measurement(view, claim.extent())::read).toList();
    return parts.stream()
        .min(Comparator.comparing(Reading::truth))
        .map(
            worst ->
                worst.truth() != Truth.TRUE
                    ? worst
                    : new Reading(
                        Truth.TRUE,
                        parts.stream().map(Reading::seen).collect(joining("; ")),
                        worst.frame(),
                        worst.boxes()));
  }

  /** Whether a claim says that something is not there, or not there too often. */
  public static boolean setsALimit(Claim claim) {
    return claim.forms().stream()
        .anyMatch(form -> form instanceof Form.Count count && count.most() < Integer.MAX_VALUE);
  }

  private Reading read(Form form) {
    if (form instanceof Form.Count count) {
      return count(count);
    }
    if (form instanceof Form.Coloured coloured) {
      return theOne(coloured.thing(), thing -> Colouring.is(thing, coloured.colour()));
    }
    if (form instanceof Form.Placed placed) {
      return theOne(placed.thing(), thing -> isAt(thing, placed.place()));
    }
    return beside((Form.Beside) form);
  }

  private Reading count(Form.Count form) {
    List<Sighting> ofKind = Things.ofKind(form.thing(), view);
    List<Sighting> matching =
        matching(form.thing(), ofKind).stream()
            .map(
                thing ->
                    form.place().map(place -> thing.narrowed(isAt(thing, place))).orElse(thing))
            .filter(thing -> thing.certainty() != Truth.FALSE)
            .toList();
    long certain = matching.stream().filter(thing -> thing.certainty() == Truth.TRUE).count();
    Truth enough =
        Truth.banded(
            certain >= form.least(),
            matching.size() >= form.least() || mayLieOutOfView(form.thing()));
    Truth notTooMany =
        Truth.banded(
            form.most() == Integer.MAX_VALUE
                || (matching.size() <= form.most() && seesEverything(form.thing())),
            certain <= form.most());
    // Things that came one after another were never on the screen together.
    Truth together =
        Truth.banded(form.least() < 2 || matching.stream().noneMatch(Sighting::gone), true);
    Truth news = form.least() == 0 || matching.isEmpty() ? Truth.TRUE : anyNew(matching);
    Truth truth = enough.and(notTooMany).and(together).and(news);
    return reading(
        truth,
        form.thing(),
        matching.isEmpty()
                || (truth == Truth.FALSE && form.least() > 0 && ofKind.size() <= MOST_DESCRIBED)
            ? ofKind
            : matching);
  }

  /**
   * "The toast is green" is true only if there is one, and it holds of every one that could be
   * meant.
   */
  private Reading theOne(Form.Thing thing, Function<Sighting, Truth> property) {
    List<Sighting> all = candidates(thing);
    List<Sighting> meant = all.stream().filter(each -> !each.leftOver()).toList();
    return reading(ofAll(meant, meant.stream().map(property).toList(), thing), thing, all);
  }

  private Reading beside(Form.Beside form) {
    List<Sighting> things = candidates(form.thing());
    List<Sighting> others = candidates(form.other());
    List<Sighting> both = Stream.concat(things.stream(), others.stream()).toList();
    if (things.isEmpty() || others.isEmpty()) {
      return theOne(things.isEmpty() ? form.thing() : form.other(), thing -> Truth.UNKNOWN);
    }
    List<Truth> pairs =
        things.stream()
            .flatMap(
                thing ->
                    others.stream()
                        .map(
                            other ->
                                thing.frame().equals(other.frame())
                                        && !thing.element().equals(other.element())
                                    ? Position.isBeside(thing.box(), form.side(), other.box())
                                    : Truth.UNKNOWN))
            .toList();
    Truth truth = ofAll(things, pairs, form.thing()).and(ofAll(others, pairs, form.other()));
    return reading(truth.and(anyNew(both)), form.thing(), both);
  }

  private Truth ofAll(List<Sighting> meant, List<Truth> findings, Form.Thing thing) {
    if (meant.isEmpty()) {
      return Truth.banded(false, mayLieOutOfView(thing));
    }
    boolean oneIsCertain = meant.stream().anyMatch(each -> each.certainty() == Truth.TRUE);
    return Truth.banded(
        oneIsCertain && findings.stream().allMatch(Truth.TRUE::equals),
        !findings.stream().allMatch(Truth.FALSE::equals));
  }

  private List<Sighting> candidates(Form.Thing thing) {
    List<Sighting> all =
        matching(thing, Things.ofKind(thing, view)).stream()
            .filter(each -> each.certainty() != Truth.FALSE)
            .toList();
    List<Sighting> certain =
        all.stream().filter(each -> each.certainty() == Truth.TRUE && !each.leftOver()).toList();
    // An unexplained box, such as a cookie notice, is not what "the toast" means while a real toast
    // shows.
    boolean bareKind = thing.colour().isEmpty() && thing.mood().isEmpty() && thing.kind().floats();
    return bareKind && !certain.isEmpty() ? certain : all;
  }

  private static List<Sighting> matching(Form.Thing thing, List<Sighting> ofKind) {
    return ofKind.stream()
        .map(
            each ->
                thing
                    .colour()
                    .map(colour -> each.narrowed(Colouring.is(each, colour)))
                    .orElse(each))
        .map(each -> thing.mood().map(mood -> each.narrowed(Moods.is(each, mood))).orElse(each))
        .toList();
  }

  private static Truth anyNew(List<Sighting> things) {
    return things.stream()
        .filter(each -> !each.leftOver())
        .map(Sighting::certainty)
        .reduce(Truth.FALSE, Truth::or);
  }

  private static Truth isAt(Sighting thing, Form.Place place) {
    return Position.isAt(thing.box(), thing.frame().screen().viewport(), place);
  }

  private boolean seesEverything(Form.Thing thing) {
    Screen screen = view.now().screen();
    return !mayLieOutOfView(thing)
        && screen.activity() != Screen.Activity.LOADING
        && screen.elements().stream().anyMatch(e -> e.role() == Role.TEXT);
  }

  private boolean mayLieOutOfView(Form.Thing thing) {
    Screen screen = view.now().screen();
    boolean unseenDialog =
        thing.kind() == Form.Kind.DIALOG
            && (!view.alerts().isEmpty()
                || (Layers.isDimmed(screen) && Layers.dialogsOn(screen).isEmpty()));
    return unseenDialog
        || screen.isMostlyCanvas()
        || (extent == Extent.PAGE
            && !thing.kind().floats()
            && screen.elements().stream()
                .anyMatch(
                    e -> e.is(Trait.SCROLLED_AWAY) && (e.role() == Role.TEXT || e.isClickable())));
  }

  private Reading reading(Truth truth, Form.Thing thing, List<Sighting> sightings) {
    List<Sighting> shown =
        sightings.stream()
            .sorted(
                Comparator.comparing(Sighting::leftOver)
                    .thenComparing(Sighting::certainty, Comparator.reverseOrder()))
            .limit(MOST_DESCRIBED)
            .toList();
    if (shown.isEmpty()) {
      String none =
          "no "
              + thing.kind().name().toLowerCase(Locale.ROOT)
              + (thing.label().isEmpty() ? "" : " " + Words.quote(thing.label()));
      return new Reading(
          truth,
          truth == Truth.UNKNOWN
              ? none + " was recognised, but not all of the page could be measured"
              : none,
          view.now(),
          List.of());
    }
    Frame frame = shown.get(0).frame();
    String seen =
        shown.stream().map(Sighting::describe).collect(joining("; "))
            + (sightings.size() > shown.size()
                ? "; and %d more".formatted(sightings.size() - shown.size())
                : "");
    return new Reading(
        truth,
        seen,
        frame,
        shown.stream().filter(each -> each.frame().equals(frame)).map(Sighting::box).toList());
  }
}

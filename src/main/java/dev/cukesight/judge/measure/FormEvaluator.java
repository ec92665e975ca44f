package dev.cukesight.judge.measure;

import static java.util.stream.Collectors.joining;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads one form, in true, false and unknown throughout.
 *
 * @param partial the claim is about more of the page than the frames show
 */
record FormEvaluator(Observation view, ClaimSubjects things, boolean partial) {
  private static final int MOST_DESCRIBED = 4;

  MeasurementResult read(MeasurableForm form) {
    if (form instanceof MeasurableForm.Theme theme) {
      return DarkThemeMeasure.read(theme, view.now());
    } else if (form instanceof MeasurableForm.NoDefects noDefects) {
      return sound(noDefects);
    } else if (form instanceof MeasurableForm.Count count) {
      return count(count);
    } else if (form instanceof MeasurableForm.HasAppearance hasAppearance) {
      return is(hasAppearance);
    }
    return beside((MeasurableForm.Beside) form);
  }

  private MeasurementResult sound(MeasurableForm.NoDefects form) {
    if (view.now().screen().isNativeApp()) {
      return new MeasurementResult(
          Truth.UNKNOWN,
          "the layout audit needs a web page, as an app does not tell how it draws things",
          view.now(),
          List.of());
    }
    if (form.holder().isEmpty()) {
      return LayoutDefectMeasure.read(
          form,
          things.measuredFrames(),
          measuredFrame -> element -> true,
          !partial && isReadable());
    }
    List<VisibleMatch> holders = things.holders(form.holder().get());
    if (holders.size() != 1 || holders.get(0).certainty() != Truth.TRUE) {
      return reading(Truth.UNKNOWN, form.holder().get(), holders);
    }
    VisibleMatch holder = holders.get(0);
    return LayoutDefectMeasure.read(
        form,
        things.framesShowing(holder),
        holder::contentsOn,
        !holder.frame().isBehindADialog(holder.element())
            && !(partial && things.goesOnOutOfView(form.holder().get())));
  }

  private MeasurementResult count(MeasurableForm.Count form) {
    Target thing = form.target();
    List<VisibleMatch> ofKind =
        things.ofKind(thing).stream().filter(each -> each.certainty() != Truth.FALSE).toList();
    List<VisibleMatch> matching = things.matching(thing, ofKind);
    long certain = matching.stream().filter(each -> each.certainty() == Truth.TRUE).count();
    boolean foundAll =
        (certain >= form.range().least() && form.range().most() == Integer.MAX_VALUE)
            || findsAll(thing, ofKind);
    // "2 buttons in the row" says nothing certain of several rows, and "no error in the dialog" of
    // no dialog.
    boolean oneHolder =
        thing
            .holder()
            .map(things::holders)
            .map(holders -> holders.size() == 1 && holders.get(0).certainty() == Truth.TRUE)
            .orElse(true);
    Truth enough =
        Truth.fromBounds(
            certain >= form.range().least() && (oneHolder || form.range().least() < 2),
            matching.size() >= form.range().least() || !foundAll);
    Truth notTooMany =
        Truth.fromBounds(
            form.range().most() == Integer.MAX_VALUE
                || (matching.size() <= form.range().most()
                    && foundAll
                    && oneHolder
                    && isReadable()),
            certain <= form.range().most() || !oneHolder);
    // Things that came one after another were never on the screen together.
    Truth together =
        Truth.fromBounds(
            form.range().least() < 2
                || matching.stream().noneMatch(each -> each.age() == VisibleMatch.Age.GONE),
            true);
    Truth news = form.range().least() == 0 || matching.isEmpty() ? Truth.TRUE : anyNew(matching);
    Truth truth = enough.and(notTooMany).and(together).and(news);
    return reading(
        truth,
        thing,
        matching.isEmpty()
                || (truth == Truth.FALSE
                    && form.range().least() > 0
                    && ofKind.size() <= MOST_DESCRIBED)
            ? ofKind
            : matching);
  }

  /**
   * "The toast is green" is true only if there is one, and it holds of every one that could be
   * meant.
   */
  private MeasurementResult is(MeasurableForm.HasAppearance form) {
    boolean aboutAFlaw = form.look() instanceof Appearance.Defective;
    List<VisibleMatch> meant = things.meant(form.target(), aboutAFlaw);
    List<Truth> findings =
        meant.stream()
            .map(each -> AppearanceMeasure.has(each, form.look(), true))
            .map(found -> form.wanted() ? found : found.not())
            .toList();
    Truth truth = ofAll(meant, findings, form.target(), aboutAFlaw && form.wanted());
    MeasurementResult measurement = reading(truth, form.target(), meant);
    String look =
        meant.stream()
            .findFirst()
            .map(first -> AppearanceMeasure.describe(first, form.look()))
            .orElse("");
    return new MeasurementResult(
        truth,
        measurement.seen() + (look.isEmpty() ? "" : "; " + look),
        measurement.frame(),
        measurement.boxes());
  }

  private MeasurementResult beside(MeasurableForm.Beside form) {
    List<VisibleMatch> these = things.meant(form.target(), false);
    List<VisibleMatch> others = things.meant(form.other(), false);
    if (these.isEmpty() || others.isEmpty()) {
      Target missing = these.isEmpty() ? form.target() : form.other();
      return reading(ofAll(List.of(), List.of(), missing, false), missing, List.of());
    }
    List<Truth> pairs = new ArrayList<>();
    for (VisibleMatch one : these) {
      for (VisibleMatch other : others) {
        boolean comparable =
            one.frame().equals(other.frame()) && !one.element().equals(other.element());
        pairs.add(
            comparable
                ? PositionMeasure.isBeside(one.box(), form.side(), other.box())
                : Truth.UNKNOWN);
      }
    }
    return reading(
        these.stream().allMatch(VisibleMatch::leftOver)
                || others.stream().allMatch(VisibleMatch::leftOver)
            ? Truth.FALSE
            : isCertain(these).and(isCertain(others)).and(Truth.agreed(pairs)),
        form.target(),
        Stream.concat(these.stream(), others.stream()).toList());
  }

  private Truth ofAll(
      List<VisibleMatch> meant, List<Truth> findings, Target thing, boolean mayBeHidden) {
    if (meant.isEmpty()) {
      return Truth.fromBounds(
          false, !findsAll(thing, things.ofKind(thing)) || mayBeElsewhere(thing));
    }
    if (meant.stream().allMatch(VisibleMatch::leftOver)) {
      return Truth.FALSE;
    }
    Truth certain =
        mayBeHidden
            ? Truth.fromBounds(meant.stream().anyMatch(each -> each.identity() == Truth.TRUE), true)
            : isCertain(meant);
    // "The text in the row is cut off" needs only some of it to be.
    boolean anyWillDo = mayBeHidden && thing.noun() == ElementKind.ANY && thing.label().isEmpty();
    Truth agreed =
        anyWillDo ? findings.stream().reduce(Truth.FALSE, Truth::or) : Truth.agreed(findings);
    // Bare words that may be the thing say nothing of its box.
    boolean standsIn =
        thing.noun() != ElementKind.ANY
            && meant.stream().allMatch(each -> each.isBareText() && each.identity() != Truth.TRUE);
    return standsIn ? Truth.UNKNOWN : certain.and(agreed);
  }

  private static Truth isCertain(List<VisibleMatch> meant) {
    return Truth.fromBounds(meant.stream().anyMatch(each -> each.certainty() == Truth.TRUE), true);
  }

  private static Truth anyNew(List<VisibleMatch> sightings) {
    return sightings.stream()
        .filter(each -> !each.leftOver())
        .map(VisibleMatch::certainty)
        .reduce(Truth.FALSE, Truth::or);
  }

  /** A claim that names a thing, and not the screen, may mean one that scrolling would show. */
  private boolean mayBeElsewhere(Target thing) {
    Screen screen = view.now().screen();
    return thing.holder().filter(this::mayBeElsewhere).isPresent()
        || (!MeasurableForm.isOverlay(thing)
            && (thing.label().isEmpty()
                ? thing.holder().isEmpty() && screen.hasMoreOutOfView()
                : TextSearch.find(thing.label().text(), screen.elements()).stream()
                    .anyMatch(
                        runs ->
                            runs.get(0).is(Trait.SCROLLED_AWAY)
                                || (runs.get(0).is(Trait.COVERED) && screen.hasMoreOutOfView()))));
  }

  private boolean findsAll(Target thing, List<VisibleMatch> found) {
    Screen screen = view.now().screen();
    boolean unseenDialog =
        thing.noun() == ElementKind.DIALOG
            && OverlayDetector.isDimmed(screen)
            && OverlayDetector.dialogsOn(screen).isEmpty();
    boolean nativeAlert =
        (thing.noun() == ElementKind.DIALOG
                || thing.noun() == ElementKind.ALERT
                || thing.noun() == ElementKind.MESSAGE)
            && !view.alerts().isEmpty();
    boolean unmarked =
        screen.isNativeApp()
            && thing.label().isEmpty()
            && !thing.noun().isInput()
            && (thing.noun() != ElementKind.DIALOG || screen.mayHideADialog());
    return !unseenDialog
        && !unmarked
        && !nativeAlert
        && !screen.isMostlyCanvas()
        && !screen.elements().isEmpty()
        && (!partial || MeasurableForm.isOverlay(thing))
        && VisibleElements.findsAll(thing, found)
        && things.measuredFrames().stream()
            .allMatch(measuredFrame -> measuredFrame.audit().blindSpot().isEmpty())
        && thing.holder().map(holder -> findsAll(holder, things.ofKind(holder))).orElse(true);
  }

  private boolean isReadable() {
    Screen screen = view.now().screen();
    return screen.activity() != Screen.Activity.LOADING
        && !screen.isMostlyCanvas()
        && screen.elements().stream().anyMatch(e -> e.role() == Role.TEXT);
  }

  private MeasurementResult reading(Truth truth, Target thing, List<VisibleMatch> sightings) {
    List<VisibleMatch> shown =
        sightings.stream()
            .sorted(
                Comparator.comparing(VisibleMatch::leftOver)
                    .thenComparing(VisibleMatch::certainty, Comparator.reverseOrder()))
            .limit(MOST_DESCRIBED)
            .toList();
    if (shown.isEmpty()) {
      String none = "no " + describe(thing);
      return new MeasurementResult(
          truth,
          truth == Truth.UNKNOWN
              ? none + " was recognised, which does not prove that there is none"
              : none,
          view.now(),
          List.of());
    }
    Frame frame = shown.get(0).frame();
    String seen =
        shown.stream().map(VisibleMatch::describe).collect(joining("; "))
            + (sightings.size() > shown.size()
                ? "; and %d more".formatted(sightings.size() - shown.size())
                : "");
    return new MeasurementResult(
        truth,
        seen,
        frame,
        shown.stream().filter(each -> each.frame().equals(frame)).map(VisibleMatch::box).toList());
  }

  private static String describe(Target target) {
    return VisibleMatch.wordFor(target.noun())
        + (target.label().isEmpty() ? "" : " " + target.label())
        + target.holder().map(holder -> " in the " + describe(holder)).orElse("");
  }
}

package dev.cukesight.judge.measure;

import static dev.cukesight.phrase.ElementKind.ALERT;
import static dev.cukesight.phrase.ElementKind.ANY;
import static dev.cukesight.phrase.ElementKind.BUTTON;
import static dev.cukesight.phrase.ElementKind.DIALOG;
import static dev.cukesight.phrase.ElementKind.FIELD;
import static dev.cukesight.phrase.ElementKind.IMAGE;
import static dev.cukesight.phrase.ElementKind.LINK;
import static dev.cukesight.phrase.ElementKind.MESSAGE;
import static dev.cukesight.phrase.ElementKind.TAG;
import static dev.cukesight.phrase.ElementKind.TOAST;

import dev.cukesight.find.TextSearch;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observation;
import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.phrase.Appearance;
import dev.cukesight.phrase.CountRange;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Measures one form, in true, false and unknown throughout.
 *
 * @param partial the claim is about more of the page than the frames show
 */
record FormEvaluator(Observation observation, ClaimSubjects subjects, boolean partial) {
  private static final int MOST_DESCRIBED = 4;

  /** A page can have no element of these kinds that is not at least suspected. */
  private static final Set<ElementKind> NEVER_MISSED =
      Set.of(TOAST, DIALOG, ALERT, MESSAGE, BUTTON, LINK, FIELD, TAG, IMAGE, ANY);

  MeasurementResult read(MeasurableForm form) {
    if (form instanceof MeasurableForm.Theme theme) {
      return DarkThemeMeasure.read(theme, subjects.frames().get(0));
    } else if (form instanceof MeasurableForm.NoDefects noDefects) {
      return noDefects(noDefects);
    } else if (form instanceof MeasurableForm.Count count) {
      return count(count.target(), count.range());
    } else if (form instanceof MeasurableForm.HasAppearance has) {
      return appearance(has.target(), has.look(), has.wanted());
    }
    return beside((MeasurableForm.Beside) form);
  }

  private MeasurementResult noDefects(MeasurableForm.NoDefects form) {
    if (screen().isNativeApp()) {
      return MeasurementResult.unknown(
          "the layout audit needs a web page, as an app does not tell how it draws things",
          observation.now());
    }
    if (form.holder().isEmpty()) {
      return LayoutDefectMeasure.read(
          form.kinds(), subjects.frames(), frame -> element -> true, !partial && isReadable());
    }
    Target target = form.holder().get();
    VisibleMatch holder = subjects.theOne(target).orElse(null);
    if (holder == null) {
      return result(Truth.UNKNOWN, target, subjects.meant(target, false));
    }
    boolean seesAll = !holder.isBehindADialog() && !(partial && subjects.goesOnOutOfView(target));
    return LayoutDefectMeasure.read(
        form.kinds(), subjects.framesShowing(holder), holder::contentsOn, seesAll);
  }

  private MeasurementResult count(Target target, CountRange range) {
    int least = range.least();
    List<VisibleMatch> ofKind =
        subjects.ofKind(target).stream().filter(each -> each.certainty() != Truth.FALSE).toList();
    List<VisibleMatch> matches = ClaimSubjects.withItsLooks(target, ofKind);
    long certain = matches.stream().filter(VisibleMatch::isCertain).count();
    boolean foundAll = (certain >= least && !range.hasUpperLimit()) || findsAll(target, ofKind);
    // "2 buttons in the row" says nothing certain of several rows, and "no error in the dialog" of
    // no dialog.
    boolean oneHolder =
        target.holder().stream().allMatch(holder -> subjects.theOne(holder).isPresent());
    Truth enough =
        Truth.fromBounds(
            certain >= least && (oneHolder || least < 2), matches.size() >= least || !foundAll);
    Truth notTooMany =
        Truth.fromBounds(
            !range.hasUpperLimit()
                || (matches.size() <= range.most() && foundAll && oneHolder && isReadable()),
            certain <= range.most() || !oneHolder);
    // Toasts that came one after another were never on the screen together.
    boolean together =
        least < 2 || matches.stream().noneMatch(each -> each.age() == VisibleMatch.Age.GONE);
    Truth anyNew =
        matches.stream()
            .filter(each -> !each.leftOver())
            .map(VisibleMatch::certainty)
            .reduce(Truth.of(least == 0 || matches.isEmpty()), Truth::or);
    Truth truth = enough.and(notTooMany).and(Truth.fromBounds(together, true)).and(anyNew);
    boolean showsTheNearMisses =
        matches.isEmpty() || (truth == Truth.FALSE && least > 0 && ofKind.size() <= MOST_DESCRIBED);
    return result(truth, target, showsTheNearMisses ? ofKind : matches);
  }

  /** "The toast is green" needs a toast, and must hold of every toast that could be meant. */
  private MeasurementResult appearance(Target target, Appearance look, boolean wanted) {
    boolean aboutADefect = look instanceof Appearance.Defective;
    List<VisibleMatch> meant = subjects.meant(target, aboutADefect);
    if (meant.isEmpty()) {
      return missing(target);
    }
    List<Truth> findings =
        meant.stream()
            .map(each -> AppearanceMeasure.has(each, look, true))
            .map(found -> wanted ? found : found.not())
            .toList();
    MeasurementResult result =
        result(ofAll(meant, findings, target, aboutADefect && wanted), target, meant);
    String detail = AppearanceMeasure.describe(meant.get(0), look);
    return detail.isEmpty() ? result : result.withSeen(result.seen() + "; " + detail);
  }

  private static Truth ofAll(
      List<VisibleMatch> meant, List<Truth> findings, Target target, boolean mayBeHidden) {
    if (areLeftOver(meant)) {
      return Truth.FALSE;
    }
    // Bare words that may be the element say nothing of its box.
    if (!target.is(ANY)
        && meant.stream().allMatch(each -> each.isBareText() && each.identity() != Truth.TRUE)) {
      return Truth.UNKNOWN;
    }
    boolean certain =
        meant.stream()
            .anyMatch(each -> mayBeHidden ? each.identity() == Truth.TRUE : each.isCertain());
    // "The text in the row is cut off" needs only some of the text to be.
    boolean anyWillDo = mayBeHidden && target.is(ANY) && target.label().isEmpty();
    return Truth.fromBounds(certain, true)
        .and(anyWillDo ? Collections.max(findings) : Truth.agreed(findings));
  }

  private MeasurementResult beside(MeasurableForm.Beside form) {
    List<VisibleMatch> these = subjects.meant(form.target(), false);
    List<VisibleMatch> others = subjects.meant(form.other(), false);
    if (these.isEmpty() || others.isEmpty()) {
      return missing(these.isEmpty() ? form.target() : form.other());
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
    boolean certain =
        these.stream().anyMatch(VisibleMatch::isCertain)
            && others.stream().anyMatch(VisibleMatch::isCertain);
    Truth truth =
        Truth.fromBounds(certain, true)
            .and(Truth.agreed(pairs))
            .and(Truth.of(!areLeftOver(these) && !areLeftOver(others)));
    return result(truth, form.target(), Stream.concat(these.stream(), others.stream()).toList());
  }

  private static boolean areLeftOver(List<VisibleMatch> matches) {
    return matches.stream().allMatch(VisibleMatch::leftOver);
  }

  private MeasurementResult missing(Target target) {
    boolean mayExist = !findsAll(target, subjects.ofKind(target)) || mayBeOutOfView(target);
    return result(Truth.fromBounds(false, mayExist), target, List.of());
  }

  /** A claim that names an element, and not the screen, may mean one that scrolling would show. */
  private boolean mayBeOutOfView(Target target) {
    if (target.holder().filter(this::mayBeOutOfView).isPresent()) {
      return true;
    }
    if (MeasurableForm.isOverlay(target)) {
      return false;
    }
    boolean hasMore = screen().hasMoreOutOfView();
    if (target.label().isEmpty()) {
      return hasMore && target.holder().isEmpty();
    }
    return TextSearch.find(target.label().text(), screen().elements()).stream()
        .map(runs -> runs.get(0))
        .anyMatch(run -> run.is(Trait.SCROLLED_AWAY) || (hasMore && run.is(Trait.COVERED)));
  }

  /** Whether finding no more than these matches proves that there are no more. */
  private boolean findsAll(Target target, List<VisibleMatch> found) {
    Screen screen = screen();
    OpenDialogs dialogs = subjects.frames().get(0).index().dialogs();
    boolean unseenDialog = target.is(DIALOG) && dialogs.isDimmed() && !dialogs.any();
    boolean nativeAlert = target.is(DIALOG, ALERT, MESSAGE) && !observation.alerts().isEmpty();
    boolean unmarked =
        screen.isNativeApp()
            && target.label().isEmpty()
            && !target.noun().isInput()
            && (!target.is(DIALOG) || screen.mayHideADialog());
    return !unseenDialog
        && !unmarked
        && !nativeAlert
        && !screen.isMostlyCanvas()
        && !screen.elements().isEmpty()
        && (!partial || MeasurableForm.isOverlay(target))
        && isRecognisable(target, !found.isEmpty())
        && subjects.frames().stream().allMatch(frame -> frame.audit().blindSpot().isEmpty())
        && target.holder().stream().allMatch(holder -> findsAll(holder, subjects.ofKind(holder)));
  }

  private static boolean isRecognisable(Target target, boolean foundSome) {
    if (target.is(ElementKind.ICON)) {
      return target.looks().stream()
          .noneMatch(
              look ->
                  look instanceof Appearance.Icon icon && !IconShapeMeasure.knows(icon.shape()));
    }
    Label label = target.label();
    return foundSome
        || (label.isEmpty()
            ? NEVER_MISSED.contains(target.noun())
            : label.isQuoted() && !target.is(IMAGE));
  }

  private boolean isReadable() {
    return screen().activity() != Screen.Activity.LOADING
        && !screen().isMostlyCanvas()
        && screen().hasAny(Element::isText);
  }

  private Screen screen() {
    return observation.now().screen();
  }

  private MeasurementResult result(Truth truth, Target target, List<VisibleMatch> matches) {
    if (matches.isEmpty()) {
      String doubt =
          truth == Truth.UNKNOWN ? " was recognised, which does not prove that there is none" : "";
      return new MeasurementResult(
          truth, "no " + describe(target) + doubt, observation.now(), List.of());
    }
    List<VisibleMatch> shown =
        matches.stream()
            .sorted(
                Comparator.comparing(VisibleMatch::leftOver)
                    .thenComparing(VisibleMatch::certainty, Comparator.reverseOrder()))
            .limit(MOST_DESCRIBED)
            .toList();
    Frame frame = shown.get(0).frame();
    String seen =
        MeasurementResult.firstOf(
            matches.size(), shown.stream().map(VisibleMatch::describe).toList());
    List<Box> boxes =
        shown.stream().filter(each -> each.frame().equals(frame)).map(VisibleMatch::box).toList();
    return new MeasurementResult(truth, seen, frame, boxes);
  }

  private static String describe(Target target) {
    return VisibleMatch.wordFor(target.noun())
        + (target.label().isEmpty() ? "" : " " + target.label())
        + target.holder().map(holder -> " in the " + describe(holder)).orElse("");
  }
}

package dev.cukesight.replay.adapt;

import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The places where one platform keeps a control that another shows outright, the likeliest first.
 */
record HiddenControlSearch(ScreenMismatch difference) {
  Optional<MatcherAdvice> nextWay() {
    ReplayScreen now = difference.now();
    return ways()
        .filter(
            way ->
                (!difference.inserted().contains(way.describe(now))
                        || way.control()
                            .filter(control -> control.icon().equals("back"))
                            .isPresent())
                    && AdviceGuard.against(way, difference).isEmpty())
        .map(MatcherAdvice.class::cast)
        .findFirst();
  }

  private Stream<MatcherAdvice.Insert> ways() {
    ReplayScreen now = difference.now();
    Recording.ActionStep step = difference.step();
    boolean onItsScreen = now.resembles(difference.wanted()) || now.hasPageOf(difference.wanted());
    CanonicalLabel wanted = CanonicalLabel.of(step.control().meaning());
    if (difference.done()) {
      return StepRiskClassifier.changesData(step) && !onItsScreen
          ? clicks(
              control -> control.icon().equals("back"),
              "the recording was back on an earlier screen by now")
          : Stream.empty();
    }
    if (!difference.inserted().isEmpty()
        && difference.hasUnrecordedOverlay()
        && !StepRiskClassifier.isANotice(now.snapshot())) {
      return Stream.of(
          MatcherAdvice.Insert.back("the menu that was opened does not have the control"));
    }
    FuzzyTextSet offered = FuzzyTextSet.of(step.before().offered());
    Stream<MatcherAdvice.Insert> here =
        Stream.of(
                Stream.of(MatcherAdvice.Insert.scroll("the control may be further down"))
                    .filter(
                        scroll ->
                            now.isDrawn()
                                && onItsScreen
                                && !wanted.is("menu", "more", "back")
                                && !step.control().is(Role.TAB)),
                clicks(
                    control ->
                        step.action() == RecordedActionType.TYPE
                            && wanted.startsWith("search")
                            && is(control, "search"),
                    "the field may open from this control"),
                clicks(
                    control ->
                        is(control, "next")
                            && !control.label().isEmpty()
                            && !now.snapshot().values().isEmpty()
                            && (step.action().entersData() || StepRiskClassifier.changesData(step)),
                    "the form may go on on its next page"),
                clicks(
                    control ->
                        onItsScreen
                            && !step.control().is(Role.TAB)
                            && is(control, "more")
                            && belongsToIt(control),
                    "the control may be under this menu"),
                clicks(
                    control ->
                        onItsScreen
                            && wanted.is("more", "menu")
                            && Words.hasLetters(control.label())
                            && !offered.has(control.label())
                            && !CanonicalLabel.of(control.label()).isGeneric()
                            && nextLabel()
                                .filter(label -> Words.contains(label, control.label()))
                                .isPresent(),
                    "it is named for what the recording took from its menu"))
            .flatMap(Function.identity());
    // Leaving the screen cannot help a step that acts on what this screen shows.
    boolean mayLeave =
        !onItsScreen
            || (step.action() == RecordedActionType.CLICK
                && !StepRiskClassifier.changesData(step)
                && !step.before().content().contains(step.control().label()));
    FuzzyTextSet titles =
        FuzzyTextSet.of(
            Stream.of(step.before(), step.after())
                .flatMap(snapshot -> snapshot.front().stream().filter(Words::hasLetters).limit(1))
                .toList());
    Stream<MatcherAdvice.Insert> drawer =
        clicks(control -> is(control, "menu"), "the control may be under this menu");
    Stream<MatcherAdvice.Insert> elsewhere =
        StepRiskClassifier.isIrreversibleStep(step)
            ? Stream.empty()
            : !mayLeave
                ? drawer.filter(
                    way ->
                        step.action() == RecordedActionType.CLICK
                            && !StepRiskClassifier.changesData(step))
                : Stream.of(
                        clicks(
                            control ->
                                isOfTheNavigation(control)
                                    && titles.has(control.label())
                                    && !control.icon().equals("back")
                                    && !isTheTitle(control),
                            "it is named for the screen that is wanted"),
                        drawer,
                        clicks(
                            control ->
                                control.icon().equals("back")
                                    && !wanted.is("back")
                                    && (!onItsScreen
                                        || step.control().is(Role.TAB)
                                        || wanted.is("menu")),
                            "the control may be on the screen before this one"),
                        clicks(
                            control ->
                                isOfTheNavigation(control)
                                    && is(control, "profile", "more", "settings"),
                            "the control may be under this menu or tab"),
                        clicks(
                            control -> control.role() == Role.TAB,
                            "the control may be under this tab"))
                    .flatMap(Function.identity());
    boolean moreBelow =
        now.screen().elements().stream()
            .anyMatch(
                e ->
                    e.is(Trait.SCROLLED_AWAY)
                        && e.box().bottom() > now.screen().viewport().bottom());
    return Stream.of(
            here,
            Stream.of(MatcherAdvice.Insert.scroll("the control may load further down"))
                .filter(scroll -> moreBelow && onItsScreen && !mayLeave),
            elsewhere,
            Stream.of(MatcherAdvice.Insert.scroll("the control may load further down"))
                .filter(scroll -> moreBelow))
        .flatMap(Function.identity());
  }

  private Optional<String> nextLabel() {
    return difference.detour().ahead().stream()
        .skip(1)
        .findFirst()
        .map(next -> next.control().label());
  }

  /** Of menus that each row has, only that of the step's row. */
  private boolean belongsToIt(LiveControl menu) {
    ReplayScreen now = difference.now();
    List<LiveControl> twins = now.twinsOf(menu);
    RecordedControl control = difference.step().control();
    return twins.size() == 1
        || Stream.concat(Stream.of(control.label()), control.context().stream().limit(1))
            .anyMatch(FuzzyTextSet.of(now.contextOf(menu, twins))::has);
  }

  private boolean isOfTheNavigation(LiveControl control) {
    TextSnapshot shown = difference.now().snapshot();
    return control.role() == Role.TAB
        || shown.furniture().contains(control.label())
        || !shown.front().contains(control.label());
  }

  private boolean isTheTitle(LiveControl control) {
    return control.isDrawn()
        && control.box().y() < difference.now().screen().viewport().height() / 2
        && difference.now().snapshot().dialog().isEmpty();
  }

  private Stream<MatcherAdvice.Insert> clicks(Predicate<LiveControl> fitting, String reason) {
    ReplayScreen now = difference.now();
    return now.controlsAndDrawnIcons()
        .filter(
            control ->
                !control.isAnInput()
                    && !control.holder().is(Trait.SELECTED)
                    && !StepRiskClassifier.changesData(control.label())
                    && fitting.test(control))
        .map(control -> MatcherAdvice.Insert.click(control, reason));
  }

  private static boolean is(LiveControl control, String... kinds) {
    return CanonicalLabel.of(control.label()).is(kinds)
        || CanonicalLabel.of(control.icon()).is(kinds);
  }
}

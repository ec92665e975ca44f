package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.RecordedActionType.CLICK;
import static dev.cukesight.replay.format.RecordedActionType.TYPE;
import static dev.cukesight.replay.format.TextLists.common;
import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.hasText;
import static dev.cukesight.replay.format.TextLists.withLetters;
import static dev.cukesight.replay.match.CanonicalLabel.isGeneric;
import static dev.cukesight.replay.match.CanonicalLabel.means;
import static dev.cukesight.replay.match.DialogClassifier.isANotice;
import static dev.cukesight.replay.match.StepRiskClassifier.changesData;
import static dev.cukesight.replay.match.StepRiskClassifier.isIrreversible;

import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.match.CanonicalLabel;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Tries the places where a platform may hide a control, the likeliest first. */
final class HiddenControlSearch {
  private static final int MOST_TRIES = 3;
  private static final String UNDER_A_MENU = "the control may be under this menu";
  private static final Insert LOAD_MORE = Insert.scroll("the control may load further down");

  private final ScreenMismatch mismatch;
  private final ReplayScreen now;
  private final ActionStep step;
  private final String wanted;
  private final boolean onItsScreen;
  private final List<LiveControl> clickable;
  private final List<Insert> ways = new ArrayList<>();

  HiddenControlSearch(ScreenMismatch mismatch) {
    this.mismatch = mismatch;
    this.now = mismatch.now();
    this.step = mismatch.step();
    this.wanted = step.control().meaning();
    this.onItsScreen = mismatch.showsTheWantedScreen() || now.hasPageOf(mismatch.wanted());
    this.clickable =
        now.controlsAndDrawnIcons().stream()
            .filter(control -> !control.holdsAValue() && !control.holder().is(Trait.SELECTED))
            .filter(control -> !changesData(control.label()))
            .toList();
  }

  /** The first way that has not been tried, and that the guards allow. */
  Optional<Insert> next() {
    List<String> tried = mismatch.insertedActions();
    if (tried.size() >= MOST_TRIES
        || (!mismatch.done() && now.isAnotherLayoutOf(mismatch.wanted()))
        || (tried.isEmpty() && mismatch.hasUnrecordedOverlay())) {
      return Optional.empty();
    }
    listWays();
    return ways.stream()
        .filter(
            way ->
                !tried.contains(way.describe(now))
                    || way.control().filter(LiveControl::hasBackIcon).isPresent())
        .filter(way -> !new AdviceGuard(mismatch).mayBeIrreversible(way))
        .findFirst();
  }

  private void listWays() {
    if (mismatch.done()) {
      if (changesData(step) && !onItsScreen) {
        click(LiveControl::hasBackIcon, "the recording was back on an earlier screen by now");
      }
      return;
    } else if (mismatch.hasUnrecordedOverlay() && !isANotice(now.snapshot())) {
      ways.add(Insert.back("the menu that was opened does not have the control"));
      return;
    }
    double bottom = now.screen().viewport().bottom();
    boolean moreBelow =
        now.screen().with(Trait.SCROLLED_AWAY).stream().anyMatch(e -> e.box().bottom() > bottom);
    boolean navigates = step.action() == CLICK && !changesData(step);
    // Leaving the screen cannot help a step that acts on what this screen shows.
    boolean mayLeave =
        !onItsScreen || (navigates && !step.before().content().contains(step.control().label()));
    listWaysOnThisScreen();
    if (moreBelow && !mayLeave) {
      ways.add(LOAD_MORE);
    }
    if (!isIrreversible(step) && mayLeave) {
      listWaysToOtherScreens();
    } else if (!isIrreversible(step) && navigates) {
      click(control -> control.means("menu"), UNDER_A_MENU);
    }
    if (moreBelow) {
      ways.add(LOAD_MORE);
    }
  }

  private void listWaysOnThisScreen() {
    boolean wantsATab = step.control().is(Role.TAB);
    if (now.isDrawn() && onItsScreen && !means(wanted, "menu", "more", "back") && !wantsATab) {
      ways.add(Insert.scroll("the control may be further down"));
    }
    if (step.action() == TYPE && CanonicalLabel.of(wanted).startsWith("search")) {
      click(control -> control.means("search"), "the field may open from this control");
    }
    if (!now.snapshot().values().isEmpty() && changesData(step)) {
      click(
          control -> control.means("next") && !control.label().isEmpty(),
          "the form may go on on its next page");
    }
    if (onItsScreen && !wantsATab) {
      click(control -> control.means("more") && isInTheStepsRow(control), UNDER_A_MENU);
    }
    if (onItsScreen && means(wanted, "more", "menu")) {
      click(this::isNamedForTheNextStep, "it is named for what the recording took from its menu");
    }
  }

  private void listWaysToOtherScreens() {
    click(this::isNamedForTheWantedScreen, "it is named for the screen that is wanted");
    click(control -> control.means("menu"), UNDER_A_MENU);
    if (!means(wanted, "back")
        && (!onItsScreen || step.control().is(Role.TAB) || means(wanted, "menu"))) {
      click(LiveControl::hasBackIcon, "the control may be on the screen before this one");
    }
    click(
        control -> isNavigation(control) && control.means("profile", "more", "settings"),
        "the control may be under this menu or tab");
    click(control -> control.role() == Role.TAB, "the control may be under this tab");
  }

  private void click(Predicate<LiveControl> fits, String reason) {
    clickable.stream().filter(fits).forEach(control -> ways.add(Insert.click(control, reason)));
  }

  private boolean isNamedForTheNextStep(LiveControl control) {
    List<ActionStep> ahead = mismatch.skipEvidence().ahead();
    String label = control.label();
    return Words.hasLetters(label)
        && !hasText(step.before().offered(), label)
        && !isGeneric(label)
        && ahead.size() > 1
        && Words.contains(ahead.get(1).control().label(), label);
  }

  private boolean isNamedForTheWantedScreen(LiveControl control) {
    List<String> titles =
        concat(
            firstOnly(withLetters(step.before().front())),
            firstOnly(withLetters(step.after().front())));
    boolean isTheTitle =
        control.isDrawn()
            && control.box().y() < now.screen().viewport().height() / 2
            && !now.snapshot().hasDialog();
    return isNavigation(control)
        && hasText(titles, control.label())
        && !control.hasBackIcon()
        && !isTheTitle;
  }

  private boolean isInTheStepsRow(LiveControl menu) {
    List<LiveControl> twins = now.twinsOf(menu);
    List<String> row = concat(List.of(step.control().label()), firstOnly(step.control().context()));
    return twins.size() == 1 || !common(row, now.contextOf(menu, twins)).isEmpty();
  }

  private boolean isNavigation(LiveControl control) {
    return control.role() == Role.TAB
        || now.snapshot().chrome().contains(control.label())
        || !now.snapshot().front().contains(control.label());
  }
}

package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Overlay;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Finds the overlay to accept or close, which may have been the browser's own alert. */
abstract class OverlayCommand {

  final ActionPerformer performer;

  OverlayCommand(ActionPerformer performer) {
    this.performer = performer;
  }

  static ElementQuery overlayOf(Action.Targeted action) {
    Target target = action.target();
    Target alert = target.with(ElementKind.ALERT);
    Function<Target, ElementQuery> query =
        named -> ElementQuery.at(named, action.describe(), Locator::toInspect);
    return switch (target.noun()) {
      case ANY -> query.apply(alert).or(target.with(ElementKind.TAG), Locator::toInspect);
      case TOAST -> query.apply(target).or(alert, Locator::toInspect);
      case ALERT -> query.apply(target).findingBy(now -> alertToAnswer(target, now));
      case MESSAGE -> query.apply(alert);
      case DROPDOWN -> query.apply(target.with(ElementKind.MENU));
      default -> query.apply(target);
    };
  }

  /** Beside a dialog, a toast with nothing to click is not the alert that the step means. */
  private static LocatorResult alertToAnswer(Target alert, ScreenIndex now) {
    LocatorResult all = new Locator(alert, now).toInspect();
    List<Element> answerable =
        all.elements().stream()
            .filter(each -> now.screen().hasPart(each, Element::isClickable))
            .toList();
    return answerable.size() == 1 && dialogsOn(now).containsAll(answerable)
        ? new LocatorResult.Found(answerable.get(0))
        : all;
  }

  static List<Element> dialogsOn(ScreenIndex now) {
    return now.locateAll(Target.any(ElementKind.DIALOG));
  }

  /** The browser's own alert is answered as it appears, by looking ahead to this step. */
  boolean wasANativeAlert(Action.Targeted action, boolean accepted) {
    Target target = action.target();
    if (!target.noun().isAny(ElementKind.ALERT, ElementKind.DIALOG)) {
      return false;
    }
    Predicate<ScreenIndex> isOnThePage = now -> !now.locateAll(target).isEmpty();
    Predicate<ScreenIndex> hasAppeared =
        now -> !alertsFor(target).isEmpty() || isOnThePage.test(now);
    ScreenIndex screen = performer.waiter().until(performer::look, hasAppeared);
    if (target.noun() == ElementKind.DIALOG && isOnThePage.test(screen)) {
      return false;
    }
    String wanted = "Could not %s.".formatted(action.describe());
    List<DeviceEvent.Alert> alerts = alertsFor(target);
    if (alerts.isEmpty()) {
      if (target.isLiteral() && !isOnThePage.test(screen) && !mayShowAnUnknownDialog(screen)) {
        throw new StepFailed(
            wanted,
            "there was none " + performer.waiter().timeoutText(),
            "check that the step before this one brings it up.");
      }
      return false;
    }
    if (alerts.stream().anyMatch(alert -> alert.accepted() != accepted)) {
      throw new StepUndecided(
          wanted,
          "it had been answered before this step was known",
          "put this step right after the Cukesight step that raises the alert.");
    }
    performer.observer().noteAlertAnswered();
    return true;
  }

  private static boolean mayShowAnUnknownDialog(ScreenIndex index) {
    return index.dialogs().isDimmed()
        || index.overlays().stream().anyMatch(each -> each.kind() == Overlay.Kind.UNKNOWN);
  }

  private List<DeviceEvent.Alert> alertsFor(Target target) {
    String words = target.label().text();
    return performer
        .nativeAlerts()
        .filter(alert -> words.isEmpty() || Words.contains(alert.message(), words))
        .toList();
  }
}

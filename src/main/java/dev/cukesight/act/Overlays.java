package dev.cukesight.act;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Scope;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Answers and closes what comes and goes: dialogs, toasts and menus. */
record Overlays(ActionPerformer actor) {
  private static final Pattern CLOSES = Pattern.compile("close|dismiss|got it|关闭|知道了|我知道了");
  private static final Pattern CANCELS =
      Pattern.compile("cancel|no|no,? .*|not now|never mind|reject.*|decline|取消|否");
  private static final Pattern AFFIRMS =
      Pattern.compile("ok|okay|yes|yes,? .*|confirm|accept.*|agree|确定|确认|是|好");

  void accept(Action.Accept accept) {
    if (wasNative(accept.target(), accept.describe(), true)) {
      return;
    }
    ElementQuery query = overlay(accept.target(), accept.describe());
    if (!accept.answer().isEmpty()) {
      actor.type(
          accept.answer(),
          Target.any(ElementKind.FIELD).within(Optional.of(Scope.in(accept.target()))));
    }
    ResolvedElement dialog = actor.findEvenIfDisabled(query);
    List<Element> plain =
        buttons(dialog, Pattern.compile(".*\\p{L}.*")).stream()
            .filter(button -> !says(CANCELS, button, dialog) && !says(CLOSES, button, dialog))
            .toList();
    List<Element> affirming = buttons(dialog, AFFIRMS).isEmpty() ? plain : buttons(dialog, AFFIRMS);
    if (affirming.size() != 1) {
      throw new StepUndecided(
          EscalationCause.AMBIGUOUS,
          actor.couldNot(query),
          "it has no one button that says yes",
          "click it by its label: I click \"OK\" in the dialog.");
    }
    actor.click(query.description(), affirming.get(0));
  }

  void close(Action.Close close) {
    Target target = close.target();
    if (wasNative(target, close.describe(), false)) {
      return;
    }
    // In Chinese, one word closes a dialog and turns off a switch.
    if (target.noun().isToggle()
        || (target.noun() == ElementKind.ANY
            && new Locator(target, actor.observer().look()).toTick()
                instanceof LocatorResult.Found)) {
      new Choices(actor).tick(new Action.Tick(target, false));
      return;
    }
    if (target.noun() == ElementKind.SECTION
        && !new Locator(target.with(ElementKind.DIALOG), actor.observer().settle())
            .all()
            .isEmpty()) {
      close(new Action.Close(target.with(ElementKind.DIALOG), close.cancel(), close.by()));
      return;
    }
    if (target.noun() == ElementKind.SECTION
        || (target.noun() == ElementKind.DROPDOWN && !target.label().isEmpty())) {
      new Panels(actor).expand(new Action.Expand(target, false, true));
      return;
    }
    ElementQuery query = overlay(target, close.describe());
    close(close, query, actor.findEvenIfDisabled(query));
  }

  private void close(Action.Close close, ElementQuery query, ResolvedElement overlay) {
    Target target = close.target();
    Optional<Element> closer =
        close
            .by()
            .map(
                control ->
                    actor
                        .find(
                            ElementQuery.at(
                                control.within(Optional.of(Scope.in(target))),
                                query.description(),
                                Locator::toClick))
                        .element())
            .or(() -> closerOf(overlay, close.cancel()))
            .or(
                () ->
                    target.noun() == ElementKind.DIALOG
                        ? Optional.empty()
                        : new IconFinder(overlay.screen())
                                .named("delete", overlay.screen().subtree(overlay.element()))
                                .get(0)
                                .stream()
                                .filter(
                                    icon ->
                                        target.noun() == ElementKind.TAG
                                            || icon.hints().equals("delete"))
                                .findFirst());
    closer.ifPresentOrElse(
        control -> actor.click(query.description(), control),
        () -> actor.observer().act(new Gesture.Press("Escape", Optional.empty())));
    String text = overlay.screen().textOf(overlay.element());
    actor.confirm(
        query,
        "it stayed open",
        screenIndex ->
            screenIndex
                    .screen()
                    .byId(overlay.element().id())
                    .filter(
                        now ->
                            screenIndex.screen().isInView(now)
                                && screenIndex.screen().textOf(now).equals(text))
                    .isEmpty()
                ? Truth.fromBounds(!hasOnlyChanged(overlay, screenIndex), true)
                : Truth.fromBounds(false, closer.isEmpty()));
  }

  /** A box may show the next dialog. With some of its old words, it may as well be the same one. */
  private static boolean hasOnlyChanged(ResolvedElement dialog, ScreenIndex now) {
    return new Locator(Target.any(ElementKind.DIALOG), now)
        .all().stream()
            .anyMatch(
                open ->
                    open.id().equals(dialog.element().id())
                        && now.screen().isInView(open)
                        && !Collections.disjoint(
                            wordsOf(dialog.element(), dialog.screen()),
                            wordsOf(open, now.screen())));
  }

  /** Without its buttons, which other dialogs have too, and its digits, which may count down. */
  private static Set<String> wordsOf(Element dialog, Screen screen) {
    return TextPassage.in(screen.runsIn(dialog)).stream()
        .filter(
            passage ->
                screen.lineage(passage.runs().get(0)).noneMatch(e -> e.role() == Role.BUTTON))
        .map(passage -> passage.text().replaceAll("\\d", ""))
        .filter(Words::hasLetters)
        .collect(toSet());
  }

  private static ElementQuery overlay(Target target, String deed) {
    Target named =
        target.noun() == ElementKind.DROPDOWN
            ? target.with(ElementKind.MENU)
            : target.noun() == ElementKind.ANY || target.noun() == ElementKind.MESSAGE
                ? target.with(ElementKind.ALERT)
                : target;
    ElementQuery query =
        new ElementQuery(
            deed,
            screenIndex ->
                target.noun() == ElementKind.ALERT
                    ? toAnswer(named, screenIndex)
                    : new Locator(named, screenIndex).toInspect(),
            Optional.of(named));
    return target.noun() == ElementKind.ANY || target.noun() == ElementKind.TOAST
        ? query
            .or(screenIndex -> new Locator(target.with(ElementKind.ALERT), screenIndex).toInspect())
            .or(
                screenIndex ->
                    target.noun() == ElementKind.ANY
                        ? new Locator(target.with(ElementKind.TAG), screenIndex).toInspect()
                        : new LocatorResult.Missing(""))
        : query;
  }

  /** Beside a dialog, a toast with nothing to click is not the alert that is meant. */
  private static LocatorResult toAnswer(Target alert, ScreenIndex screenIndex) {
    LocatorResult located = new Locator(alert, screenIndex).toInspect();
    List<Element> answerable =
        located.elements().stream()
            .filter(
                each -> screenIndex.screen().subtree(each).stream().anyMatch(Element::isClickable))
            .toList();
    return answerable.size() == 1
            && new Locator(Target.any(ElementKind.DIALOG), screenIndex)
                .all()
                .containsAll(answerable)
        ? LocatorResult.among(answerable, "")
        : located;
  }

  private static Optional<Element> closerOf(ResolvedElement overlay, boolean cancel) {
    Screen screen = overlay.screen();
    List<Element> crosses =
        new IconFinder(screen)
            .named(
                "close",
                screen.subtree(overlay.element()).stream()
                    .skip(1)
                    .filter(
                        e ->
                            overlay
                                .screenIndex()
                                .inputs()
                                .at(e)
                                .filter(input -> !screen.holds(input.face(), overlay.element()))
                                .isEmpty())
                    .toList())
            .get(1);
    List<Element> all = buttons(overlay, Pattern.compile(".+"));
    return Stream.of(
            cancel ? buttons(overlay, CANCELS) : List.<Element>of(),
            crosses,
            buttons(overlay, CLOSES),
            buttons(overlay, CANCELS),
            all.size() == 1 && !cancel
                ? buttons(overlay, Pattern.compile("ok|okay"))
                : List.<Element>of())
        .flatMap(List::stream)
        .findFirst();
  }

  static List<Element> buttons(ResolvedElement overlay, Pattern label) {
    Screen screen = overlay.screen();
    return screen
        .outermost(
            screen.subtree(overlay.element()).stream()
                .skip(1)
                .filter(
                    e ->
                        e.role() == Role.BUTTON
                            || (e.is(Trait.CLICKABLE)
                                && overlay.screenIndex().inputs().at(e).isEmpty()
                                && !e.hints().contains("label")
                                && TextPassage.in(screen.runsIn(e)).size() == 1))
                .toList())
        .stream()
        .filter(button -> says(label, button, overlay))
        .toList();
  }

  private static boolean says(Pattern label, Element button, ResolvedElement overlay) {
    return label.matcher(Words.label(overlay.screen().labelOf(button))).matches();
  }

  /** The browser's own alert was answered as it appeared, by looking ahead to this step. */
  private boolean wasNative(Target target, String deed, boolean accepted) {
    if (target.noun() != ElementKind.ALERT && target.noun() != ElementKind.DIALOG) {
      return false;
    }
    ScreenObserver observer = actor.observer();
    Supplier<List<DeviceEvent.Alert>> alerts =
        () ->
            observer.device().events().stream()
                .filter(DeviceEvent.Alert.class::isInstance)
                .map(DeviceEvent.Alert.class::cast)
                .filter(
                    alert ->
                        target.label().isEmpty()
                            || Words.contains(alert.message(), target.label().text()))
                .toList();
    Screen screen =
        observer.retry(
            observer::look,
            now -> !alerts.get().isEmpty() || !new Locator(target, now).all().isEmpty());
    if (target.noun() == ElementKind.DIALOG && !new Locator(target, screen).all().isEmpty()) {
      return false;
    }
    String wanted = "Could not %s.".formatted(deed);
    if (alerts.get().isEmpty()
        && new Locator(target, screen).all().isEmpty()
        && target.isLiteral()
        && !OverlayDetector.isDimmed(screen)
        && OverlayDetector.on(screen).stream()
            .noneMatch(layer -> layer.kind() == Overlay.Kind.UNKNOWN)) {
      throw new StepFailed(
          wanted,
          "there was none " + observer.timeoutText(),
          "check that the step before this one brings it up.");
    }
    if (alerts.get().stream().anyMatch(alert -> alert.accepted() != accepted)) {
      throw new StepUndecided(
          wanted,
          "it had been answered before this step was known",
          "put this step right after the Cukesight step that raises the alert.");
    }
    if (alerts.get().isEmpty()) {
      return false;
    }
    observer.noteAlertAnswered();
    return true;
  }
}

package dev.cukesight.act.command;

import static java.util.stream.Collectors.toSet;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ButtonLabel;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.find.IconFinder;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.Locator;
import dev.cukesight.find.LocatorResult;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Closes a dialog, a toast, a menu or a tag with its own control, or else with Escape. */
final class CloseCommand extends OverlayCommand {

  CloseCommand(ActionPerformer performer) {
    super(performer);
  }

  void perform(Action.Close close) {
    if (wasANativeAlert(close, false)) {
      return;
    }
    Target target = close.target();
    ElementKind kind = target.noun();
    Target dialog = target.with(ElementKind.DIALOG);
    // In some languages, one verb closes a dialog and turns off a switch.
    if (kind.isToggle()
        || (kind == ElementKind.ANY
            && new Locator(target, performer.look()).toTick() instanceof LocatorResult.Found)) {
      new TickCommand(performer).perform(new Action.Tick(target, false));
    } else if (kind == ElementKind.SECTION && !performer.settle().locateAll(dialog).isEmpty()) {
      perform(new Action.Close(dialog, close.cancel(), close.by()));
    } else if (kind == ElementKind.SECTION
        || (kind == ElementKind.DROPDOWN && !target.label().isEmpty())) {
      new ExpandCommand(performer).perform(new Action.Expand(target, false, true));
    } else {
      closeOverlay(close);
    }
  }

  private void closeOverlay(Action.Close close) {
    ElementQuery query = overlayOf(close);
    ResolvedElement overlay = performer.findEvenIfDisabled(query);
    Optional<Element> control =
        close
            .by()
            .map(by -> by.in(close.target()))
            .map(by -> performer.find(ElementQuery.at(by, close.describe(), Locator::toClick)))
            .map(ResolvedElement::element)
            .or(() -> controlThatCloses(overlay, close));
    control.ifPresentOrElse(
        button -> performer.click(close.describe(), button), () -> performer.press("Escape"));
    // An overlay need not close on Escape, so only its own control can be at fault.
    Truth ifStillThere = control.isPresent() ? Truth.FALSE : Truth.UNKNOWN;
    performer.confirm(query, "it stayed open", now -> hasGone(overlay, now, ifStillThere));
  }

  private static Truth hasGone(ResolvedElement overlay, ScreenIndex now, Truth ifStillThere) {
    Optional<Element> box = overlay.on(now).filter(now.screen()::isInView);
    if (box.isEmpty()) {
      return Truth.TRUE;
    }
    if (now.screen().textOf(box.get()).equals(overlay.screen().textOf(overlay.element()))) {
      return ifStillThere;
    }
    // The box may show the next dialog. With some of the old words, it may be the same dialog.
    boolean sharesWords =
        !Collections.disjoint(
            wordsOf(overlay.element(), overlay.screen()), wordsOf(box.get(), now.screen()));
    return sharesWords && dialogsOn(now).contains(box.get()) ? Truth.UNKNOWN : Truth.TRUE;
  }

  /** Leaves out buttons, which other dialogs have too, and digits, which may count down. */
  private static Set<String> wordsOf(Element dialog, Screen screen) {
    return screen.passagesIn(dialog).stream()
        .filter(passage -> !screen.isInside(passage.first(), Role.BUTTON))
        .map(passage -> passage.text().replaceAll("\\d", ""))
        .filter(Words::hasLetters)
        .collect(toSet());
  }

  /** The candidates are in order of preference. */
  private static Optional<Element> controlThatCloses(ResolvedElement overlay, Action.Close close) {
    List<Element> controls = new ArrayList<>();
    if (close.cancel()) {
      controls.addAll(overlay.buttons(ButtonLabel.CANCEL));
    }
    IconFinder icons = overlay.screenIndex().icons();
    controls.addAll(icons.all("close", outsideItsInputs(overlay)));
    controls.addAll(overlay.buttons(ButtonLabel.CLOSE));
    controls.addAll(overlay.buttons(ButtonLabel.CANCEL));
    if (!close.cancel() && overlay.buttons().size() == 1) {
      controls.addAll(overlay.buttons(ButtonLabel.OK));
    }
    ElementKind kind = close.target().noun();
    if (kind != ElementKind.DIALOG) {
      icons.standalone("delete", overlay.subtree()).stream()
          .filter(icon -> kind == ElementKind.TAG || icon.hints().equals("delete"))
          .forEach(controls::add);
    }
    return controls.stream().findFirst();
  }

  /** The cross in a field clears the field. A tag may itself lie inside an input. */
  private static List<Element> outsideItsInputs(ResolvedElement overlay) {
    Predicate<InputControl> holdsTheOverlay =
        input -> overlay.screen().holds(input.face(), overlay.element());
    return overlay.screen().descendants(overlay.element()).stream()
        .filter(part -> overlay.withElement(part).input().stream().allMatch(holdsTheOverlay))
        .toList();
  }
}

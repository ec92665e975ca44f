package dev.cukesight.observe;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds what floats on a screen, and tells toasts from dialogs and furniture. */
@API(status = INTERNAL)
public final class OverlayDetector {
  static final Pattern TOAST =
      Pattern.compile("\\b(toast\\w*|snack\\w*|notif(y|ier|ications?)?|growl\\w*)\\b");
  static final Pattern MESSAGE = Pattern.compile("\\b(message|flash|alert|notice)\\b");
  private static final Pattern DIALOG = Pattern.compile("\\b(modal|dialog|popup|sheet)\\b");
  private static final Pattern BUTTON = Pattern.compile("\\b(btn|button)\\b");
  private static final Pattern PAGE_CHROME =
      Pattern.compile(
          "\\b(badge|tooltip|popover|dropdown|menu|navbar|toolbar|tabbar|sidebar|drawer|spinner|loading|loader|preloader)\\b");
  private static final int DEEPEST_CARRIER = 6;

  private enum Floats {
    NOT,
    LIFTED,
    PINNED
  }

  private final Screen screen;
  private final Predicate<Element> isNew;
  private final Floats[] floats;
  private final boolean dimmed;

  private OverlayDetector(Screen screen, Predicate<Element> isNew) {
    this.screen = screen;
    this.isNew = isNew;
    this.floats = new Floats[screen.elements().size()];
    this.dimmed = isDimmed(screen);
  }

  /** The layers of a screen whose past is not known. */
  public static List<Overlay> on(Screen screen) {
    return on(screen, element -> false);
  }

  static List<Overlay> on(Screen screen, Predicate<Element> isNew) {
    return new OverlayDetector(screen, isNew).find();
  }

  /** Whether a scrim lies over the page, as it does behind a dialog. */
  public static boolean isDimmed(Screen screen) {
    return screen.elements().stream()
        .anyMatch(
            e ->
                e.is(Trait.TRANSLUCENT)
                    && (e.is(Trait.PINNED) || e.is(Trait.LIFTED))
                    && fills(screen, e));
  }

  /** The dialogs that are in front, which are all that can be touched while they show. */
  public static List<Overlay> dialogsOn(Screen screen) {
    return dialogsAmong(on(screen), screen);
  }

  public static List<Overlay> dialogsAmong(List<Overlay> layers, Screen screen) {
    return layers.stream()
        .filter(overlay -> overlay.kind() == Overlay.Kind.DIALOG && overlay.isInFrontOn(screen))
        .toList();
  }

  private List<Overlay> find() {
    List<Overlay> layers = new ArrayList<>();
    Floats[] passedOn = new Floats[floats.length];
    Element outermost = null;
    for (Element element : screen.elements()) {
      Floats inherited = element.parent() < 0 ? Floats.NOT : passedOn[element.parent()];
      Floats own =
          element.is(Trait.PINNED)
              ? Floats.PINNED
              : element.is(Trait.LIFTED) && inherited == Floats.NOT ? Floats.LIFTED : inherited;
      floats[element.index()] = own;
      boolean surface = isSurface(element, own);
      boolean inALayer = outermost != null && screen.holds(outermost, element);
      int before = layers.size();
      passedOn[element.index()] = surface || !carries(element) ? Floats.NOT : own;
      if (surface && screen.isInView(element) && !screen.runsIn(element).isEmpty()) {
        List<Element> carriers =
            screen
                .lineage(element)
                .takeWhile(e -> e.equals(element) || passedOn[e.index()] != Floats.NOT)
                .limit(DEEPEST_CARRIER)
                .toList();
        String hints = carriers.stream().map(Element::hints).collect(joining(" "));
        layers.add(
            new Overlay(
                element, kindOf(element, carriers, hints), screen.textOf(element), hints, false));
      } else if (!surface && !inALayer && isBareMessage(element, own)) {
        layers.add(
            new Overlay(
                element, Overlay.Kind.UNKNOWN, screen.textOf(element), element.hints(), false));
      }
      if (!inALayer && layers.size() > before) {
        outermost = element;
      }
    }
    return layers;
  }

  private boolean isSurface(Element element, Floats own) {
    if (element.role() == Role.TEXT) {
      return false;
    }
    boolean namedDialog =
        element.role() == Role.DIALOG || (own != Floats.NOT && element.hintsAt(DIALOG));
    if (fills(screen, element)) {
      return namedDialog && element.is(Trait.PAINTED) && !element.is(Trait.TRANSLUCENT);
    }
    if (element.is(Trait.PAINTED) || (own != Floats.NOT && hasBackdrop(element))) {
      return own != Floats.NOT
          || namedDialog
          || element.role() == Role.STATUS
          || element.hintsAt(TOAST);
    }
    // A dialog made of several painted pieces is one dialog.
    return namedDialog
        && screen.subtree(element).stream()
                .filter(
                    e -> e.parent() == element.index() && e.is(Trait.PAINTED) && !fills(screen, e))
                .count()
            > 1;
  }

  /** An empty, painted child that fills an element is its background. */
  private boolean hasBackdrop(Element element) {
    return screen.subtree(element).stream()
        .anyMatch(
            e ->
                e.parent() == element.index()
                    && e.is(Trait.PAINTED)
                    && e.is(Trait.LIFTED)
                    && element.box().shareIn(e.box()) >= .9
                    && screen.runsIn(e).isEmpty());
  }

  /**
   * Text that floats with no background that the tree knows of: a picture or a pseudo-element may
   * give it one.
   */
  private boolean isBareMessage(Element element, Floats own) {
    boolean suggested =
        element.role() == Role.DIALOG
            || (own != Floats.NOT && element.hintsAt(TOAST))
            || (element.is(Trait.PINNED)
                && isToastSized(element)
                && !element.isClickable()
                && element.role() != Role.BAR);
    return suggested
        && screen.isInView(element)
        && screen.runsIn(element).stream()
            .anyMatch(
                run ->
                    screen
                        .lineage(run)
                        .takeWhile(e -> e.index() >= element.index())
                        .noneMatch(
                            e -> e.is(Trait.PAINTED) || e.role().isControl() || hasBackdrop(e)));
  }

  /** A stack of toasts floats what it holds. An app's shell, though fixed in place, does not. */
  private boolean carries(Element element) {
    if (element.is(Trait.PAINTED)) {
      return element.is(Trait.TRANSLUCENT);
    }
    return screen.viewport().shareIn(element.box()) < .5
        || element.is(Trait.CLICK_THROUGH)
        || (dimmed && element.is(Trait.PINNED))
        || element.role() == Role.DIALOG
        || element.hintsAt(DIALOG)
        || element.hintsAt(TOAST);
  }

  private Overlay.Kind kindOf(Element surface, List<Element> carriers, String hints) {
    List<Element> inside = screen.subtree(surface);
    long controls = inside.stream().skip(1).filter(Element::isClickable).count();
    Floats how = floats[surface.index()];
    boolean toastHint = TOAST.matcher(hints).find();
    boolean announced = has(carriers, Role.STATUS) || has(inside, Role.STATUS);
    if (surface.role().isControl()
        || surface.box().width() < 48
        || !Words.hasLetters(screen.textOf(surface))) {
      return Overlay.Kind.PAGE_CHROME;
    }
    if (!toastHint && has(carriers, Role.DIALOG)) {
      // One line in a corner, with nothing to answer, looks like a toast whatever it is called.
      boolean toastLike =
          controls == 0
              && !dimmed
              && surface.is(Trait.PINNED)
              && surface.box().height() < 80
              && Math.abs(surface.box().centreY() - screen.viewport().centreY())
                  > screen.viewport().height() / 4;
      return toastLike ? Overlay.Kind.UNKNOWN : Overlay.Kind.DIALOG;
    }
    if (has(carriers, Role.POPUP)
        || has(inside, Role.POPUP)
        || has(carriers, Role.BAR)
        || PAGE_CHROME.matcher(hints).find()) {
      return toastHint && !surface.hintsAt(PAGE_CHROME) && surface.role() != Role.BAR
          ? Overlay.Kind.UNKNOWN
          : Overlay.Kind.PAGE_CHROME;
    }
    if (how == Floats.NOT) {
      return Overlay.Kind.INLINE;
    }
    boolean overScrim =
        dimmed
            && inside.stream()
                .anyMatch(e -> e.isClickable() && screen.isInView(e) && !e.is(Trait.BLOCKED));
    if ((!toastHint || (overScrim && controls > 1))
        && (controls > 0 || (dimmed && inside.stream().anyMatch(e -> e.hintsAt(BUTTON))))
        && (DIALOG.matcher(hints).find()
            || (overScrim && !announced && isClearOfTheSides(surface)))) {
      return Overlay.Kind.DIALOG;
    }
    boolean named =
        toastHint || (how == Floats.PINNED && (announced || MESSAGE.matcher(hints).find()));
    boolean poppedUp =
        how == Floats.PINNED
            && isNew.test(surface)
            && controls <= 1
            && isClearOfTheSides(surface)
            && isWhereToastsGo(surface);
    if ((named || poppedUp) && isToastSized(surface) && !has(inside, Role.FIELD)) {
      return Overlay.Kind.TOAST;
    }
    boolean partOfThePage =
        how == Floats.LIFTED
            && !isNew.test(surface)
            && !announced
            && !toastHint
            && !MESSAGE.matcher(hints).find()
            && !overScrim
            && !surface.is(Trait.ENCLOSED);
    boolean isBar =
        !isClearOfTheSides(surface) && !named && (controls > 2 || has(inside, Role.BAR));
    return partOfThePage || isBar ? Overlay.Kind.PAGE_CHROME : Overlay.Kind.UNKNOWN;
  }

  private static boolean has(List<Element> elements, Role role) {
    return elements.stream().anyMatch(element -> element.role() == role);
  }

  private boolean isToastSized(Element surface) {
    return surface.box().height() <= screen.viewport().height() * .3
        && screen.viewport().shareIn(surface.box()) <= .25;
  }

  private boolean isClearOfTheSides(Element surface) {
    return surface.box().x() > 1 && surface.box().right() < screen.viewport().width() - 1;
  }

  private boolean isWhereToastsGo(Element surface) {
    Box box = surface.box();
    Box viewport = screen.viewport();
    return box.bottom() < viewport.height() / 3
        || box.y() > viewport.height() * 2 / 3
        || Math.abs(box.centreX() - viewport.centreX()) < 4;
  }

  private static boolean fills(Screen screen, Element element) {
    return screen.viewport().shareIn(element.box()) >= .85;
  }
}

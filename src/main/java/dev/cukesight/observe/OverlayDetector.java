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
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds the surfaces that float over a page, and tells toasts from dialogs and page chrome. */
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

  /** How an element is placed, by its own style or by a container that carries it. */
  private enum Placement {
    IN_FLOW,
    LIFTED,
    PINNED
  }

  private final Screen screen;
  private final Predicate<Element> isNew;
  private final boolean dimmed;

  /** By element index: the placement that an element passes on to its children. */
  private final Placement[] passedOn;

  private OverlayDetector(Screen screen, Predicate<Element> isNew) {
    this.screen = screen;
    this.isNew = isNew;
    this.dimmed = isDimmed(screen);
    this.passedOn = new Placement[screen.elements().size()];
  }

  /** The overlays of a screen whose history is not known. */
  public static List<Overlay> on(Screen screen) {
    return on(screen, element -> false);
  }

  static List<Overlay> on(Screen screen, Predicate<Element> isNew) {
    return new OverlayDetector(screen, isNew).detect();
  }

  /** Whether a scrim lies over the page, as it does behind a dialog. */
  static boolean isDimmed(Screen screen) {
    return screen.with(Trait.TRANSLUCENT).stream()
        .anyMatch(e -> e.isAny(Trait.PINNED, Trait.LIFTED) && fills(screen, e));
  }

  private List<Overlay> detect() {
    List<Overlay> overlays = new ArrayList<>();
    for (Element element : screen.where(e -> !e.isText())) {
      Placement placement = placementOf(element);
      boolean floats = placement != Placement.IN_FLOW;
      boolean isSurface = isSurface(element, floats);
      passedOn[element.index()] = !isSurface && carries(element) ? placement : Placement.IN_FLOW;
      if (isSurface && screen.isInView(element) && screen.hasText(element)) {
        List<Element> carriers =
            screen
                .lineage(element)
                .takeWhile(e -> e.equals(element) || passedOn[e.index()] != Placement.IN_FLOW)
                .limit(DEEPEST_CARRIER)
                .toList();
        String hints = carriers.stream().map(Element::hints).collect(joining(" "));
        overlays.add(overlay(element, kindOf(element, carriers, hints), hints));
      } else if (!isSurface
          && isBareMessage(element, floats)
          && overlays.stream().noneMatch(outer -> screen.holds(outer.surface(), element))) {
        overlays.add(overlay(element, Overlay.Kind.UNKNOWN, element.hints()));
      }
    }
    return overlays;
  }

  private Overlay overlay(Element surface, Overlay.Kind kind, String hints) {
    return new Overlay(surface, kind, screen.textOf(surface), hints, false);
  }

  private Placement placementOf(Element element) {
    if (element.is(Trait.PINNED)) {
      return Placement.PINNED;
    }
    Placement inherited = element.parent() < 0 ? Placement.IN_FLOW : passedOn[element.parent()];
    return element.is(Trait.LIFTED) && inherited == Placement.IN_FLOW
        ? Placement.LIFTED
        : inherited;
  }

  private boolean isSurface(Element element, boolean floats) {
    boolean namedDialog = element.role() == Role.DIALOG || (floats && element.hintsAt(DIALOG));
    if (fills(screen, element)) {
      return namedDialog && element.is(Trait.PAINTED) && !element.is(Trait.TRANSLUCENT);
    }
    if (element.is(Trait.PAINTED) || (floats && hasBackdrop(element))) {
      return floats || namedDialog || element.role() == Role.STATUS || element.hintsAt(TOAST);
    }
    // A dialog made of several painted pieces is one dialog.
    return namedDialog && paintedChildrenOf(element).filter(e -> !fills(screen, e)).count() > 1;
  }

  /** An empty, painted child that fills an element is its background. */
  private boolean hasBackdrop(Element element) {
    return paintedChildrenOf(element)
        .anyMatch(
            e -> e.is(Trait.LIFTED) && element.box().shareIn(e.box()) >= .9 && !screen.hasText(e));
  }

  private Stream<Element> paintedChildrenOf(Element element) {
    return screen.childrenOf(element).stream().filter(child -> child.is(Trait.PAINTED));
  }

  /** Whether text floats with no listed background, which a pseudo-element may draw. */
  private boolean isBareMessage(Element element, boolean floats) {
    boolean suggested =
        element.role() == Role.DIALOG
            || (floats && element.hintsAt(TOAST))
            || (element.is(Trait.PINNED)
                && isToastSized(element)
                && !element.isClickable()
                && element.role() != Role.BAR);
    Predicate<Element> isABackground =
        e -> screen.holds(element, e) && (e.is(Trait.PAINTED) || e.isControl() || hasBackdrop(e));
    return suggested
        && screen.isInView(element)
        && screen.runsIn(element).stream().anyMatch(run -> !screen.isInside(run, isABackground));
  }

  /** A stack of toasts makes its children float, but an app's fixed shell does not. */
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

  /** Decides by roles and class names where they settle it, and otherwise by looks. */
  private Overlay.Kind kindOf(Element surface, List<Element> carriers, String hints) {
    boolean namedToast = TOAST.matcher(hints).find();
    if (surface.isControl()
        || surface.box().width() < 48
        || !Words.hasLetters(screen.textOf(surface))) {
      return Overlay.Kind.PAGE_CHROME;
    }
    if (!namedToast && has(carriers, Role.DIALOG)) {
      return isALineInACorner(surface) ? Overlay.Kind.UNKNOWN : Overlay.Kind.DIALOG;
    }
    if (has(carriers, Role.POPUP, Role.BAR)
        || has(screen.subtree(surface), Role.POPUP)
        || PAGE_CHROME.matcher(hints).find()) {
      boolean mayBeAToast =
          namedToast && !surface.hintsAt(PAGE_CHROME) && surface.role() != Role.BAR;
      return mayBeAToast ? Overlay.Kind.UNKNOWN : Overlay.Kind.PAGE_CHROME;
    }
    return placementOf(surface) == Placement.IN_FLOW
        ? Overlay.Kind.INLINE
        : kindByLooks(surface, hints, has(carriers, Role.STATUS));
  }

  private Overlay.Kind kindByLooks(Element surface, String hints, boolean isInAStatus) {
    List<Element> inside = screen.subtree(surface);
    long controls = controlsIn(surface);
    boolean pinned = placementOf(surface) == Placement.PINNED;
    boolean centred = isClearOfTheSides(surface);
    boolean namedToast = TOAST.matcher(hints).find();
    boolean announced = isInAStatus || has(inside, Role.STATUS);
    boolean overScrim =
        dimmed
            && screen.hasPart(
                surface, e -> e.isClickable() && screen.isInView(e) && !e.is(Trait.BLOCKED));
    boolean canBeAnswered =
        controls > 0 || (dimmed && screen.hasPart(surface, e -> e.hintsAt(BUTTON)));
    if (canBeAnswered
        && (!namedToast || (overScrim && controls > 1))
        && (DIALOG.matcher(hints).find() || (overScrim && !announced && centred))) {
      return Overlay.Kind.DIALOG;
    }
    boolean message = announced || MESSAGE.matcher(hints).find();
    boolean markedAsToast = namedToast || (pinned && message);
    boolean poppedUp =
        pinned && isNew.test(surface) && controls <= 1 && centred && isWhereToastsGo(surface);
    if ((markedAsToast || poppedUp) && isToastSized(surface) && !has(inside, Role.FIELD)) {
      return Overlay.Kind.TOAST;
    }
    boolean isPartOfThePage =
        !pinned && !isNew.test(surface) && !message && !overScrim && !surface.is(Trait.ENCLOSED);
    boolean isABar = !centred && (controls > 2 || has(inside, Role.BAR));
    return !markedAsToast && (isPartOfThePage || isABar)
        ? Overlay.Kind.PAGE_CHROME
        : Overlay.Kind.UNKNOWN;
  }

  /** One line near an edge, with nothing to answer, looks like a toast whatever its role. */
  private boolean isALineInACorner(Element surface) {
    return controlsIn(surface) == 0
        && !dimmed
        && surface.is(Trait.PINNED)
        && surface.box().height() < 80
        && Math.abs(surface.box().centreY() - screen.viewport().centreY())
            > screen.viewport().height() / 4;
  }

  private long controlsIn(Element surface) {
    return screen.descendants(surface).stream().filter(Element::isClickable).count();
  }

  private static boolean has(List<Element> elements, Role... roles) {
    return elements.stream().anyMatch(element -> element.isAny(roles));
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

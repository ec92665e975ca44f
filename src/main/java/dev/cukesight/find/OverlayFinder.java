package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.RegionFinder.Region;
import dev.cukesight.observe.Overlay;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Label;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds what people call a dialog, a toast, a tooltip or an open menu. */
@API(status = INTERNAL)
public final class OverlayFinder {
  private static final Pattern OVERLAY =
      Pattern.compile("\\b(modal|dialog|popup|popover|drawer|offcanvas|sheet)\\b");
  private static final Pattern NOTICE =
      Pattern.compile("\\b(alert|banner|notice|notification|notify|callout)\\b");

  /** The messages of a chat go by the same word. */
  private static final Pattern LIKE_A_NOTICE = Pattern.compile("\\bmessage\\b");

  private static final Pattern TOOLTIP = Pattern.compile("\\b(tooltip|popover|popup)\\b");
  private static final Pattern MENU = Pattern.compile("\\b(menu|submenu|dropdown|listbox)\\b");

  private final ScreenIndex screenIndex;
  private final Screen screen;

  OverlayFinder(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /** Whether a layer is a dialog, or a toast. */
  public Truth is(ElementKind kind, Overlay overlay) {
    boolean unexplained = overlay.kind() == Overlay.Kind.UNKNOWN;
    if (kind != ElementKind.DIALOG) {
      return Truth.fromBounds(
          overlay.kind() == Overlay.Kind.TOAST
              || overlay.kind() == Overlay.Kind.INLINE
              || (unexplained && overlay.isMarkedAsMessage()),
          unexplained);
    }
    if (overlay.kind() == Overlay.Kind.DIALOG) {
      return Truth.TRUE;
    }
    boolean likeOne = isLikeADialog(overlay);
    return Truth.fromBounds(
        likeOne
            && OverlayDetector.dialogsAmong(screenIndex.overlays(), screen).isEmpty()
            && screenIndex.overlays().stream()
                .noneMatch(
                    outer ->
                        !outer.equals(overlay)
                            && screen.holds(outer.surface(), overlay.surface())
                            && isLikeADialog(outer)),
        likeOne || (unexplained && !isOnlyAMessage(overlay)));
  }

  /** Whether an element is a dialog, a toast, or an alert: either of those, or a notice. */
  Truth is(ElementKind kind, Element element) {
    return screenIndex.overlays().stream()
        .filter(overlay -> overlay.surface().equals(element))
        .map(
            overlay ->
                is(kind, overlay)
                    .or(
                        Truth.of(
                            kind == ElementKind.ALERT && overlay.kind() == Overlay.Kind.DIALOG)))
        .reduce(kind == ElementKind.ALERT ? isANotice(element) : Truth.FALSE, Truth::or);
  }

  /** Whether it lies in what is certainly a dialog, or a toast. */
  public boolean isIn(Overlay.Kind kind, Element element) {
    return screenIndex.overlays().stream()
        .anyMatch(overlay -> overlay.kind() == kind && screen.holds(overlay.surface(), element));
  }

  /** Whether it is marked as an announcement, wherever it stands. */
  public Truth isANotice(Element box) {
    boolean boxed = !box.isClickable() && (box.is(Trait.PAINTED) || box.is(Trait.ENCLOSED));
    if (box.role() == Role.TEXT
        || !(boxed || box.role() == Role.STATUS)
        || screen.runsIn(box).isEmpty()) {
      return Truth.FALSE;
    }
    List<Element> wrappers =
        screen.lineage(box).takeWhile(e -> e.box().area() <= 1.2 * box.box().area()).toList();
    return Truth.fromBounds(
        wrappers.stream().anyMatch(e -> e.role() == Role.STATUS || e.hintsAt(NOTICE)),
        wrappers.stream().anyMatch(e -> e.hintsAt(LIKE_A_NOTICE)));
  }

  /** A drawer or a small confirmation, which people also call a dialog. */
  private boolean isLikeADialog(Overlay overlay) {
    return overlay.kind() != Overlay.Kind.TOAST
        && overlay.kind() != Overlay.Kind.INLINE
        && OVERLAY.matcher(overlay.hints()).find()
        && overlay.isInFrontOn(screen)
        && (OverlayDetector.isDimmed(screen)
            || (!overlay.hints().contains("drawer")
                && screen.subtree(overlay.surface()).stream()
                    .anyMatch(e -> e.role() == Role.BUTTON)));
  }

  private boolean isOnlyAMessage(Overlay overlay) {
    return overlay.isMarkedAsMessage()
        && !OverlayDetector.isDimmed(screen)
        && screen.lineage(overlay.surface()).noneMatch(e -> e.role() == Role.DIALOG)
        && screen.subtree(overlay.surface()).stream().filter(Element::isClickable).count() <= 1;
  }

  List<Region> dialogs(Label label, boolean loosely) {
    List<Element> dialogs =
        screenIndex.overlays().stream()
            .filter(
                overlay ->
                    is(ElementKind.DIALOG, overlay) == Truth.TRUE && overlay.isInFrontOn(screen))
            .map(Overlay::surface)
            .toList();
    return dialogs.stream()
        .filter(
            dialog ->
                label.isEmpty()
                    || screen
                        .lineage(dialog)
                        .anyMatch(e -> LabelMatcher.matchesWhole(label, e.name()))
                    || TextPassage.in(screen.subtree(dialog)).stream()
                        .limit(2)
                        .anyMatch(
                            passage ->
                                LabelMatcher.matchesWhole(label, passage.text())
                                    || (loosely
                                        && LabelMatcher.hasAllWordsIn(label, passage.text())))
                    || (loosely
                        && label.style() == Label.Style.FRAGMENT
                        && Words.contains(screen.textOf(dialog), label.text())))
        .map(screenIndex::regionOf)
        .toList();
  }

  List<Element> notices(ElementKind noun) {
    return screen.outermost(
        screen.elements().stream()
            .filter(e -> noun == ElementKind.TOOLTIP ? isATooltip(e) : is(noun, e) == Truth.TRUE)
            .toList());
  }

  private boolean isATooltip(Element element) {
    return (element.is(Trait.TOOLTIP) && !screen.runsIn(element).isEmpty())
        || screenIndex.overlays().stream()
            .anyMatch(
                overlay ->
                    overlay.surface().equals(element)
                        && overlay.kind() != Overlay.Kind.DIALOG
                        && TOOLTIP.matcher(overlay.hints()).find());
  }

  /** The menus and lists of choices that float over the page. */
  public List<Region> openMenus() {
    return screenIndex.overlays().stream()
        .filter(
            overlay ->
                overlay.kind() != Overlay.Kind.DIALOG
                    && overlay.kind() != Overlay.Kind.TOAST
                    && !overlay.surface().is(Trait.NAVIGATION)
                    && overlay.surface().role() != Role.BAR)
        .filter(
            overlay ->
                MENU.matcher(overlay.hints()).find()
                    || screen.subtree(overlay.surface()).stream()
                        .anyMatch(e -> e.role() == Role.OPTION))
        .filter(
            overlay ->
                overlay.surface().box().height() < screen.viewport().height() * .95
                    && overlay.surface().box().width() < screen.viewport().width() * .95)
        .map(overlay -> screenIndex.regionOf(overlay.surface()))
        .toList();
  }
}

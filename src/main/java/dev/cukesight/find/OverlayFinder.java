package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.Overlay;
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
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Says which overlays are dialogs, toasts, tooltips or open menus, and finds them by label. */
@API(status = INTERNAL)
public record OverlayFinder(ScreenIndex index, Screen screen, List<Overlay> overlays) {
  private static final Pattern LIKE_A_DIALOG =
      Pattern.compile("\\b(modal|dialog|popup|popover|drawer|offcanvas|sheet)\\b");
  private static final Pattern NOTICE =
      Pattern.compile("\\b(alert|banner|notice|notification|notify|callout)\\b");

  /** A chat's messages have this class name too. */
  private static final Pattern LIKE_A_NOTICE = Pattern.compile("\\bmessage\\b");

  private static final Pattern TOOLTIP = Pattern.compile("\\b(tooltip|popover|popup)\\b");
  private static final Pattern MENU = Pattern.compile("\\b(menu|submenu|dropdown|listbox)\\b");
  private static final Pattern POPS_UP =
      Pattern.compile("\\b(tooltip|popover|popper|dropdown|menu|fab)\\b");

  /** Whether an element lies in an overlay that is certainly of a kind. */
  public boolean isIn(Overlay.Kind kind, Element element) {
    return around(element).anyMatch(overlay -> overlay.kind() == kind);
  }

  /** Whether an element is in a toast, dialog or menu, which covers the page by design. */
  public boolean coversByDesign(Element element) {
    return around(element)
        .anyMatch(
            overlay ->
                overlay.is(Overlay.Kind.TOAST, Overlay.Kind.DIALOG) || overlay.hintsAt(POPS_UP));
  }

  /** Whether a box holds a dialog, in front or not. */
  public boolean holdsADialog(Element box) {
    return surfaces(overlay -> overlay.kind() == Overlay.Kind.DIALOG).stream()
        .anyMatch(dialog -> screen.holds(box, dialog));
  }

  public boolean isASurface(Element element) {
    return withSurface(element).findAny().isPresent();
  }

  /** Whether an overlay takes up a noticeable part of an element's box. */
  boolean overlapsAnOverlay(Element element) {
    return overlays.stream()
        .anyMatch(overlay -> element.box().shareIn(overlay.surface().box()) > .2);
  }

  /** Whether an overlay is a dialog or, for any other kind, a toast. */
  public Truth is(ElementKind kind, Overlay overlay) {
    boolean unknown = overlay.kind() == Overlay.Kind.UNKNOWN;
    if (kind != ElementKind.DIALOG) {
      return Truth.fromBounds(
          overlay.is(Overlay.Kind.TOAST, Overlay.Kind.INLINE)
              || (unknown && overlay.isMarkedAsMessage()),
          unknown);
    }
    if (overlay.kind() == Overlay.Kind.DIALOG) {
      return Truth.TRUE;
    }
    if (!isLikeADialog(overlay)) {
      return Truth.fromBounds(false, unknown && !isOnlyAMessage(overlay));
    }
    boolean isOutermost =
        around(overlay.surface()).allMatch(e -> e.equals(overlay) || !isLikeADialog(e));
    return Truth.fromBounds(isOutermost && !index.dialogs().any(), true);
  }

  /** Whether an element is a dialog or a toast. An alert is either of those, or a notice. */
  Truth is(ElementKind kind, Element element) {
    boolean alert = kind == ElementKind.ALERT;
    return withSurface(element)
        .map(
            overlay ->
                is(kind, overlay).or(Truth.of(alert && overlay.kind() == Overlay.Kind.DIALOG)))
        .reduce(alert ? isANotice(element) : Truth.FALSE, Truth::or);
  }

  /** Whether a box is marked as an announcement, floating or not. */
  public Truth isANotice(Element box) {
    boolean drawn = box.role() == Role.STATUS || (box.isBoxed() && !box.isClickable());
    if (box.isText() || !drawn || !screen.hasText(box)) {
      return Truth.FALSE;
    }
    List<Element> wrappers =
        screen.lineage(box).takeWhile(e -> e.box().area() <= 1.2 * box.box().area()).toList();
    return Truth.fromBounds(
        wrappers.stream().anyMatch(e -> e.role() == Role.STATUS || e.hintsAt(NOTICE)),
        wrappers.stream().anyMatch(e -> e.hintsAt(LIKE_A_NOTICE)));
  }

  /** The menus and lists of choices that float over the page. */
  public List<Region> openMenus() {
    return index.regionsOf(surfaces(this::isAnOpenMenu));
  }

  /** The dialogs in front that a label names; with an empty label, all of them. */
  List<Region> dialogs(Label label, boolean loosely) {
    return surfaces(
            overlay -> is(ElementKind.DIALOG, overlay) == Truth.TRUE && overlay.isInFrontOn(screen))
        .stream()
        .filter(dialog -> label.isEmpty() || hasTitle(dialog, label, loosely))
        .map(index::regionOf)
        .toList();
  }

  /** The toasts, alerts or tooltips that a label names; with an empty label, all of them. */
  List<Region> notices(ElementKind kind, Label label) {
    boolean tooltip = kind == ElementKind.TOOLTIP;
    // Unquoted words before "tooltip" name the tooltip's owner, and need not be in its text.
    boolean any = label.isEmpty() || (tooltip && !label.isQuoted());
    return screen
        .outermost(screen.elements(), e -> tooltip ? isATooltip(e) : is(kind, e) == Truth.TRUE)
        .stream()
        .filter(notice -> any || mentions(notice, label))
        .map(index::regionOf)
        .toList();
  }

  private boolean mentions(Element notice, Label label) {
    String text = screen.textOf(notice);
    return Words.contains(text, label.text())
        || LabelMatcher.hasAllWordsIn(label, notice.hints() + " " + text);
  }

  private boolean hasTitle(Element dialog, Label label, boolean loosely) {
    List<String> titles =
        TextPassage.in(screen.subtree(dialog)).stream().limit(2).map(TextPassage::text).toList();
    boolean hasFragment =
        label.style() == Label.Style.FRAGMENT
            && Words.contains(screen.textOf(dialog), label.text());
    return LabelMatcher.matchesAny(
            label, Stream.concat(screen.lineage(dialog).map(Element::name), titles.stream()))
        || (loosely
            && (hasFragment
                || titles.stream().anyMatch(title -> LabelMatcher.hasAllWordsIn(label, title))));
  }

  /** Whether an overlay is a drawer or a small confirmation, which people also call a dialog. */
  private boolean isLikeADialog(Overlay overlay) {
    return !overlay.is(Overlay.Kind.TOAST, Overlay.Kind.INLINE)
        && overlay.hintsAt(LIKE_A_DIALOG)
        && overlay.isInFrontOn(screen)
        && (index.dialogs().isDimmed()
            || (!overlay.hints().contains("drawer")
                && screen.hasPart(overlay.surface(), e -> e.role() == Role.BUTTON)));
  }

  private boolean isOnlyAMessage(Overlay overlay) {
    return overlay.isMarkedAsMessage()
        && !index.dialogs().isDimmed()
        && !screen.isInside(overlay.surface(), Role.DIALOG)
        && screen.subtree(overlay.surface()).stream().filter(Element::isClickable).count() <= 1;
  }

  private boolean isATooltip(Element element) {
    return (element.is(Trait.TOOLTIP) && screen.hasText(element))
        || withSurface(element)
            .anyMatch(e -> e.kind() != Overlay.Kind.DIALOG && e.hintsAt(TOOLTIP));
  }

  private boolean isAnOpenMenu(Overlay overlay) {
    Element surface = overlay.surface();
    return !overlay.is(Overlay.Kind.DIALOG, Overlay.Kind.TOAST)
        && !surface.is(Trait.NAVIGATION)
        && surface.role() != Role.BAR
        && (overlay.hintsAt(MENU) || screen.hasPart(surface, e -> e.role() == Role.OPTION))
        && surface.box().height() < screen.viewport().height() * .95
        && surface.box().width() < screen.viewport().width() * .95;
  }

  private List<Element> surfaces(Predicate<Overlay> test) {
    return overlays.stream().filter(test).map(Overlay::surface).toList();
  }

  private Stream<Overlay> around(Element element) {
    return overlays.stream().filter(overlay -> screen.holds(overlay.surface(), element));
  }

  private Stream<Overlay> withSurface(Element element) {
    return overlays.stream().filter(overlay -> overlay.surface().equals(element));
  }
}

package dev.cukesight.find;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.find.Regions.Region;
import dev.cukesight.observe.Layer;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Label;
import dev.cukesight.phrase.Noun;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Truth;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Finds what people call a dialog, a toast, a tooltip or an open menu. */
@API(status = INTERNAL)
public final class Popups {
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

  Popups(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  /** Whether a layer is a dialog, or a toast. */
  public Truth is(Noun kind, Layer layer) {
    boolean unexplained = layer.kind() == Layer.Kind.UNEXPLAINED;
    if (kind != Noun.DIALOG) {
      return Truth.banded(
          layer.kind() == Layer.Kind.TOAST
              || layer.kind() == Layer.Kind.INLINE
              || (unexplained && layer.callsItselfAMessage()),
          unexplained);
    }
    if (layer.kind() == Layer.Kind.DIALOG) {
      return Truth.TRUE;
    }
    boolean likeOne = isLikeADialog(layer);
    return Truth.banded(
        likeOne
            && Layers.dialogsAmong(screenIndex.layers(), screen).isEmpty()
            && screenIndex.layers().stream()
                .noneMatch(
                    outer ->
                        !outer.equals(layer)
                            && screen.holds(outer.surface(), layer.surface())
                            && isLikeADialog(outer)),
        likeOne || (unexplained && !isOnlyAMessage(layer)));
  }

  /** Whether an element is a dialog, a toast, or an alert: either of those, or a notice. */
  Truth is(Noun kind, Element element) {
    return screenIndex.layers().stream()
        .filter(layer -> layer.surface().equals(element))
        .map(
            layer ->
                is(kind, layer)
                    .or(Truth.of(kind == Noun.ALERT && layer.kind() == Layer.Kind.DIALOG)))
        .reduce(kind == Noun.ALERT ? isANotice(element) : Truth.FALSE, Truth::or);
  }

  /** Whether it lies in what is certainly a dialog, or a toast. */
  public boolean isIn(Layer.Kind kind, Element element) {
    return screenIndex.layers().stream()
        .anyMatch(layer -> layer.kind() == kind && screen.holds(layer.surface(), element));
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
    return Truth.banded(
        wrappers.stream().anyMatch(e -> e.role() == Role.STATUS || e.hintsAt(NOTICE)),
        wrappers.stream().anyMatch(e -> e.hintsAt(LIKE_A_NOTICE)));
  }

  /** A drawer or a small confirmation, which people also call a dialog. */
  private boolean isLikeADialog(Layer layer) {
    return layer.kind() != Layer.Kind.TOAST
        && layer.kind() != Layer.Kind.INLINE
        && OVERLAY.matcher(layer.hints()).find()
        && layer.isInFrontOn(screen)
        && (Layers.isDimmed(screen)
            || (!layer.hints().contains("drawer")
                && screen.subtree(layer.surface()).stream()
                    .anyMatch(e -> e.role() == Role.BUTTON)));
  }

  private boolean isOnlyAMessage(Layer layer) {
    return layer.callsItselfAMessage()
        && !Layers.isDimmed(screen)
        && screen.lineage(layer.surface()).noneMatch(e -> e.role() == Role.DIALOG)
        && screen.subtree(layer.surface()).stream().filter(Element::isClickable).count() <= 1;
  }

  List<Region> dialogs(Label label, boolean loosely) {
    List<Element> dialogs =
        screenIndex.layers().stream()
            .filter(layer -> is(Noun.DIALOG, layer) == Truth.TRUE && layer.isInFrontOn(screen))
            .map(Layer::surface)
            .toList();
    return dialogs.stream()
        .filter(
            dialog ->
                label.isEmpty()
                    || screen.lineage(dialog).anyMatch(e -> Labels.isWhole(label, e.name()))
                    || Passage.in(screen.subtree(dialog)).stream()
                        .limit(2)
                        .anyMatch(
                            passage ->
                                Labels.isWhole(label, passage.text())
                                    || (loosely && Labels.isAlludedTo(label, passage.text())))
                    || (loosely
                        && label.style() == Label.Style.FRAGMENT
                        && Words.contains(screen.textOf(dialog), label.text())))
        .map(screenIndex::whole)
        .toList();
  }

  List<Element> notices(Noun noun) {
    return screen.outermost(
        screen.elements().stream()
            .filter(e -> noun == Noun.TOOLTIP ? isATooltip(e) : is(noun, e) == Truth.TRUE)
            .toList());
  }

  private boolean isATooltip(Element element) {
    return (element.is(Trait.TOOLTIP) && !screen.runsIn(element).isEmpty())
        || screenIndex.layers().stream()
            .anyMatch(
                layer ->
                    layer.surface().equals(element)
                        && layer.kind() != Layer.Kind.DIALOG
                        && TOOLTIP.matcher(layer.hints()).find());
  }

  /** The menus and lists of choices that float over the page. */
  public List<Region> openMenus() {
    return screenIndex.layers().stream()
        .filter(
            layer ->
                layer.kind() != Layer.Kind.DIALOG
                    && layer.kind() != Layer.Kind.TOAST
                    && !layer.surface().is(Trait.NAVIGATION)
                    && layer.surface().role() != Role.BAR)
        .filter(
            layer ->
                MENU.matcher(layer.hints()).find()
                    || screen.subtree(layer.surface()).stream()
                        .anyMatch(e -> e.role() == Role.OPTION))
        .filter(
            layer ->
                layer.surface().box().height() < screen.viewport().height() * .95
                    && layer.surface().box().width() < screen.viewport().width() * .95)
        .map(layer -> screenIndex.whole(layer.surface()))
        .toList();
  }
}

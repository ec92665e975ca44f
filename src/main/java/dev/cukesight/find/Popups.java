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
import dev.cukesight.screen.Words;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Finds what people call a dialog, a toast, a tooltip or an open menu. */
@API(status = INTERNAL)
public final class Popups {
  private static final Pattern OVERLAY =
      Pattern.compile("\\b(modal|dialog|popup|popconfirm|popover|drawer|offcanvas|sheet)\\b");
  private static final Pattern NOTICE =
      Pattern.compile("\\b(alert|banner|notice|callout|ui \\w* ?message)\\b");
  private static final Pattern TOOLTIP = Pattern.compile("\\b(tooltip|popover|popup|tippy)\\b");
  private static final Pattern MENU = Pattern.compile("\\b(menu|submenu|dropdown|listbox)\\b");

  private final ScreenIndex screenIndex;
  private final Screen screen;

  Popups(ScreenIndex screenIndex) {
    this.screenIndex = screenIndex;
    this.screen = screenIndex.screen();
  }

  List<Region> dialogs(Label label, boolean loosely) {
    List<Element> dialogs =
        Labels.firstOf(
            () ->
                Layers.dialogsAmong(screenIndex.layers(), screen).stream()
                    .map(Layer::surface)
                    .toList(),
            // A drawer or a small confirmation, which people also call a dialog.
            () ->
                screen.outermost(
                    screenIndex.layers().stream()
                        .filter(
                            layer ->
                                layer.kind() != Layer.Kind.TOAST
                                    && layer.kind() != Layer.Kind.INLINE
                                    && OVERLAY.matcher(layer.hints()).find())
                        .filter(
                            layer ->
                                Layers.isDimmed(screen)
                                    || (!layer.hints().contains("drawer")
                                        && screen.subtree(layer.surface()).stream()
                                            .anyMatch(e -> e.role() == Role.BUTTON)))
                        .map(Layer::surface)
                        .toList()));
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
    Stream<Element> floating =
        screenIndex.layers().stream()
            .filter(
                layer ->
                    noun == Noun.TOOLTIP
                        ? layer.kind() != Layer.Kind.DIALOG && TOOLTIP.matcher(layer.hints()).find()
                        : layer.kind() == Layer.Kind.TOAST
                            || (layer.kind() == Layer.Kind.UNEXPLAINED
                                && layer.callsItselfAMessage())
                            || layer.kind() == Layer.Kind.INLINE
                            || (noun == Noun.ALERT && layer.kind() == Layer.Kind.DIALOG))
            .map(Layer::surface);
    Stream<Element> marked =
        screen.elements().stream()
            .filter(
                e ->
                    noun == Noun.TOOLTIP
                        ? e.is(Trait.TOOLTIP)
                        : noun == Noun.ALERT
                            && e.role() != Role.TEXT
                            && (e.role() == Role.STATUS
                                || (e.hintsAt(NOTICE) && !e.isClickable() && e.is(Trait.PAINTED))))
            .filter(e -> !screen.runsIn(e).isEmpty());
    return screen.outermost(
        Stream.concat(floating, marked)
            .distinct()
            .sorted(Comparator.comparingInt(Element::index))
            .toList());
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

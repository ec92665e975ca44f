package dev.cukesight.device.harmony;

import dev.cukesight.device.phone.NativeNode;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Tells a dump's windows apart, and puts them in order.
 *
 * @param density pixels to a point
 */
record WindowStackReader(double density) {
  private static final Pattern STATUS_BAR = Pattern.compile("(?i)status_?bar");
  private static final Pattern KEYBOARD_PANEL = Pattern.compile("keyboardPanel|inputMethodPanel");
  private static final double THICKEST_BAR = 72;

  /**
   * From back to front. uitest lists the window with the focus, and then the rest from the front.
   */
  List<NativeNode> in(LayoutDumpNode dump) {
    List<LayoutDumpNode> listed = new ArrayList<>(dump.children());
    LayoutDumpNode focused = listed.get(0);
    Collections.reverse(listed);
    listed.sort(Comparator.comparingInt(window -> layerOf(window, focused)));
    Box display = dump.box(density);
    boolean hasAPanel = listed.stream().anyMatch(WindowStackReader::isAKeyboardPanel);
    ArkUiOverlays overlays = new ArkUiOverlays(display);
    List<NativeNode> windows = new ArrayList<>();
    List<NativeNode> bars = new ArrayList<>();
    for (LayoutDumpNode window : listed) {
      if (isAKeyboard(window, focused, hasAPanel)) {
        keyboard(window, focused, display).ifPresent(bars::add);
      } else if (isAStatusBar(window)) {
        bars.add(statusBar(window, focused, display));
      } else if (!isAKeyboardPanel(window) && !isASystemHandle(window)) {
        new ArkUiNodeMapper(density, overlays)
            .of(window).stream()
                .map(node -> isASubwindow(window) ? overlays.asALoneCard(node) : node)
                .forEach(windows::add);
      }
    }
    return Stream.concat(overlays.stacked(windows).stream(), bars.stream()).toList();
  }

  /** A window lies behind the focused one if that is inside it, unless it holds only overlays. */
  private int layerOf(LayoutDumpNode window, LayoutDumpNode focused) {
    if (window.equals(focused)) {
      return 1;
    }
    boolean floats = window.children().stream().allMatch(ArkUiOverlays::isAnOverlay);
    return !floats && focused.wholeBox(density).shareIn(window.wholeBox(density)) > .99 ? 0 : 2;
  }

  private static boolean isTheSystems(LayoutDumpNode window) {
    return window.attributes().bundleName().matches("com\\.ohos\\.(sceneboard|systemui)");
  }

  private static boolean hasAPart(LayoutDumpNode window, Pattern id) {
    return window.all().anyMatch(part -> id.matcher(part.attributes().id()).find());
  }

  /** A process numbers its nodes from 0, across all its windows. */
  private static boolean isASubwindow(LayoutDumpNode window) {
    return window.is("root") && NumberUtils.toLong(window.attributes().accessibilityId()) > 0;
  }

  private boolean isAStatusBar(LayoutDumpNode window) {
    return isTheSystems(window)
        && window.box(density).height() <= THICKEST_BAR
        && hasAPart(window, STATUS_BAR);
  }

  /** The system's grips and bars say nothing, and their buttons would be taken for the app's. */
  private boolean isASystemHandle(LayoutDumpNode window) {
    return isTheSystems(window)
        && window.box(density).height() <= THICKEST_BAR
        && window.all().allMatch(part -> part.attributes().text().isBlank());
  }

  /** The system's frame around any maker's keyboard. */
  private static boolean isAKeyboardPanel(LayoutDumpNode window) {
    return isTheSystems(window) && hasAPart(window, KEYBOARD_PANEL);
  }

  private static boolean isAKeyboard(
      LayoutDumpNode window, LayoutDumpNode focused, boolean hasAPanel) {
    LayoutDumpNode.Attributes its = window.attributes();
    return !isTheSystems(window)
        && its.abilityName().isEmpty()
        && !its.bundleName().equals(focused.attributes().bundleName())
        && (hasAPanel || its.bundleName().contains("inputmethod"));
  }

  /** Its window may be as tall as the display, so it goes by its keys and by where the app ends. */
  private Optional<NativeNode> keyboard(
      LayoutDumpNode window, LayoutDumpNode focused, Box display) {
    List<Box> keys =
        window
            .all()
            .filter(key -> key.attributes().clickable())
            .map(key -> key.box(density))
            .filter(key -> key.area() > 0 && key.height() < display.height() / 2)
            .toList();
    double end = focused.box(density).bottom();
    boolean docked = end < display.bottom() - THICKEST_BAR;
    return (docked
            ? Optional.of(new Box(0, end, display.width(), display.bottom() - end))
            : keys.isEmpty() ? Optional.<Box>empty() : Optional.of(Box.around(keys)))
        .map(NativeNode::keyboard);
  }

  /** Its window can reach over the app, where it takes no touches. */
  private NativeNode statusBar(LayoutDumpNode window, LayoutDumpNode focused, Box display) {
    Box box = window.box(density);
    double app = focused.box(density).y();
    return NativeNode.statusBar(app > 0 ? box.within(new Box(0, 0, display.width(), app)) : box)
        .withChildren(
            new ArkUiNodeMapper(density, new ArkUiOverlays(display))
                .of(window).stream()
                    .flatMap(NativeNode::all)
                    .filter(part -> !part.text().isEmpty())
                    .map(part -> NativeNode.plain("", part.box()).withText(part.text()))
                    .toList());
  }
}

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

/** Tells a dump's windows apart, and puts them in order. */
final class WindowStackReader {
  private static final Pattern STATUS_BAR = Pattern.compile("(?i)status_?bar");
  private static final Pattern KEYBOARD_PANEL = Pattern.compile("keyboardPanel|inputMethodPanel");
  private static final double THICKEST_BAR = 72;

  private final List<LayoutDumpNode> listed;
  private final LayoutDumpNode focused;
  private final double density;
  private final Box display;
  private final ArkUiNodeMapper mapper;

  /** uitest lists the window with the focus first, and then the rest from the front. */
  WindowStackReader(LayoutDumpNode dump, double density) {
    this.density = density;
    listed = new ArrayList<>(dump.children());
    focused = listed.get(0);
    display = dump.box(density);
    mapper = new ArkUiNodeMapper(density, new ArkUiOverlays(display));
    Collections.reverse(listed);
    listed.sort(Comparator.comparingInt(this::layerOf));
  }

  /** The windows, from back to front. */
  List<NativeNode> windows() {
    List<NativeNode> windows = new ArrayList<>();
    List<NativeNode> bars = new ArrayList<>();
    for (LayoutDumpNode window : listed) {
      if (isAKeyboard(window)) {
        keyboardBox(window).map(NativeNode::keyboard).ifPresent(bars::add);
      } else if (isASystemBar(window) && hasAPart(window, STATUS_BAR)) {
        bars.add(statusBar(window));
      } else if (!isAKeyboardPanel(window) && !isASystemHandle(window)) {
        for (NativeNode node : mapper.nodesOf(window)) {
          windows.add(isASubwindow(window) ? mapper.overlays().asALoneCard(node) : node);
        }
      }
    }
    return Stream.concat(mapper.overlays().stacked(windows).stream(), bars.stream()).toList();
  }

  /**
   * One bundle's windows, and any bundle's dialogs. A window that names no bundle may be anyone's.
   */
  List<NativeNode> windowsOf(String bundle) {
    List<NativeNode> windows =
        new ArrayList<>(windows().stream().filter(NativeNode::showsADialog).toList());
    listed.stream()
        .filter(window -> List.of(bundle, "").contains(window.attributes().bundleName()))
        .forEach(window -> windows.addAll(mapper.nodesOf(window)));
    return windows;
  }

  /** A window that encloses the focused one lies behind it, unless it holds only overlays. */
  private int layerOf(LayoutDumpNode window) {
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
    return window.any(part -> id.matcher(part.attributes().id()).find());
  }

  /** A process numbers its nodes from 0, across all its windows. */
  private static boolean isASubwindow(LayoutDumpNode window) {
    return window.is("root") && NumberUtils.toLong(window.attributes().accessibilityId()) > 0;
  }

  private boolean isASystemBar(LayoutDumpNode window) {
    return isTheSystems(window) && window.box(density).height() <= THICKEST_BAR;
  }

  /** The system's grips and bars have no text, and their buttons would be taken for the app's. */
  private boolean isASystemHandle(LayoutDumpNode window) {
    return isASystemBar(window) && !window.any(part -> !part.attributes().text().isBlank());
  }

  /** Whether it is the system's frame around any maker's keyboard. */
  private static boolean isAKeyboardPanel(LayoutDumpNode window) {
    return isTheSystems(window) && hasAPart(window, KEYBOARD_PANEL);
  }

  private boolean isAKeyboard(LayoutDumpNode window) {
    String bundle = window.attributes().bundleName();
    return !isTheSystems(window)
        && window.attributes().abilityName().isEmpty()
        && !bundle.equals(focused.attributes().bundleName())
        && (bundle.contains("inputmethod")
            || listed.stream().anyMatch(WindowStackReader::isAKeyboardPanel));
  }

  /** A keyboard's window may fill the display, so its box is below the app or around its keys. */
  private Optional<Box> keyboardBox(LayoutDumpNode window) {
    double appEnd = focused.box(density).bottom();
    if (appEnd < display.bottom() - THICKEST_BAR) {
      return Optional.of(new Box(0, appEnd, display.width(), display.bottom() - appEnd));
    }
    List<Box> keys =
        window
            .all()
            .filter(key -> key.attributes().clickable())
            .map(key -> key.box(density))
            .filter(key -> key.area() > 0 && key.height() < display.height() / 2)
            .toList();
    return keys.isEmpty() ? Optional.empty() : Optional.of(Box.around(keys));
  }

  /** The status bar's window can reach over the app, where it takes no touches. */
  private NativeNode statusBar(LayoutDumpNode window) {
    Box box = window.box(density);
    double appTop = focused.box(density).y();
    List<NativeNode> texts =
        mapper.nodesOf(window).stream()
            .flatMap(node -> node.where(NativeNode::hasText).stream())
            .map(part -> NativeNode.plain("", part.box()).withText(part.text()))
            .toList();
    Box aboveTheApp = appTop > 0 ? box.within(new Box(0, 0, display.width(), appTop)) : box;
    return NativeNode.statusBar(aboveTheApp).withChildren(texts);
  }
}

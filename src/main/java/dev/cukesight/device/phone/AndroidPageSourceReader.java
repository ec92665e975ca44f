package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Reads the windows in a page source of Appium's UiAutomator2 driver, or a uiautomator dump. */
@API(status = INTERNAL)
public final class AndroidPageSourceReader {
  private static final Pattern DIALOG_PART =
      Pattern.compile("parentPanel|design_bottom_sheet|grant_dialog|dialog_container");
  private static final double USUAL_THICKEST_BAR = 64;

  private final double pixelsPerPoint;
  private final double thickestBar;
  private final AndroidNodeMapper mapper;
  private final Box display;

  private AndroidPageSourceReader(XmlTag root, double pixelsPerPoint, double statusBar) {
    this.pixelsPerPoint = pixelsPerPoint;
    thickestBar = Math.max(USUAL_THICKEST_BAR, statusBar + 1);
    mapper = new AndroidNodeMapper(root.any(tag -> tag.has("showing-hint") || tag.has("hint")));
    // The root's own size leaves out the system's bars, under which a window may reach.
    List<Box> boxes = new ArrayList<>(root.children().stream().map(this::boxOf).toList());
    boxes.add(
        new Box(
            0, 0, root.number("width") / pixelsPerPoint, root.number("height") / pixelsPerPoint));
    display = Box.around(boxes);
  }

  /**
   * The windows, from back to front.
   *
   * @param statusBar its height in points, or 0 if that is not known
   */
  public static List<NativeNode> windows(String xml, double pixelsPerPoint, double statusBar) {
    XmlTag root = XmlTag.parse(xml, "hierarchy");
    AndroidPageSourceReader reader = new AndroidPageSourceReader(root, pixelsPerPoint, statusBar);
    List<NativeNode> windows = new ArrayList<>();
    // Android lists the front window first.
    root.children().forEach(tag -> reader.window(tag).ifPresent(window -> windows.add(0, window)));
    windows.sort(Comparator.comparingInt(AndroidPageSourceReader::layerOf));
    return windows;
  }

  /** One package's windows, and any package's dialogs. */
  public static List<NativeNode> windowsOf(
      String app, String xml, double pixelsPerPoint, double statusBar) {
    XmlTag root = XmlTag.parse(xml, "hierarchy");
    AndroidPageSourceReader reader = new AndroidPageSourceReader(root, pixelsPerPoint, statusBar);
    return root.children().stream()
        .flatMap(
            tag ->
                reader
                    .window(tag)
                    .filter(window -> tag.get("package").equals(app) || window.showsADialog())
                    .stream())
        .toList();
  }

  private static int layerOf(NativeNode window) {
    if (window.is(Role.STATUS) || window.is(Role.BAR) || window.is(Trait.KEYBOARD)) {
      return 2;
    }
    return window.isADialogOrPopup() ? 1 : 0;
  }

  private Optional<NativeNode> window(XmlTag tag) {
    Box box = boxOf(tag);
    if (AndroidNodeMapper.classOf(tag).equals("Toast")) {
      return Optional.of(
          NativeNode.plain("toast", box).withRole(Role.STATUS).withText(tag.get("text")));
    }
    if (tag.get("package").contains("inputmethod")
        || tag.any(AndroidPageSourceReader::isAKeyboardPart)) {
      return keyboard(tag);
    }
    boolean systemBar =
        tag.get("package").matches("com\\.android\\.systemui|.*launcher.*")
            && box.area() > 0
            && (box.width() >= display.width() - 1 || box.height() >= display.height() - 1)
            && Math.min(box.width(), box.height()) <= thickestBar;
    if (!systemBar) {
      return node(tag).map(this::withOverlayRole);
    }
    if (box.y() > 0 || box.height() > thickestBar) {
      return Optional.empty(); // The navigation bar's Back and Home would be taken for the app's.
    }
    return node(tag).map(bar -> NativeNode.statusBar(box).withChildren(bar.children()));
  }

  private static boolean isAKeyboardPart(XmlTag tag) {
    return tag.get("resource-id").equals("android:id/inputArea") || tag.is("text-entry-key");
  }

  /** A keyboard's window may be as tall as the display, so its top is that of its keys. */
  private Optional<NativeNode> keyboard(XmlTag window) {
    return window
        .all()
        .filter(tag -> !tag.isNot("displayed"))
        .filter(tag -> tag.is("clickable") || !tag.get("content-desc").isEmpty())
        .map(this::boxOf)
        .filter(key -> key.area() > 0 && key.height() < display.height() * .7)
        .map(Box::y)
        .min(Comparator.naturalOrder())
        .or(() -> Optional.of(boxOf(window).y()).filter(top -> top > display.height() / 4))
        .map(top -> NativeNode.keyboard(new Box(0, top, display.width(), display.height() - top)));
  }

  private NativeNode withOverlayRole(NativeNode window) {
    Optional<NativeNode> panel = window.first(node -> DIALOG_PART.matcher(node.id()).matches());
    boolean small = display.shareIn(window.box()) < .85;
    if (panel.isPresent() && (small || !panel.get().id().equals("dialog_container"))) {
      return small
          ? window.withBox(panel.get().box()).asOverlay(Role.DIALOG)
          : window.replacing(panel.get(), panel.get().asOverlay(Role.DIALOG));
    }
    // The keyboard shortens an app's own window, which still starts at the top left.
    if (!small || (window.box().y() < thickestBar && window.box().width() >= display.width() - 1)) {
      return window;
    }
    boolean menu =
        !window.any(node -> node.is(Role.BUTTON) || node.is(Role.FIELD))
            && window.any(node -> node.is(Trait.LIST));
    return window.asOverlay(menu ? Role.POPUP : Role.DIALOG);
  }

  private Optional<NativeNode> node(XmlTag tag) {
    if (tag.isNot("displayed") || tag.isNot("visible-to-user")) {
      return Optional.empty();
    }
    List<NativeNode> children = new ArrayList<>();
    tag.children().forEach(child -> node(child).ifPresent(children::add));
    Box box = boxOf(tag);
    return box.area() == 0 && children.isEmpty()
        ? Optional.empty()
        : Optional.of(mapper.nodeOf(tag, box, children));
  }

  private Box boxOf(XmlTag tag) {
    return BoundsParser.inPoints(tag.get("bounds"), pixelsPerPoint);
  }
}

package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.phone.PageSourceXml.Tag;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** Reads the page source of Appium's UiAutomator2 driver, and the dumps of uiautomator. */
@API(status = INTERNAL)
public final class AndroidPageSourceReader {

  private static final Pattern DIALOG_PART =
      Pattern.compile("parentPanel|design_bottom_sheet|grant_dialog|dialog_container");
  private static final double THICKEST_BAR = 64;

  private final double pixelsPerPoint;
  private final AndroidNodeMapper views;

  private AndroidPageSourceReader(double pixelsPerPoint, boolean tellsHints) {
    this.pixelsPerPoint = pixelsPerPoint;
    this.views = new AndroidNodeMapper(tellsHints);
  }

  /** From back to front. */
  public static List<NativeNode> windows(String xml, double pixelsPerPoint) {
    Tag root = PageSourceXml.parse(xml, "hierarchy");
    return new AndroidPageSourceReader(
            pixelsPerPoint, root.all().anyMatch(tag -> tag.has("showing-hint") || tag.has("hint")))
        .windowsOf(root);
  }

  private List<NativeNode> windowsOf(Tag root) {
    // The root's own size leaves out the system's bars, under which a window may reach.
    double width = NumberUtils.toDouble(root.get("width")) / pixelsPerPoint;
    double height = NumberUtils.toDouble(root.get("height")) / pixelsPerPoint;
    Box display =
        Box.around(
            Stream.concat(
                    Stream.of(new Box(0, 0, width, height)),
                    root.children().stream().map(this::boxOf))
                .toList());
    List<NativeNode> windows = new ArrayList<>();
    root.children().forEach(tag -> window(tag, display).ifPresent(windows::add));
    // Android lists the front window first.
    Collections.reverse(windows);
    windows.sort(Comparator.comparingInt(AndroidPageSourceReader::layerOf));
    return windows;
  }

  private static int layerOf(NativeNode window) {
    return window.role() == Role.STATUS || window.role() == Role.BAR || window.is(Trait.KEYBOARD)
        ? 2
        : window.role() == Role.DIALOG || window.role() == Role.POPUP ? 1 : 0;
  }

  private Optional<NativeNode> window(Tag tag, Box display) {
    Box box = boxOf(tag);
    if (AndroidNodeMapper.classOf(tag).equals("Toast")) {
      return Optional.of(
          NativeNode.plain("toast", box).withRole(Role.STATUS).withText(tag.get("text")));
    }
    if (isAKeyboard(tag)) {
      return keyboard(tag, display);
    }
    boolean systemBar =
        tag.get("package").matches("com\\.android\\.systemui|.*launcher.*")
            && box.area() > 0
            && (box.width() >= display.width() - 1 || box.height() >= display.height() - 1)
            && Math.min(box.width(), box.height()) <= THICKEST_BAR;
    if (systemBar && (box.y() > 0 || box.height() > THICKEST_BAR)) {
      return Optional.empty(); // Its Back and Home would be taken for the app's.
    }
    return node(tag)
        .map(
            window ->
                systemBar
                    ? NativeNode.statusBar(box).withChildren(window.children())
                    : floating(window, display));
  }

  private static boolean isAKeyboard(Tag window) {
    return window.get("package").contains("inputmethod")
        || window
            .all()
            .anyMatch(
                tag ->
                    tag.get("resource-id").equals("android:id/inputArea")
                        || tag.is("text-entry-key"));
  }

  /** Its window may be as tall as the display, so it goes by its keys. */
  private Optional<NativeNode> keyboard(Tag window, Box display) {
    return window
        .all()
        .filter(
            tag ->
                !tag.isNot("displayed")
                    && (tag.is("clickable") || !tag.get("content-desc").isEmpty()))
        .map(this::boxOf)
        .filter(key -> key.area() > 0 && key.height() < display.height() * .7)
        .map(Box::y)
        .min(Comparator.naturalOrder())
        .or(() -> Optional.of(boxOf(window).y()).filter(top -> top > display.height() / 4))
        .map(top -> NativeNode.keyboard(new Box(0, top, display.width(), display.height() - top)));
  }

  private static NativeNode floating(NativeNode window, Box display) {
    Optional<NativeNode> panel =
        window.all().filter(node -> DIALOG_PART.matcher(node.id()).matches()).findFirst();
    boolean small = display.shareIn(window.box()) < .85;
    if (panel.isPresent() && (small || !panel.get().id().equals("dialog_container"))) {
      return small
          ? window.withBox(panel.get().box()).asOverlay(Role.DIALOG)
          : window.replacing(panel.get(), panel.get().asOverlay(Role.DIALOG));
    }
    // The keyboard shortens an app's own window, which still starts at the top left.
    if (!small
        || (window.box().y() < THICKEST_BAR && window.box().width() >= display.width() - 1)) {
      return window;
    }
    boolean menu =
        window.all().noneMatch(node -> node.role() == Role.BUTTON || node.role() == Role.FIELD)
            && window.all().anyMatch(node -> node.is(Trait.LIST));
    return window.asOverlay(menu ? Role.POPUP : Role.DIALOG);
  }

  private Optional<NativeNode> node(Tag tag) {
    if (tag.isNot("displayed") || tag.isNot("visible-to-user")) {
      return Optional.empty();
    }
    List<NativeNode> children = new ArrayList<>();
    tag.children().forEach(child -> node(child).ifPresent(children::add));
    Box box = boxOf(tag);
    return box.area() == 0 && children.isEmpty()
        ? Optional.empty()
        : Optional.of(views.of(tag, box, children));
  }

  private Box boxOf(Tag tag) {
    return BoundsParser.inPoints(tag.get("bounds"), pixelsPerPoint);
  }
}

package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** Reads the windows in a page source of Appium's XCUITest driver, whose boxes are in points. */
@API(status = INTERNAL)
public final class IosPageSourceReader {
  private final Box display;
  private final Box keyboard;
  private final IosNodeMapper mapper;

  private IosPageSourceReader(XmlTag app) {
    display = boxOf(app);
    mapper = new IosNodeMapper(app.any(tag -> tag.has("placeholderValue") || tag.has("traits")));
    keyboard =
        app.all()
            .filter(tag -> IosNodeMapper.typeOf(tag).equals("Keyboard") && !tag.isNot("visible"))
            .map(tag -> boxOf(tag).within(display))
            .filter(keys -> keys.area() > 0)
            .map(keys -> new Box(0, keys.y(), display.width(), display.bottom() - keys.y()))
            .findFirst()
            .orElse(new Box(0, 0, 0, 0));
  }

  /** The windows, from back to front. */
  public static List<NativeNode> windows(String xml) {
    // The driver wraps the tree in AppiumAUT, which its XPath queries do not know.
    XmlTag app =
        XmlTag.parse(xml, "AppiumAUT", "XCUIElementTypeApplication")
            .first(tag -> IosNodeMapper.typeOf(tag).equals("Application"))
            .map(tag -> new XmlTag(tag.element(), "//XCUIElementTypeApplication"))
            .orElseThrow(() -> XmlTag.unreadable("it holds no app"));
    return new IosPageSourceReader(app).windowsOf(app);
  }

  private List<NativeNode> windowsOf(XmlTag app) {
    NativeNode whole =
        withCanvas(NativeNode.plain("", display).withChildren(childrenOf(app, false)));
    // iOS calls a page invisible under an overlay, though a person sees it dimmed around a dialog.
    List<NativeNode> hiddenPages =
        hiddenPagesIn(app).flatMap(page -> node(page, true).stream()).toList();
    Optional<NativeNode> withDialog = hiddenPages.isEmpty() ? Optional.empty() : withDialog(whole);
    List<NativeNode> windows = new ArrayList<>(withDialog.isPresent() ? hiddenPages : List.of());
    windows.addAll(withDialog.orElse(whole).children());
    if (keyboard.area() > 0) {
      windows.add(NativeNode.plain("keyboard", keyboard).with(Trait.KEYBOARD));
    }
    return windows;
  }

  /** The tree with its declared dialog, or with a lone panel marked as one. Otherwise empty. */
  private Optional<NativeNode> withDialog(NativeNode whole) {
    if (whole.any(node -> node.is(Role.DIALOG))) {
      return Optional.of(whole);
    }
    List<NativeNode> panels =
        outermostSmall(whole)
            .filter(node -> node.hasLabelOrText() && !node.isTheStatusBar())
            .toList();
    return panels.stream()
        .filter(panel -> panels.size() == 1 && !panel.children().isEmpty())
        .filter(panel -> panel.box().y() > display.height() / 6)
        .map(panel -> whole.replacing(panel, panel.asOverlay(Role.DIALOG)))
        .findFirst();
  }

  /** iOS has no type for a canvas, so a large view with nothing on it is taken for one. */
  private NativeNode withCanvas(NativeNode whole) {
    List<NativeNode> content =
        whole.where(node -> !node.is(Role.OTHER) || node.hasOwnLabelOrText());
    return whole
        .all()
        .filter(node -> node.markup().startsWith("Other") && node.children().isEmpty())
        .filter(node -> display.shareIn(node.box()) >= .5)
        .filter(node -> content.stream().noneMatch(other -> other.box().shareIn(node.box()) > .5))
        .findFirst()
        .map(canvas -> whole.replacing(canvas, canvas.withRole(Role.CANVAS)))
        .orElse(whole);
  }

  private Stream<NativeNode> outermostSmall(NativeNode node) {
    return display.shareIn(node.box()) < .8
        ? Stream.of(node)
        : node.children().stream().flatMap(this::outermostSmall);
  }

  private Stream<XmlTag> hiddenPagesIn(XmlTag tag) {
    if (display.shareIn(boxOf(tag)) < .8) {
      return Stream.empty();
    }
    return tag.any(inner -> !inner.isNot("visible"))
        ? tag.children().stream().flatMap(this::hiddenPagesIn)
        : Stream.of(tag).filter(page -> page.any(IosPageSourceReader::hasALabel));
  }

  private static boolean hasALabel(XmlTag tag) {
    return !tag.get("label").isEmpty();
  }

  private List<NativeNode> childrenOf(XmlTag tag, boolean behindAnOverlay) {
    List<NativeNode> children = new ArrayList<>();
    tag.children().forEach(child -> node(child, behindAnOverlay).ifPresent(children::add));
    return children;
  }

  /** An invisible node may hold visible ones. An off-screen node's children have false boxes. */
  private Optional<NativeNode> node(XmlTag tag, boolean behindAnOverlay) {
    Box box = boxOf(tag);
    boolean shown = !tag.isNot("visible");
    if (IosNodeMapper.isSystemChrome(tag)
        || (!shown && box.area() > 0 && box.within(display).area() == 0)) {
      return Optional.empty();
    }
    List<NativeNode> children = childrenOf(tag, behindAnOverlay);
    boolean underTheKeyboard = box.shareIn(keyboard) > .3 && !box.equals(display);
    if ((shown || behindAnOverlay || underTheKeyboard) && box.area() > 0) {
      boolean moreBelow =
          IosNodeMapper.scrolls(tag)
              && tag.any(inner -> boxOf(inner).y() >= box.bottom() && hasALabel(inner));
      NativeNode node = mapper.nodeOf(tag, box, children).with(Trait.MORE_BELOW, moreBelow);
      return Optional.of(shown ? node : node.with(Trait.UNCONFIRMED));
    }
    return children.isEmpty()
        ? Optional.empty()
        : Optional.of(NativeNode.plain(IosNodeMapper.typeOf(tag), box).withChildren(children));
  }

  private static Box boxOf(XmlTag tag) {
    double width = Math.max(0, tag.number("width"));
    return new Box(tag.number("x"), tag.number("y"), width, Math.max(0, tag.number("height")));
  }
}

package dev.cukesight.device.phone;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.phone.PageSourceXml.Tag;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.apiguardian.api.API;

/** Reads the page source of Appium's XCUITest driver, whose boxes are in points already. */
@API(status = INTERNAL)
public final class IosPageSourceReader {
  private final Box display;
  private final Box keyboard;
  private final IosNodeMapper views;

  private IosPageSourceReader(Tag app) {
    display = boxOf(app);
    views =
        new IosNodeMapper(
            app.all().anyMatch(tag -> tag.has("placeholderValue") || tag.has("traits")));
    keyboard =
        app.all()
            .filter(tag -> IosNodeMapper.typeOf(tag).equals("Keyboard") && !tag.isNot("visible"))
            .map(tag -> boxOf(tag).within(display))
            .filter(keys -> keys.area() > 0)
            .map(keys -> new Box(0, keys.y(), display.width(), display.bottom() - keys.y()))
            .findFirst()
            .orElse(new Box(0, 0, 0, 0));
  }

  /** From back to front. */
  public static List<NativeNode> windows(String xml) {
    Tag root = PageSourceXml.parse(xml, "AppiumAUT", "XCUIElementTypeApplication");
    // The driver wraps the tree in AppiumAUT, which its XPath queries do not know.
    Tag app =
        root.all()
            .filter(tag -> IosNodeMapper.typeOf(tag).equals("Application"))
            .map(tag -> new Tag(tag.element(), "//XCUIElementTypeApplication"))
            .findFirst()
            .orElseThrow(() -> PageSourceXml.unreadable("it holds no app"));
    return new IosPageSourceReader(app).windowsOf(app);
  }

  private List<NativeNode> windowsOf(Tag app) {
    List<NativeNode> windows = new ArrayList<>();
    app.children().forEach(tag -> node(tag, false).ifPresent(windows::add));
    List<NativeNode> all = withWhatIsBehindAnOverlay(app, withItsCanvas(windows));
    if (keyboard.area() > 0) {
      all.add(NativeNode.plain("keyboard", keyboard).with(Trait.KEYBOARD, true));
    }
    return all;
  }

  /**
   * iOS calls a page invisible once anything lies over it, though a person still sees it dimmed
   * around a dialog.
   */
  private List<NativeNode> withWhatIsBehindAnOverlay(Tag app, List<NativeNode> windows) {
    NativeNode whole = NativeNode.plain("", display).withChildren(windows);
    List<NativeNode> fronts =
        outermostSmall(whole)
            .filter(node -> node.hasLabelOrText() && !node.isTheStatusBar())
            .toList();
    List<NativeNode> behind =
        hiddenPagesIn(app).flatMap(page -> node(page, true).stream()).toList();
    boolean overlay =
        !behind.isEmpty()
            && (whole.all().anyMatch(node -> node.role() == Role.DIALOG)
                || (fronts.size() == 1
                    && !fronts.get(0).children().isEmpty()
                    && fronts.get(0).box().y() > display.height() / 6));
    if (!overlay) {
      return new ArrayList<>(windows);
    }
    List<NativeNode> all = new ArrayList<>(behind);
    all.addAll(
        whole.all().anyMatch(node -> node.role() == Role.DIALOG)
            ? windows
            : whole.replacing(fronts.get(0), fronts.get(0).asOverlay(Role.DIALOG)).children());
    return all;
  }

  /**
   * iOS has no type for a view that the app draws by itself. It is a large one with nothing in it
   * or on it.
   */
  private List<NativeNode> withItsCanvas(List<NativeNode> windows) {
    NativeNode whole = NativeNode.plain("", display).withChildren(windows);
    List<NativeNode> content =
        whole
            .all()
            .filter(node -> node.role() != Role.OTHER || !(node.text() + node.name()).isEmpty())
            .toList();
    return whole
        .all()
        .filter(
            node ->
                node.markup().startsWith("Other")
                    && node.children().isEmpty()
                    && display.shareIn(node.box()) >= .5)
        .filter(node -> content.stream().noneMatch(other -> other.box().shareIn(node.box()) > .5))
        .findFirst()
        .map(canvas -> whole.replacing(canvas, canvas.withRole(Role.CANVAS)).children())
        .orElse(windows);
  }

  private Stream<NativeNode> outermostSmall(NativeNode node) {
    return display.shareIn(node.box()) < .8
        ? Stream.of(node)
        : node.children().stream().flatMap(this::outermostSmall);
  }

  private Stream<Tag> hiddenPagesIn(Tag tag) {
    if (display.shareIn(boxOf(tag)) < .8) {
      return Stream.empty();
    }
    return tag.all().allMatch(inner -> inner.isNot("visible"))
        ? Stream.of(tag).filter(IosPageSourceReader::hasALabel)
        : tag.children().stream().flatMap(this::hiddenPagesIn);
  }

  private static boolean hasALabel(Tag tag) {
    return tag.all().anyMatch(inner -> !inner.get("label").isEmpty());
  }

  /**
   * An invisible node may hold visible ones. What is off the screen gives its children false boxes.
   */
  private Optional<NativeNode> node(Tag tag, boolean behind) {
    Box box = boxOf(tag);
    boolean shown = !tag.isNot("visible");
    if (IosNodeMapper.isChrome(tag)
        || (!shown && box.area() > 0 && box.within(display).area() == 0)) {
      return Optional.empty();
    }
    List<NativeNode> children = new ArrayList<>();
    tag.children().forEach(child -> node(child, behind).ifPresent(children::add));
    boolean underTheKeyboard = box.shareIn(keyboard) > .3 && !box.equals(display);
    if ((shown || behind || underTheKeyboard) && box.area() > 0) {
      boolean moreBelow =
          IosNodeMapper.scrolls(tag)
              && tag.all()
                  .anyMatch(
                      inner -> boxOf(inner).y() >= box.bottom() && !inner.get("label").isEmpty());
      NativeNode node = views.of(tag, box, children).with(Trait.MORE_BELOW, moreBelow);
      return Optional.of(shown ? node : node.with(Trait.UNCONFIRMED, true));
    }
    return children.isEmpty()
        ? Optional.empty()
        : Optional.of(NativeNode.plain(IosNodeMapper.typeOf(tag), box).withChildren(children));
  }

  private static Box boxOf(Tag tag) {
    return new Box(
        NumberUtils.toInt(tag.get("x")),
        NumberUtils.toInt(tag.get("y")),
        Math.max(0, NumberUtils.toInt(tag.get("width"))),
        Math.max(0, NumberUtils.toInt(tag.get("height"))));
  }
}

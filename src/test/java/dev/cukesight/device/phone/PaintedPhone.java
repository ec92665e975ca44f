package dev.cukesight.device.phone;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.ScreenPoint;
import dev.cukesight.device.TouchStroke;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.imageio.ImageIO;

/**
 * A phone that shows given trees, in pictures that are painted from them, and notes what it is
 * told.
 */
class PaintedPhone implements PhoneDriver {
  final List<TouchStroke> strokes = new ArrayList<>();
  final List<String> typed = new ArrayList<>();
  private final Box display;
  private final Supplier<List<NativeNode>> tree;
  private List<NativeNode> painted = List.of();
  private Screenshot screenshot;

  PaintedPhone(Box display, Supplier<List<NativeNode>> tree) {
    this.display = display;
    this.tree = tree;
  }

  static PaintedPhone android(String xml) {
    double scale = xml.contains("[720,1280]") ? 2 : 2.75;
    List<NativeNode> windows = AndroidPageSourceReader.windows(xml, scale, 0);
    return new PaintedPhone(new Box(0, 0, 393, 873), () -> windows);
  }

  static PaintedPhone ios(String xml) {
    List<NativeNode> windows = IosPageSourceReader.windows(xml);
    return new PaintedPhone(windows.get(0).box(), () -> windows);
  }

  Rig rig() {
    Rig rig = new Rig();
    return rig.using((name, locality) -> device(rig.settings()));
  }

  Device device(Settings settings) {
    return NativeAppDevice.open(info().name(), settings, () -> this);
  }

  Screen screen() {
    return device(new Rig().settings()).readScreen();
  }

  @Override
  public DeviceInfo info() {
    return new DeviceInfo("a painted phone", "", DeviceInfo.Kind.VIRTUAL, "");
  }

  @Override
  public Set<DeviceAbility> abilities() {
    return Set.of(DeviceAbility.APP, DeviceAbility.KEYBOARD, DeviceAbility.ROTATION);
  }

  @Override
  public String app() {
    return "com.example.app";
  }

  @Override
  public List<NativeNode> windows() {
    return tree.get();
  }

  @Override
  public Screenshot screenshot() {
    if (screenshot != null && painted.equals(tree.get())) {
      return screenshot;
    }
    painted = tree.get();
    BufferedImage image =
        new BufferedImage(
            2 * (int) display.width(), 2 * (int) display.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.fillRect(0, 0, image.getWidth(), image.getHeight());
    pen.scale(2, 2);
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setFont(new Font("Liberation Sans", Font.PLAIN, 13));
    painted.stream().flatMap(NativeNode::all).forEach(node -> paint(node, pen));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    screenshot = new Screenshot(png.toByteArray(), 2).reduced();
    return screenshot;
  }

  private static void paint(NativeNode node, Graphics2D pen) {
    Box box = node.box();
    if (node.is(Trait.PAINTED) || node.is(Trait.KEYBOARD)) {
      pen.setColor(new Color(0xeeeeee));
      pen.fillRect((int) box.x(), (int) box.y(), (int) box.width(), (int) box.height());
    }
    pen.setColor(Color.BLACK);
    String mark =
        node.role() == Role.TOGGLE || node.role() == Role.IMAGE || node.role() == Role.BUTTON
            ? "#"
            : "";
    pen.drawString(
        node.text().isEmpty()
            ? node.placeholder() + (node.children().isEmpty() ? mark : "")
            : node.text(),
        (int) box.x() + 1,
        (int) box.centreY() + 4);
  }

  @Override
  public void touch(TouchStroke stroke) {
    strokes.add(stroke);
  }

  @Override
  public void doubleTap(ScreenPoint spot) {
    throw new UnsupportedOperationException();
  }

  /** The field that was tapped last. */
  @Override
  public Optional<Box> focus() {
    if (strokes.isEmpty()) {
      return Optional.empty();
    }
    ScreenPoint last = strokes.get(strokes.size() - 1).to();
    return tree.get().stream()
        .flatMap(NativeNode::all)
        .filter(node -> node.role() == Role.FIELD)
        .map(NativeNode::box)
        .filter(box -> new Box(last.x(), last.y(), 1, 1).shareIn(box) > 0)
        .findFirst();
  }

  @Override
  public void replaceText(NativeNode field, String text) {
    typed.add(text);
  }

  @Override
  public void press(String key) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void hideKeyboard() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void adjust(NativeNode control, String value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void launchApp() {}

  @Override
  public void stopApp() {}

  @Override
  public void clearAppData() {}

  @Override
  public void sendAppToBackground() {}

  @Override
  public void openLink(String url) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void rotate(Action.Rotate to) {}

  @Override
  public AppState appState() {
    return AppState.IN_FRONT;
  }

  @Override
  public <T> Optional<T> driver(Class<T> type) {
    return Optional.empty();
  }

  @Override
  public void close() {}
}

package dev.cukesight.device.harmony;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;

/** A component of a scripted app, which is dumped as uitest dumps one. Its places are in pixels. */
final class ScriptedComponent {
  static final int WIDTH = 720;
  private static final ObjectMapper JSON = new ObjectMapper();

  @JsonProperty final Map<String, String> attributes = new TreeMap<>();
  @JsonProperty final List<ScriptedComponent> children = new ArrayList<>();
  Consumer<Point> onTap = where -> {};

  /** In points, of two pixels each. */
  static ScriptedComponent of(
      String type, int x, int y, int width, int height, ScriptedComponent... children) {
    return new ScriptedComponent()
        .with("type", type)
        .with("visible", "true")
        .with("enabled", "true")
        .with("backgroundColor", "#00000000")
        .with("opacity", "1.000000")
        .at(new Rectangle(2 * x, 2 * y, 2 * width, 2 * height))
        .holding(children);
  }

  static ScriptedComponent full(String type, ScriptedComponent... children) {
    return of(type, 0, 30, 360, 610, children);
  }

  static ScriptedComponent text(String text, int x, int y) {
    return of("Text", x, y, 12 * text.length(), 24).with("text", text);
  }

  static ScriptedComponent button(String text, int x, int y) {
    return of("Button", x, y, 120, 40).with("text", text).is("clickable");
  }

  static ScriptedComponent field(String hint, int y) {
    return of("TextInput", 20, y, 320, 40).with("hint", hint).is("clickable");
  }

  /** A whole display: the app's window, and the status bar. */
  static ScriptedComponent showing(ScriptedComponent... components) {
    return of(
        "",
        0,
        0,
        360,
        640,
        full("root", components)
            .with("bundleName", ScriptedHdc.APP)
            .with("abilityName", "ShopAbility")
            .with("accessibilityId", "0")
            .is("focused"),
        of(
                "WindowScene",
                0,
                0,
                360,
                30,
                of("Stack", 0, 0, 360, 30, text("9:41", 10, 3)).with("id", "StatusBarBox"))
            .with("bundleName", "com.ohos.sceneboard"));
  }

  static ScriptedComponent read(Path dump) throws IOException {
    return JSON.readValue(dump.toFile(), ScriptedComponent.class);
  }

  ScriptedComponent with(String key, String value) {
    attributes.put(key, value);
    return this;
  }

  ScriptedComponent is(String flag) {
    return with(flag, "true");
  }

  ScriptedComponent holding(ScriptedComponent... more) {
    children.addAll(List.of(more));
    return this;
  }

  ScriptedComponent tapped(Runnable effect) {
    onTap = where -> effect.run();
    return is("clickable");
  }

  ScriptedComponent at(Rectangle box) {
    return with(
        "bounds", "[%d,%d][%d,%d]".formatted(box.x, box.y, box.x + box.width, box.y + box.height));
  }

  String get(String key) {
    return attributes.getOrDefault(key, "");
  }

  boolean has(String flag) {
    return get(flag).equals("true");
  }

  Rectangle box() {
    int[] edges =
        Stream.of(StringUtils.split(get("bounds"), "[],")).mapToInt(Integer::parseInt).toArray();
    return new Rectangle(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
  }

  /** From back to front. */
  Stream<ScriptedComponent> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(ScriptedComponent::all));
  }

  String dump() {
    return JSON.valueToTree(this).toString();
  }

  /** Its backgrounds and its texts, as a PNG file. */
  byte[] painted() {
    BufferedImage image =
        new BufferedImage(box().width, box().height, BufferedImage.TYPE_BYTE_GRAY);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    pen.setColor(Color.WHITE);
    pen.fill(box());
    paint(pen);
    pen.dispose();
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return png.toByteArray();
  }

  private void paint(Graphics2D pen) {
    if (get("opacity").equals("0.000000") && !get("backgroundColor").isEmpty()) {
      return;
    }
    Rectangle box = box();
    if (!get("backgroundColor").isEmpty()) {
      pen.setColor(
          new Color(Integer.parseUnsignedInt(get("backgroundColor").substring(1), 16), true));
      pen.fill(box);
    }
    pen.setColor(Color.BLACK);
    boolean toggle = has("checkable");
    String text =
        toggle
            ? (has("checked") ? "X" : "O")
            : StringUtils.defaultIfEmpty(get("text"), get("hint"));
    if (children.isEmpty() || get("type").equals("TextInput")) {
      int size = Math.min(box.height * 2 / 3, 32);
      pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, size));
      pen.drawString(text, box.x + 2, box.y + (box.height + size * 2 / 3) / 2);
    }
    children.forEach(child -> child.paint(pen));
  }
}

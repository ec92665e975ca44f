package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.Device;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.EnumUtils;

/** A device's whole tree and its screenshot, as a pair of files. */
public record Capture(String title, Screen screen, Screenshot screenshot) {
  /** In place of the server's address, whose port differs each time. */
  static final String BASE_URL = "http://app.test";

  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  record Tree(String title, String address, Box viewport, List<Element> elements) {}

  public static Capture of(Device device) {
    return new Capture(device.title(), device.readScreen(), device.screenshot());
  }

  /** Files are named by adding an extension to the path. */
  public static Capture read(Path path) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(path + ".json.gz")))) {
      Tree tree = JSON.treeToValue(fitted(JSON.readTree(in), Tree.class), Tree.class);
      return new Capture(
          tree.title,
          new Screen(tree.address, tree.viewport, Screen.Activity.IDLE, "", tree.elements),
          Screenshot.ofWidth(Files.readAllBytes(Path.of(path + ".png")), tree.viewport.width()));
    }
  }

  public void write(Path path) throws IOException {
    String tree =
        JSON.writeValueAsString(
            new Tree(title, screen.address(), screen.viewport(), screen.elements()));
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(Path.of(path + ".json.gz")))) {
      out.write(tree.replaceAll("http://127\\.0\\.0\\.1:\\d+", BASE_URL).getBytes(UTF_8));
    }
    Files.write(Path.of(path + ".png"), screenshot.reduced().png());
  }

  /**
   * A capture outlives changes to {@link Element}: a field that it lacks is empty, and a trait that
   * is no longer known is dropped.
   */
  private static JsonNode fitted(JsonNode node, Type type) {
    if (type instanceof ParameterizedType generic) {
      if (generic.getRawType() == Map.class) {
        return node.isMissingNode() ? JSON.createObjectNode() : node;
      }
      Type item = generic.getActualTypeArguments()[0];
      ArrayNode items = JSON.createArrayNode();
      for (JsonNode each : node) {
        if (item != Trait.class || EnumUtils.isValidEnum(Trait.class, each.asText())) {
          items.add(fitted(each, item));
        }
      }
      return items;
    }
    if (type instanceof Class<?> plain && plain.isRecord()) {
      ObjectNode fields = JSON.createObjectNode();
      for (RecordComponent field : plain.getRecordComponents()) {
        fields.set(field.getName(), fitted(node.path(field.getName()), field.getGenericType()));
      }
      return fields;
    }
    if (!node.isMissingNode()) {
      return node;
    }
    return type == String.class
        ? JSON.getNodeFactory().textNode("")
        : JSON.getNodeFactory().numberNode(0);
  }
}

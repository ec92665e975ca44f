package dev.cukesight.device.harmony;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.phone.BoundsParser;
import dev.cukesight.device.phone.TreeNode;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** One node of the layout that uitest dumps. An attribute that an older version lacks is empty. */
record LayoutDumpNode(
    @JsonSetter(nulls = Nulls.FAIL) Attributes attributes, List<LayoutDumpNode> children)
    implements TreeNode<LayoutDumpNode> {
  private static final int MOST_LEVELS = 200;
  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder().maxNestingDepth(2 * MOST_LEVELS).build();
  private static final ObjectMapper JSON =
      new ObjectMapper(new JsonFactory().setStreamReadConstraints(LIMITS))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));

  /**
   * The attributes that matter to us.
   *
   * @param text what a screen reader says, which an app can make differ from what it draws
   * @param originalText what the node draws, where uitest is new enough to tell
   * @param bounds the part that shows, in pixels
   * @param origBounds the whole node
   * @param backgroundColor as #AARRGGBB; empty where ArkUI does not draw the node, as in a web page
   * @param focused true of every node on the way to the one that has the focus
   */
  record Attributes(
      String type,
      String id,
      String accessibilityId,
      String bundleName,
      String abilityName,
      String text,
      @JsonSetter(nulls = Nulls.SET) @Nullable String originalText,
      String hint,
      String description,
      String bounds,
      String origBounds,
      String backgroundColor,
      String opacity,
      String zIndex,
      String hitTestBehavior,
      String visible,
      String enabled,
      boolean clickable,
      boolean longClickable,
      boolean scrollable,
      boolean checkable,
      boolean checked,
      boolean selected,
      boolean focused) {}

  /** No error repeats the dump, which may hold a password. */
  static LayoutDumpNode parse(String wanted, String dump) {
    try {
      LayoutDumpNode root = JSON.readValue(dump, LayoutDumpNode.class);
      if (root != null && !root.children().isEmpty()) {
        return root;
      }
      throw new StepUndecided(
          wanted, "uitest found no window", "check that the phone is awake and unlocked.");
    } catch (JsonProcessingException e) {
      if (ExceptionUtils.indexOfType(e, StreamConstraintsException.class) >= 0) {
        throw new StepUndecided(
            wanted,
            "its layout is more than %d levels deep".formatted(MOST_LEVELS),
            "check the app for a component that holds itself.");
      }
      throw new StepUndecided(
          wanted,
          "the layout that uitest wrote is cut off or garbled",
          "check that the phone has storage to spare, and run the scenario again.");
    }
  }

  String type() {
    return attributes.type();
  }

  boolean is(String typePattern) {
    return type().matches(typePattern);
  }

  /** The part that shows, in points. */
  Box box(double density) {
    return BoundsParser.inPoints(attributes.bounds(), density);
  }

  /** The whole node, with what its parents and other windows hide of it, in points. */
  Box wholeBox(double density) {
    String bounds = StringUtils.defaultIfEmpty(attributes.origBounds(), attributes.bounds());
    return BoundsParser.inPoints(bounds, density);
  }

  /** From 0 to 1. A web page's nodes, which have no colour, all wrongly report 0. */
  double opacity() {
    return attributes.backgroundColor().isEmpty()
        ? 1
        : NumberUtils.toDouble(attributes.opacity(), 1);
  }

  /** The alpha of the background colour, from 0 to 1. */
  double alpha() {
    String colour = attributes.backgroundColor();
    return colour.matches("#\\p{XDigit}{8}") ? HexFormat.fromHexDigits(colour, 1, 3) / 255.0 : 0;
  }
}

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
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** One node of the layout that uitest dumps. What an older version leaves out is empty. */
record LayoutDumpNode(
    @JsonSetter(nulls = Nulls.FAIL) Attributes attributes, List<LayoutDumpNode> children) {
  private static final int MOST_LEVELS = 200;

  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(2 * MOST_LEVELS).build())
                  .build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));

  /**
   * @param text what a screen reader says, which an app can make differ from what it draws
   * @param originalText what it draws, where uitest is new enough to tell
   * @param bounds the part that shows, in pixels
   * @param origBounds all of it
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

  /** No message repeats the dump, which may hold a password. */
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

  boolean is(String... types) {
    return List.of(types).contains(type());
  }

  /** It and all that it holds. */
  Stream<LayoutDumpNode> all() {
    List<LayoutDumpNode> all = new ArrayList<>(List.of(this));
    for (int at = 0; at < all.size(); at++) {
      all.addAll(all.get(at).children());
    }
    return all.stream();
  }

  /** The part that shows, in points. */
  Box box(double density) {
    return BoundsParser.inPoints(attributes.bounds(), density);
  }

  /** With what its parents and other windows hide of it, in points. */
  Box wholeBox(double density) {
    return BoundsParser.inPoints(
        attributes.origBounds().isEmpty() ? attributes.bounds() : attributes.origBounds(), density);
  }

  /** From 0 to 1. A web page's nodes all claim 0. */
  double opacity() {
    return attributes.backgroundColor().isEmpty()
        ? 1
        : NumberUtils.toDouble(attributes.opacity(), 1);
  }

  /** That of its background colour, from 0 to 1. */
  double alpha() {
    return attributes.backgroundColor().matches("#\\p{XDigit}{8}")
        ? Integer.parseInt(attributes.backgroundColor().substring(1, 3), 16) / 255.0
        : 0;
  }
}

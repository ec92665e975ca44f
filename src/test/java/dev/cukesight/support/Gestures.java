package dev.cukesight.support;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Scripted replies to the prompts of a takeover. They prove what is done with an answer, never that
 * a model gives it.
 */
public final class Gestures {
  private static final Pattern LINE = Pattern.compile("(?m)^(\\d+)\\. (.*)$");
  private static final Pattern CONTROL = Pattern.compile("The control number is that of: (.*)");

  private Gestures() {}

  /** Makes those gestures, and is unsure if it is asked again. */
  public static Endpoint making(String... gestures) {
    return new Endpoint(request -> isRefused(request) ? answer("unsure") : act(request, gestures));
  }

  /**
   * Each gesture is "verb | element | text | effect | confirms", of which the last may be left out.
   * An element is given by the start of its line in the list, with "#2" after it for the second
   * such.
   */
  public static Site.Reply act(Endpoint.Request request, String... gestures) {
    ObjectNode reply =
        Endpoint.JSON
            .createObjectNode()
            .put("reason", "It is scripted.")
            .put("answer", "act")
            .put("completes", true);
    ArrayNode list = reply.putArray("gestures");
    for (String gesture : gestures) {
      List<String> parts =
          Stream.concat(
                  Stream.of(gesture.split("\\|", -1)).map(String::strip), Stream.of("", "", "", ""))
              .toList();
      List<String> elements = List.of(parts.get(1).split(" -> ", -1));
      list.addObject()
          .put("do", parts.get(0))
          .put("element", numberOf(elements.get(0), request))
          .put("to", elements.size() > 1 ? numberOf(elements.get(1), request) : 0)
          .put("text", parts.get(2))
          .put("effect", parts.get(3).isEmpty() ? "none" : parts.get(3))
          .put("confirms", parts.get(4).equals("confirms"));
    }
    return Endpoint.completion(reply.toString(), "stop");
  }

  /** The same, with more to come on the next screen. */
  public static Site.Reply begin(Endpoint.Request request, String... gestures) {
    Site.Reply whole = act(request, gestures);
    return new Site.Reply(
        200, whole.type(), whole.body().replace("completes\\\":true", "completes\\\":false"));
  }

  public static Site.Reply answer(String answer) {
    return Endpoint.completion(
        "{\"reason\":\"It is scripted.\",\"answer\":\"%s\",\"gestures\":[],\"completes\":true}"
            .formatted(answer),
        "stop");
  }

  /** It answers the control question rightly. */
  public static Site.Reply point(Endpoint.Request request, String first, String last) {
    return point(request, numberOf(first, request), numberOf(last, request));
  }

  public static Site.Reply point(Endpoint.Request request, int first, int last) {
    int control =
        CONTROL
            .matcher(request.text())
            .results()
            .findFirst()
            .map(asked -> numberOf(asked.group(1), request))
            .orElse(0);
    return Endpoint.completion(
        "{\"reason\":\"It is scripted.\",\"first\":%d,\"last\":%d,\"control\":%d}"
            .formatted(first, last, control),
        "stop");
  }

  public static boolean asksForGestures(Endpoint.Request request) {
    return request.text().contains("The step: ");
  }

  public static boolean asksToPoint(Endpoint.Request request) {
    return request.text().contains("Point at: ");
  }

  public static boolean isRefused(Endpoint.Request request) {
    return request.text().contains("NOT done");
  }

  public static int elementsIn(Endpoint.Request request) {
    return (int) LINE.matcher(request.text()).results().count();
  }

  private static int numberOf(String element, Endpoint.Request request) {
    if (element.matches("\\d*")) {
      return NumberUtils.toInt(element);
    }
    String start = StringUtils.substringBefore(element, " #");
    return LINE.matcher(request.text())
        .results()
        .filter(line -> line.group(2).startsWith(start))
        .skip(NumberUtils.toInt(StringUtils.substringAfter(element, " #"), 1) - 1L)
        .map(line -> Integer.valueOf(line.group(1)))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No " + element + " in\n" + request.text()));
  }
}

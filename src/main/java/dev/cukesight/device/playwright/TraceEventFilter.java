package dev.cukesight.device.playwright;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.secrets.KnownSecrets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Takes out of a trace's events what redaction could not be trusted with. An app may send a secret
 * hashed or encoded, and may spread it over several fields.
 */
final class TraceEventFilter {
  /** Other calls are our own looks, or carry a saved session or an unredacted screenshot. */
  private static final Pattern ACTIONS =
      Pattern.compile(
          "tracingGroup|goto|reload|goBack|goForward|(?:dbl)?click|tap|hover|(?:mouse|keyboard|touchscreen)\\w+|setInputFiles|setViewportSize|bringToFront|waitForTimeout");

  private static final Pattern PLAIN_HEADERS =
      Pattern.compile(
          "(?i)accept.*|content-(?:type|encoding|language)|cache-control|date|host|location|origin|referer|sec-(?:ch|fetch)-.*|user-agent|access-control-.*");
  private static final Pattern DRAWS_THE_PAGE = Pattern.compile("stylesheet|image|font");
  private static final int FIRST_ERROR_STATUS = 400;

  private final boolean hasSecrets;
  private final Consumer<String> cookieValues;
  private final Set<String> droppedCalls = new HashSet<>();
  private final List<String> steps = new ArrayList<>();

  /** In a scenario with no secrets, only cookies and our own calls are taken out. */
  TraceEventFilter(boolean hasSecrets, Consumer<String> cookieValues) {
    this.hasSecrets = hasSecrets;
    this.cookieValues = cookieValues;
  }

  /** Trims an event in place. Returns false for one that is to be left out. */
  boolean keeps(JsonNode event) {
    String call = event.path("callId").asText();
    switch (event.path("type").asText()) {
      case "before" -> {
        if (!ACTIONS.matcher(event.path("method").asText()).matches()) {
          droppedCalls.add(call);
        }
        if (event.has("title")) {
          steps.add(event.path("title").asText());
        }
        maskUnlessQuoted(event.path("params"), "text");
      }
      case "log" -> {
        // An action's log quotes the markup of its element, with the value.
        return !hasSecrets && !droppedCalls.contains(call);
      }
      case "frame-snapshot" ->
          event.findParents(TraceRedactor.FIELD_VALUE).forEach(this::trimField);
      case "resource-snapshot" -> trimExchange(event.path("snapshot"));
      default -> {}
    }
    return !droppedCalls.contains(call);
  }

  private void trimField(JsonNode attributes) {
    if (!attributes.path("type").asText().matches("(?i)submit|button|reset")) {
      maskUnlessQuoted(attributes, TraceRedactor.FIELD_VALUE);
      maskUnlessQuoted(attributes, "value");
    }
  }

  private void maskUnlessQuoted(JsonNode holder, String key) {
    String text = holder.path(key).asText();
    Predicate<String> quotesIt =
        Pattern.compile("[\"'“‘「]" + Pattern.quote(text) + "[\"'”’」]").asPredicate();
    if (hasSecrets && !text.isEmpty() && steps.stream().noneMatch(quotesIt)) {
      ((ObjectNode) holder).put(key, KnownSecrets.MASK);
    }
  }

  private void trimExchange(JsonNode exchange) {
    for (JsonNode side : List.of(exchange.path("request"), exchange.path("response"))) {
      side.path("cookies").forEach(cookie -> cookieValues.accept(cookie.path("value").asText()));
      if (side instanceof ObjectNode object) {
        ArrayNode headers = object.arrayNode();
        for (JsonNode header : side.path("headers")) {
          String name = header.path("name").asText();
          if (!name.matches("(?i)(set-)?cookie")
              && (!hasSecrets || PLAIN_HEADERS.matcher(name).matches())) {
            headers.add(header);
          }
        }
        object.set("headers", headers);
        object.putArray("cookies");
      }
    }
    if (!hasSecrets) {
      return;
    }
    ((ObjectNode) exchange).remove("_webSocketMessages");
    if (exchange.path("request") instanceof ObjectNode request) {
      request.put("bodySize", -1).remove("postData");
    }
    boolean isNeeded =
        DRAWS_THE_PAGE.matcher(exchange.path("_resourceType").asText()).matches()
            || exchange.at("/response/status").asInt() >= FIRST_ERROR_STATUS;
    if (!isNeeded && exchange.at("/response/content") instanceof ObjectNode content) {
      content.retain("size", "mimeType");
    }
  }
}

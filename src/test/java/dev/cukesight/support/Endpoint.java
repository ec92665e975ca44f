package dev.cukesight.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A scripted OpenAI-compatible endpoint that keeps its requests. It proves the protocol, never
 * accuracy.
 */
public final class Endpoint implements AutoCloseable {
  public static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern CLAIM = Pattern.compile("(?m)^\\d+\\. (.*)$");
  private static final Pattern CONTROL = Pattern.compile("\"[A-Z][a-z]{7}x\"");

  public final List<Request> requests = new CopyOnWriteArrayList<>();
  private final Site site = new Site();

  public interface Script {
    Site.Reply answer(Request request) throws Exception;
  }

  public record Request(JsonNode body, String authorization, HttpExchange exchange) {
    public Site.Reply replyWith(String header, String value, Site.Reply reply) {
      exchange.getResponseHeaders().set(header, value);
      return reply;
    }

    /** Null when the request has none. */
    public String header(String name) {
      return exchange.getRequestHeaders().getFirst(name);
    }

    /** Sends the start of a reply, and hangs up. */
    public Site.Reply drop() throws IOException {
      exchange.sendResponseHeaders(200, 1000);
      exchange.getResponseBody().write('{');
      exchange.getResponseBody().flush();
      throw new IOException("dropped on purpose");
    }

    public String text() {
      return String.join("\n", body.path("messages").path(1).findValuesAsText("text"));
    }

    public List<String> claims() {
      return CLAIM.matcher(text()).results().map(line -> line.group(1)).toList();
    }

    public List<byte[]> images() {
      return body.findValuesAsText("url").stream()
          .map(url -> Base64.getDecoder().decode(StringUtils.substringAfter(url, ",")))
          .toList();
    }
  }

  public Endpoint(Script script) {
    site.serve(
        "/v1/chat/completions",
        exchange -> {
          Request request =
              new Request(
                  JSON.readTree(exchange.getRequestBody()),
                  exchange.getRequestHeaders().getFirst("Authorization"),
                  exchange);
          requests.add(request);
          return script.answer(request);
        });
  }

  /** Gets the control claims right, and passes the others that the test says it should. */
  public static Endpoint passing(Predicate<String> passes) {
    return new Endpoint(
        request -> verdicts(request, claim -> !isControl(claim) && passes.test(claim)));
  }

  public static Endpoint saying(String content) {
    return new Endpoint(request -> completion(content, "stop"));
  }

  public static boolean isControl(String claim) {
    return CONTROL.matcher(claim).find() || ControlCode.isAskedForBy(claim);
  }

  /** The control code is read from the first picture, whatever the predicate says. */
  public static Site.Reply verdicts(Request request, Predicate<String> passes) {
    ObjectNode reply = JSON.createObjectNode();
    ArrayNode results = reply.putArray("results");
    for (String claim : request.claims()) {
      Optional<String> code =
          ControlCode.isAskedForBy(claim)
              ? request.images().stream().findFirst().flatMap(ControlCode::in)
              : Optional.empty();
      results
          .addObject()
          .put("id", results.size())
          .put("evidence", code.orElse("looked at <" + claim + ">"))
          .put("passed", ControlCode.isAskedForBy(claim) ? code.isPresent() : passes.test(claim))
          .put("confidence", .95);
    }
    return completion(reply.toString(), "stop");
  }

  public static Site.Reply completion(String content, String finishReason) {
    ObjectNode body =
        JSON.createObjectNode()
            .put("id", "1")
            .put("object", "chat.completion")
            .put("created", 1)
            .put("model", "scripted");
    body.putArray("choices")
        .addObject()
        .put("index", 0)
        .put("finish_reason", finishReason)
        .putObject("message")
        .put("role", "assistant")
        .put("content", content);
    return new Site.Reply(200, "application/json", body.toString());
  }

  public static Site.Reply billed(Site.Reply completion, int input, int output) throws IOException {
    ObjectNode body = (ObjectNode) JSON.readTree(completion.body());
    body.putObject("usage").put("prompt_tokens", input).put("completion_tokens", output);
    return new Site.Reply(200, "application/json", body.toString());
  }

  /** A body written with single quotes. */
  public static Site.Reply json(int status, String body) {
    return new Site.Reply(status, "application/json", body.replace('\'', '"'));
  }

  public static Site.Reply error(int status, String message) {
    ObjectNode body = JSON.createObjectNode();
    body.putObject("error").put("message", message);
    return new Site.Reply(status, "application/json", body.toString());
  }

  public String url() {
    return site.url() + "/v1";
  }

  @Override
  public void close() {
    site.close();
  }
}

package dev.cukesight.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.benchmark.TokenMeter;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Takes 2 s over each call and finds every claim true, in the reply format of whoever asks. */
final class SlowEndpoint implements AutoCloseable {
  private static final long MILLIS = 2000;

  private final Endpoint endpoint;

  /** The file holds the box of what Midscene is about to look for. */
  SlowEndpoint(Path target) {
    endpoint =
        new Endpoint(
            request -> {
              Thread.sleep(MILLIS);
              return answer(request, target);
            });
  }

  String url() {
    return endpoint.url();
  }

  List<String> settings() {
    return List.of("-Dcukesight.model=scripted", "-Dcukesight.model.url=" + url());
  }

  /** The calls since it was last asked. */
  Sample.Traffic takeTraffic() throws IOException {
    List<Endpoint.Request> calls = List.copyOf(endpoint.requests);
    endpoint.requests.clear();
    int tokens = 0;
    for (Endpoint.Request call : calls) {
      tokens += TokenMeter.ofRequest(call.body());
    }
    return new Sample.Traffic(
        calls.size(),
        tokens,
        calls.stream().mapToLong(call -> call.body().toString().getBytes(UTF_8).length).sum());
  }

  private static Site.Reply answer(Endpoint.Request request, Path target) throws IOException {
    if (request.body().at("/response_format/json_schema").isObject()) {
      return Endpoint.verdicts(request, claim -> !Endpoint.isControl(claim));
    }
    if (request.body().at("/messages/0/content").asText().contains("isOrderSensitive")) {
      return Endpoint.completion("{\"isOrderSensitive\": false}", "stop");
    }
    String asked = String.join("\n", request.body().path("messages").findValuesAsText("text"));
    if (asked.contains("Find: ")) {
      JsonNode box = Endpoint.JSON.readTree(target.toFile());
      int x = box.path("x").asInt();
      int y = box.path("y").asInt();
      return Endpoint.completion(
          "{\"bbox\": %s}"
              .formatted(
                  List.of(x, y, x + box.path("width").asInt(), y + box.path("height").asInt())),
          "stop");
    }
    return Endpoint.completion("<data-json>{\"StatementIsTruthy\": true}</data-json>", "stop");
  }

  @Override
  public void close() {
    endpoint.close();
  }
}

package dev.cukesight.model.openai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.Schemas;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OpenAiModelTest {
  private static final Prompt PROMPT =
      new Prompt(
          "Be brief.",
          List.of(new Prompt.Text("Hello")),
          Schemas.object(
              List.of(
                  Map.entry("why", Schemas.of("string").put("maxLength", 9)),
                  Map.entry("answer", Schemas.of("boolean")))));

  @Test
  void sendsTheKeyAndASchemaInItsOwnOrder() {
    try (Endpoint endpoint = Endpoint.saying("Hi")) {
      assertThat(ask(endpoint.url(), "sk-right-key")).isEqualTo("Hi");

      Endpoint.Request request = endpoint.requests.get(0);
      assertThat(request.authorization()).isEqualTo("Bearer sk-right-key");
      assertThat(request.body().at("/response_format/json_schema/schema/properties").fieldNames())
          .toIterable()
          .containsExactly("why", "answer");
    }
  }

  @Test
  void aWrongKeyNamesTheFixAndIsNotRepeated() {
    try (Endpoint endpoint =
        new Endpoint(request -> Endpoint.error(401, "Incorrect API key provided: sk-wrong-key"))) {
      assertThatThrownBy(() -> ask(endpoint.url(), "sk-wrong-key"))
          .hasMessageContainingAll("Undecided:", "401", "set OPENAI_API_KEY")
          .hasMessageNotContaining("sk-wrong-key");
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @Test
  void aDeadEndpointNamesTheFix() {
    assertThatThrownBy(() -> ask(Site.deadUrl() + "/v1", ""))
        .hasMessageContainingAll("Undecided:", "could not connect", "cukesight.model.url");
  }

  @Test
  void aServerThatHangsUpAfterEachReplyCanBeAskedAgain() throws IOException {
    byte[] body = Endpoint.completion("Hi", "stop").body().getBytes(UTF_8);
    try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        OpenAiModel model =
            new OpenAiModel(
                new ModelSettings(
                    "m",
                    "http://localhost:" + server.getLocalPort(),
                    false,
                    2,
                    Duration.ofSeconds(30),
                    false),
                "")) {
      for (int call = 0; call < 2; call++) {
        CompletableFuture<String> reply = CompletableFuture.supplyAsync(() -> model.ask(PROMPT));
        server.setSoTimeout(20_000);
        try (java.net.Socket socket = server.accept()) {
          BufferedReader request =
              new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
          int length =
              request
                  .lines()
                  .takeWhile(line -> !line.isEmpty())
                  .filter(line -> line.startsWith("Content-Length"))
                  .mapToInt(line -> Integer.parseInt(StringUtils.getDigits(line)))
                  .sum();
          IOUtils.skipFully(request, length);
          socket
              .getOutputStream()
              .write(
                  ("HTTP/1.0 200 OK\r\nContent-Length: " + body.length + "\r\n\r\n")
                      .getBytes(UTF_8));
          socket.getOutputStream().write(body);
        }
        assertThat(reply.join()).isEqualTo("Hi");
      }
    }
  }

  @Test
  void aSilentEndpointIsWaitedForOnce() {
    try (Endpoint endpoint =
            new Endpoint(
                request -> {
                  Thread.sleep(60_000);
                  return Endpoint.error(500, "late");
                });
        OpenAiModel model =
            new OpenAiModel(
                new ModelSettings("m", endpoint.url(), false, 2, Duration.ofSeconds(1), false),
                "")) {
      assertThatThrownBy(() -> model.ask(PROMPT))
          .hasMessageContaining("raise cukesight.model.timeout");
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "temperature, temperature is not supported",
    "maxLength, Invalid schema: maxLength is not permitted",
    "response_format, response_format is unavailable"
  })
  void goesOnWithoutWhatTheEndpointRejects(String part, String complaint) {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                request.body().findValue(part) != null
                    ? Endpoint.error(400, complaint)
                    : Endpoint.completion("Hi", "stop"))) {
      assertThat(ask(endpoint.url(), "")).isEqualTo("Hi");
    }
  }

  @Test
  void triesAgainAfterAPassingFault() {
    AtomicInteger calls = new AtomicInteger();
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                calls.incrementAndGet() == 1
                    ? Endpoint.error(503, "busy")
                    : Endpoint.completion("Hi", "stop"))) {
      assertThat(ask(endpoint.url(), "")).isEqualTo("Hi");
    }
  }

  @ParameterizedTest
  @MethodSource("brokenReplies")
  void aBrokenReplyIsUndecided(Site.Reply reply) {
    try (Endpoint endpoint = new Endpoint(request -> reply)) {
      assertThatThrownBy(() -> ask(endpoint.url(), "")).isInstanceOf(StepUndecided.class);
    }
  }

  static Stream<Site.Reply> brokenReplies() {
    return Stream.of(
        Endpoint.completion("{\"why\":", "length"),
        Endpoint.completion(null, "stop"),
        Endpoint.error(200, "oops"),
        Endpoint.error(404, "no such model"),
        new Site.Reply(200, "text/html", "<html>Welcome</html>"),
        new Site.Reply(200, "application/json", "{\"choices\":[]}"));
  }

  @Test
  void offlineMakesNoCall() {
    try (Endpoint endpoint = Endpoint.saying("Hi");
        OpenAiModel model =
            new OpenAiModel(
                new ModelSettings("m", endpoint.url(), false, 2, Duration.ofSeconds(9), true),
                "")) {
      assertThatThrownBy(() -> model.ask(PROMPT)).hasMessageContaining("offline");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  private static String ask(String url, String key) {
    try (OpenAiModel model =
        new OpenAiModel(
            new ModelSettings("m", url, false, 2, Duration.ofSeconds(30), false), key)) {
      return model.ask(PROMPT);
    }
  }
}

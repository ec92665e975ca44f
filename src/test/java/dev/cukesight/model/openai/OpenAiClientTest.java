package dev.cukesight.model.openai;

import static dev.cukesight.model.ModelFixtures.PROMPT;
import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelFixtures;
import dev.cukesight.model.ModelPool;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAiClientTest {
  private static final Site.Reply HI = Endpoint.completion("Hi", "stop");

  private final List<ModelPool> pools = new ArrayList<>();

  @AfterEach
  void close() {
    pools.forEach(ModelPool::close);
  }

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
    try (ServerSocket server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      Model model = model("http://localhost:" + server.getLocalPort(), "");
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
            })) {
      Model model = model(endpoint.url(), "", "model.timeout=1s");
      assertThatThrownBy(() -> model.ask(PROMPT))
          .hasMessageContaining("raise cukesight.model.timeout");
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "temperature, temperature is not supported",
    "maxLength, Invalid schema: maxLength is not permitted",
    "response_format, response_format is unavailable",
    "detail, Unknown parameter: image_url.detail"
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

  @ParameterizedTest
  @ValueSource(strings = {"max_tokens", "logprobs"})
  void aComplaintAboutWhatIsNeverSentNamesTheSetting(String name) {
    try (Endpoint endpoint =
        new Endpoint(request -> Endpoint.error(400, "Unsupported parameter: " + name))) {
      assertThatThrownBy(() -> ask(endpoint.url(), ""))
          .hasMessageContainingAll("Cukesight sends no " + name, "cukesight.model.url");
      assertThat(endpoint.requests).singleElement().matches(request -> !request.body().has(name));
    }
  }

  @Test
  void remembersARejectionOnlyOnceItProvedToBeTheCause() {
    Site.Reply complaint = Endpoint.error(400, "temperature");
    try (Endpoint endpoint = replying(complaint, complaint, complaint, HI, HI)) {
      Model model = model(endpoint.url(), "");
      assertThat(replyOrMessage(model)).contains("HTTP 400");
      model.ask(PROMPT);
      model.ask(PROMPT);

      assertThat(endpoint.requests)
          .map(request -> request.body().has("temperature"))
          .containsExactly(true, false, true, false, false);
    }
  }

  @ParameterizedTest
  @MethodSource("passingFaults")
  void triesAgainAfterAPassingFault(Endpoint.Script fault, String seen) {
    AtomicInteger calls = new AtomicInteger();
    try (Endpoint endpoint =
        new Endpoint(request -> calls.incrementAndGet() == 2 ? HI : fault.answer(request))) {
      assertThat(ask(endpoint.url(), "")).isEqualTo("Hi");
      assertThatThrownBy(() -> ask(endpoint.url(), ""))
          .hasMessageContainingAll(
              "after 3 attempts, " + seen, "check the server at cukesight.model.url");
      assertThat(endpoint.requests).hasSize(5);
    }
  }

  static Stream<Arguments> passingFaults() {
    return Stream.of(
        arguments((Endpoint.Script) Endpoint.Request::drop, "the connection was dropped"),
        always(Endpoint.error(500, "oops"), "HTTP 500: oops"),
        always(
            new Site.Reply(502, "text/html", "<html><title>Bad gateway</title>"),
            "HTTP 502: a web page titled \"Bad gateway\""),
        always(
            Endpoint.json(200, "{'error':{'code':502,'message':'upstream'}}"),
            "HTTP 200 with an error: upstream"),
        always(Endpoint.json(200, "{'choices':[{'mess"), "the reply broke off"),
        always(Endpoint.completion("{}", "error"), "the endpoint gave up"));
  }

  private static Arguments always(Site.Reply reply, String seen) {
    return arguments((Endpoint.Script) request -> reply, seen);
  }

  @ParameterizedTest
  @MethodSource("brokenReplies")
  void aBrokenReplyIsUndecided(Site.Reply reply, String seen, String advice) {
    try (Endpoint endpoint = new Endpoint(request -> reply)) {
      assertThatThrownBy(() -> ask(endpoint.url(), ""))
          .isInstanceOf(StepUndecided.class)
          .hasMessageContainingAll(
              "The model \"m\" at " + endpoint.url() + " gave no answer.", seen, advice);
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  static Stream<Arguments> brokenReplies() {
    return Stream.of(
        arguments(Endpoint.completion("{}", "length"), "cut off", "longer context"),
        arguments(Endpoint.completion("{}", "content_filter"), "content filter", "reword"),
        arguments(Endpoint.completion(null, "stop"), "is empty", "another model"),
        arguments(Endpoint.json(200, "{'choices':[]}"), "is empty", "another model"),
        arguments(
            Endpoint.json(200, "{'choices':[{'message':{'content':'{}','refusal':'No.'}}]}"),
            "it refused: No.",
            "reword"),
        arguments(
            Endpoint.json(
                200, "{'choices':[{'message':{'content':[{'type':'refusal','refusal':'No.'}]}}]}"),
            "it refused: No.",
            "reword"),
        arguments(Endpoint.error(200, "oops"), "HTTP 200 with an error: oops", "check the server"),
        arguments(
            Endpoint.error(404, "no such model"), "HTTP 404: no such model", "cukesight.model"),
        arguments(
            Endpoint.json(400, "{'detail':'text only'}"), "HTTP 400: text only", "takes images"),
        arguments(
            Endpoint.error(400, "max_tokens exceeds the context length"),
            "HTTP 400",
            "cukesight.model.image-size"),
        arguments(
            new Site.Reply(200, "text/html", "<html>Welcome</html>"),
            "not a chat completion, but a web page",
            "/v1"));
  }

  @Test
  void anOversizedReplyIsNotRead() {
    try (Endpoint endpoint = Endpoint.saying("x".repeat(3 << 20))) {
      assertThatThrownBy(() -> ask(endpoint.url(), "")).hasMessageContaining("larger than 2 MiB");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'choices':[{'message':{'content':'Hi'}}]}",
        "{'error':null,'usage':null,'choices':[{'finish_reason':null,'message':{'content':'Hi','refusal':null}}]}",
        "{'choices':[{'finish_reason':'eos','message':{'content':[{'type':'text','text':'Hi'}]}}]}"
      })
  void anAnswerNeedsNeitherAFinishReasonNorUsage(String body) {
    try (Endpoint endpoint = new Endpoint(request -> Endpoint.json(200, body))) {
      assertThat(ask(endpoint.url() + "/", "")).isEqualTo("Hi");
    }
  }

  @Test
  void aLoginInTheAddressIsSentButNeverShown() {
    try (Endpoint endpoint =
        new Endpoint(
            request -> Endpoint.error(401, "ann:p@ss, or p@ss, in " + request.authorization()))) {
      assertThatThrownBy(
              () -> ask(endpoint.url().replace("//", "//ann:p%40ss@") + "?token=t0ken", ""))
          .hasMessageContainingAll(
              endpoint.url() + " gave",
              "HTTP 401: [hidden], or [hidden], in Basic [hidden]",
              "correct the user and password")
          .hasMessageNotContainingAny("ann:", "p%40ss", "t0ken");
      assertThat(endpoint.requests.get(0).authorization()).isEqualTo("Basic YW5uOnBAc3M=");
    }
  }

  @Test
  void aRetryDateIsReadByTheEndpointsClock() {
    Headers headers =
        Headers.of(
            "date",
            "Wed, 21 Oct 2015 07:28:00 GMT",
            "retry-after",
            "Wed, 21 Oct 2015 07:28:45 GMT");

    assertThat(RetryAfterHeader.in(headers, Instant.EPOCH)).contains(Duration.ofSeconds(45));
  }

  @Test
  void offlineMakesNoCall() {
    try (Endpoint endpoint = Endpoint.saying("Hi")) {
      Model model = model(endpoint.url(), "", "cache.mode=offline");
      assertThatThrownBy(() -> model.ask(PROMPT)).hasMessageContaining("offline");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  private static Endpoint replying(Site.Reply... inTurn) {
    AtomicInteger calls = new AtomicInteger();
    return new Endpoint(request -> inTurn[calls.getAndIncrement()]);
  }

  private Model model(String url, String key, String... lines) {
    Settings settings = ModelFixtures.settings(url, lines);
    ModelPool pool = ModelFixtures.pool(settings, Map.of("OPENAI_API_KEY", key));
    pools.add(pool);
    return pool.unmetered(settings.model().orElseThrow());
  }

  private String ask(String url, String key) {
    return model(url, key).ask(PROMPT);
  }
}

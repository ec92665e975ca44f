package dev.cukesight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.DoctorChecks.Diagnosis;
import dev.cukesight.DoctorChecks.State;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Background;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A real vision model behind a real Ollama. It judges badly, so this proves the protocol alone. */
@EnabledIfSystemProperty(
    named = "smallModel",
    matches = "true",
    disabledReason = "it downloads a model: add -DsmallModel=true")
@Tag("slow")
class SmallModelTest {
  private static Background ollama;

  @BeforeAll
  static void start() throws Exception {
    ollama = Background.start("models/small-model", URI.create(Site.deadUrl()).getPort());
  }

  @AfterAll
  static void stop() {
    if (ollama != null) {
      ollama.close();
    }
  }

  @Test
  void getsTheOrderConfirmationAsOneRequestAndItsReplyIsInTheReport(@TempDir Path folder)
      throws Exception {
    List<String> replies = new CopyOnWriteArrayList<>();
    try (Endpoint counter =
        new Endpoint(
            request -> {
              // A second look at what it was unsure of would prove no more.
              if (request.text().contains("CLOSE-UP")) {
                return Endpoint.verdicts(request, claim -> false);
              }
              HttpResponse<String> response = complete(request.body());
              replies.add(
                  Endpoint.JSON
                      .readTree(response.body())
                      .at("/choices/0/message/content")
                      .asText());
              return new Site.Reply(response.statusCode(), "application/json", response.body());
            })) {
      Launched run =
          Launched.cli(
              folder,
              "run",
              Path.of("features/checkout.feature").toAbsolutePath().toString(),
              "--tags",
              "@model",
              "-Dcukesight.model=" + withAContextOf(8192),
              "-Dcukesight.model.url=" + counter.url(),
              "-Dcukesight.model.timeout=9m");

      assertThat(counter.requests)
          .as(run.output())
          .filteredOn(request -> !request.text().contains("CLOSE-UP"))
          .hasSize(1);
      assertThat(counter.requests.get(0).claims()).hasSize(6 + 3);
      assertThat(counter.requests.get(0).images()).hasSize(1);
      assertThat(Endpoint.JSON.readTree(replies.get(0)).path("results")).hasSize(6 + 3);
      assertThat(run.scenarios().get(0).steps().get(2).notes()).contains(replies.get(0));
      assertThat(run.reports().resolve("index.html"))
          .content(UTF_8)
          .contains("6 claims in one call");
    }
  }

  /**
   * Ollama itself cuts the request. A scripted model that makes no mistake answers what is left.
   */
  @Test
  void ollamasUsualContextLosesTheCurrentPictureOfFiveAndDoctorSaysSo() throws Exception {
    List<Integer> kept = new CopyOnWriteArrayList<>();
    try (Endpoint flawless =
        new Endpoint(
            request -> {
              int pictures = picturesKeptOf(request);
              kept.add(pictures);
              Iterator<JsonNode> parts = request.body().at("/messages/1/content").iterator();
              while (request.images().size() > pictures) {
                parts.next();
                parts.remove();
              }
              return Endpoint.verdicts(request, claim -> claim.contains("blue circle"));
            })) {
      Diagnosis usual =
          ModelChecksTest.diagnosisOf(
              flawless.url(), "model=" + withAContextOf(4096), "model.timeout=9m");
      Diagnosis longer =
          ModelChecksTest.diagnosisOf(
              flawless.url(), "model=" + withAContextOf(8192), "model.timeout=9m");

      assertThat(kept).containsExactly(3, 5);
      assertThat(usual.state()).isEqualTo(State.BROKEN);
      assertThat(usual.text()).contains("OLLAMA_CONTEXT_LENGTH");
      assertThat(longer.state()).isEqualTo(State.OK);
    }
  }

  @Test
  void aRealModelWhosePictureOllamaHasDroppedPassesNothing() throws Exception {
    List<Integer> kept = new CopyOnWriteArrayList<>();
    List<Boolean> answered = new CopyOnWriteArrayList<>();
    try (Endpoint counter =
        new Endpoint(
            request -> {
              kept.add(picturesKeptOf(request));
              String reply = complete(request.body()).body();
              answered.add(Endpoint.JSON.readTree(reply).has("choices"));
              return new Site.Reply(200, "application/json", reply);
            })) {
      // Long enough to push the one picture out.
      String claim = "it is " + "very ".repeat(300) + "tidy";
      new Rig()
          .withModel(counter.url())
          .with("model", withAContextOf(2048))
          .with("model.timeout", "9m")
          .on("<p>Hello", claim)
          .endedAt(claim, Outcome.UNDECIDED);

      assertThat(kept).containsExactly(0);
      assertThat(answered).containsExactly(true);
    }
  }

  /** Has Ollama build the model's prompt, without running the model. */
  private static int picturesKeptOf(Endpoint.Request request) throws Exception {
    ObjectNode body = request.body().deepCopy();
    JsonNode reply = Endpoint.JSON.readTree(complete(body.put("_debug_render_only", true)).body());
    assertThat(reply.path("_debug_info").has("rendered_template")).as("%s", reply).isTrue();
    return reply.at("/_debug_info/image_count").asInt(0);
  }

  /**
   * Ollama's threads spin while they wait for each other, which on busy cores is most of the time.
   */
  private static String withAContextOf(int tokens) throws Exception {
    String name = "smolvlm-" + tokens;
    String model =
        "{\"model\": \"%s\", \"from\": \"smolvlm\", \"parameters\": {\"num_thread\": 1, \"num_ctx\": %d}}";
    assertThat(
            post(URI.create(ollama.url()).resolve("/api/create"), model.formatted(name, tokens))
                .body())
        .contains("success");
    return name;
  }

  private static HttpResponse<String> complete(JsonNode request) throws Exception {
    return post(URI.create(ollama.url() + "/chat/completions"), request.toString());
  }

  private static HttpResponse<String> post(URI address, String json) throws Exception {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json))
                .build(),
            HttpResponse.BodyHandlers.ofString());
  }
}

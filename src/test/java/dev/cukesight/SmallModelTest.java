package dev.cukesight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Background;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Site;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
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
  @Test
  void getsTheOrderConfirmationAsOneRequestAndItsReplyIsInTheReport(@TempDir Path folder)
      throws Exception {
    List<String> replies = new CopyOnWriteArrayList<>();
    try (Background ollama =
            Background.start("models/small-model", URI.create(Site.deadUrl()).getPort());
        Endpoint counter =
            new Endpoint(
                request -> {
                  // A second look at what it was unsure of would prove no more.
                  if (request.text().contains("CLOSE-UP")) {
                    return Endpoint.verdicts(request, claim -> false);
                  }
                  HttpResponse<String> response =
                      post(
                          URI.create(ollama.url() + "/chat/completions"),
                          request.body().toString());
                  replies.add(
                      Endpoint.JSON
                          .readTree(response.body())
                          .at("/choices/0/message/content")
                          .asText());
                  return new Site.Reply(response.statusCode(), "application/json", response.body());
                })) {
      // Ollama's threads spin while they wait for each other, which on busy cores is most of the
      // time.
      assertThat(
              post(
                      URI.create(ollama.url()).resolve("/api/create"),
"""
{"model": "smolvlm-one-thread", "from": "smolvlm", "parameters": {"num_thread": 1}}""")
                  .body())
          .contains("success");
      Launched run =
          Launched.cli(
              folder,
              "run",
              Path.of("features").toAbsolutePath().toString(),
              "--tags",
              "@model",
              "-Dcukesight.model=smolvlm-one-thread",
              "-Dcukesight.model.url=" + counter.url(),
              "-Dcukesight.model.timeout=9m");

      assertThat(counter.requests)
          .as(run.output())
          .filteredOn(request -> !request.text().contains("CLOSE-UP"))
          .hasSize(1);
      assertThat(counter.requests.get(0).claims()).hasSize(6 + 2);
      assertThat(counter.requests.get(0).images()).hasSize(1);
      assertThat(Endpoint.JSON.readTree(replies.get(0)).path("results")).hasSize(6 + 2);
      assertThat(run.scenarios().get(0).steps().get(2).notes()).contains(replies.get(0));
      assertThat(run.reports().resolve("index.html"))
          .content(UTF_8)
          .contains("6 claims in one call");
    }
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

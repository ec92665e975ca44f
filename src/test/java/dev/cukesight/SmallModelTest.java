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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** A real vision model behind a real Ollama. It judges badly, so this proves the protocol alone. */
@EnabledIfSystemProperty(
    named = "smallModel",
    matches = "true",
    disabledReason = "it downloads a model: add -DsmallModel=true")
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
                  HttpResponse<String> response =
                      HttpClient.newHttpClient()
                          .send(
                              HttpRequest.newBuilder(URI.create(ollama.url() + "/chat/completions"))
                                  .header("Content-Type", "application/json")
                                  .POST(
                                      HttpRequest.BodyPublishers.ofString(
                                          request.body().toString()))
                                  .build(),
                              HttpResponse.BodyHandlers.ofString());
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
              Path.of("features").toAbsolutePath().toString(),
              "--tags",
              "@model",
              "-Dcukesight.model=smolvlm",
              "-Dcukesight.model.url=" + counter.url(),
              "-Dcukesight.model.timeout=5m");

      // Any other request is a second look at what it was unsure of.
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
}

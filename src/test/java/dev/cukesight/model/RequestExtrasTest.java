package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.settings.ModelSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.support.Endpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestExtrasTest {
  private static final String HEADERS =
      "model.headers={\"api-key\": \"${secret:GATEWAY}\", \"X-Team\": \"Token written-out\"}";

  @Test
  void fieldsAreMergedIntoTheRequestAndNullRemovesOne(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("body.json"),
            """
            \ufeff{"temperature": null, "chat_template_kwargs": {"enable_thinking": false},\r
             "response_format": {"json_schema": {"strict": false}}}""");
    try (Endpoint endpoint = Endpoint.saying("Hi")) {
      ask(endpoint.url(), "model.body=" + file);

      JsonNode body = endpoint.requests.get(0).body();
      assertThat(body.has("temperature")).isFalse();
      assertThat(body.path("chat_template_kwargs")).hasToString("{\"enable_thinking\":false}");
      assertThat(body.at("/response_format/json_schema/strict")).hasToString("false");
      assertThat(body.at("/response_format/json_schema/schema/properties")).hasSize(2);
    }
  }

  @Test
  void aFieldThatTheEndpointRefusesIsNamed() {
    try (Endpoint endpoint =
        new Endpoint(request -> Endpoint.error(400, "Unsupported parameter: 'max_tokens'"))) {
      assertThat(ask(endpoint.url(), "model.body={\"max_tokens\": 9}"))
          .contains("correct \"max_tokens\" in cukesight.model.body");
    }
  }

  @Test
  void headersAreSentAndNeverShown() {
    try (Endpoint endpoint =
        new Endpoint(request -> Endpoint.error(401, "Neither gate-$4711 nor written-out"))) {
      assertThat(ask(endpoint.url(), HEADERS))
          .contains("Neither [hidden] nor [hidden]", "check cukesight.model.headers");

      Endpoint.Request request = endpoint.requests.get(0);
      assertThat(request.header("api-key")).isEqualTo("gate-$4711");
      assertThat(request.header("X-Team")).isEqualTo("Token written-out");
      assertThat(request.authorization()).isNull();
      assertThat(
              ModelFixtures.settings(
                  endpoint.url(), HEADERS, "model.body={\"a\": \"written-out\"}"))
          .asString()
          .doesNotContain("written-out");
    }
  }

  @Test
  void headersStayWithTheirEndpointAndFieldsWithTheirModel() {
    try (Endpoint usual = Endpoint.saying("Hi");
        Endpoint other = Endpoint.saying("Hi")) {
      Settings settings =
          ModelFixtures.settings(
              usual.url(),
              HEADERS,
              "model.body={\"seed\": 1}",
              "model.stronger=big",
              "model.tag.own=m",
              "model.tag.own.url=" + other.url(),
              "model.tag.own.headers={\"authorization\": \"Own one\"}",
              "model.tag.own.body={\"top_p\": 1}",
              "model.tag.plain=m",
              "model.tag.plain.url=" + other.url());
      ask(settings, settings.strongerModel());
      settings.taggedModels().forEach(tagged -> ask(settings, tagged.model()));

      assertThat(usual.requests.get(0).header("api-key")).isEqualTo("gate-$4711");
      assertThat(usual.requests.get(0).body().has("seed")).isFalse();
      assertThat(other.requests)
          .allMatch(request -> request.header("api-key") == null && !request.body().has("seed"))
          .map(request -> request.authorization() + " " + request.body().has("top_p"))
          .containsExactly("Own one true", "Bearer none false");
    }
  }

  @Test
  void aRedirectToAnotherServerTakesNoHeaderAlong() {
    try (Endpoint other = Endpoint.saying("Hi");
        Endpoint usual =
            new Endpoint(
                request ->
                    request.replyWith(
                        "Location", other.url() + "/chat/completions", Endpoint.error(307, "")))) {
      assertThat(ask(usual.url(), HEADERS)).isEqualTo("Hi");

      assertThat(usual.requests.get(0).header("api-key")).isNotNull();
      assertThat(other.requests.get(0).header("api-key")).isNull();
      assertThat(other.requests.get(0).header("X-Team")).isNull();
    }
  }

  @ParameterizedTest
  @CsvSource({"${secret:ABSENT}, 'ABSENT, which is not set'", "“hunter2”, curly quote"})
  void aHeaderThatCannotBeSentStopsTheCall(String value, String why) {
    try (Endpoint endpoint = Endpoint.saying("Hi")) {
      assertThat(ask(endpoint.url(), "model.headers={\"X-Key\": \"" + value + "\"}"))
          .contains("cukesight.model.headers", why)
          .doesNotContain("hunter2");
      assertThat(endpoint.requests).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          model.headers=X-Key: hunter2                           | must be a JSON object
          model.headers={“X-Key”: “hunter2”}                     | straight double quotes
          model.headers={"X-Key: hunter2": ""}                   | a name that no header has
          model.headers={"X-Key": ["hunter2"]}                   | must give "X-Key" a text
          model.headers={"X-Key": "hunter2", "x-key": "hunter2"} | twice
          model.headers={"Host": "hunter2"}                      | Leave it out
          model.body={"messages": ["hunter2"]}                   | Leave it out
          model.stronger.headers={"X-Key": "hunter2"}            | names no model
          """)
  void aWrongValueIsRefusedAndNotRepeated(String line, String why) {
    assertThatThrownBy(() -> ModelFixtures.settings("http://localhost", line))
        .isInstanceOf(SettingsException.class)
        .hasMessageContainingAll(line.substring(0, line.indexOf('=')), why)
        .hasMessageNotContaining("hunter2");
  }

  private static String ask(String url, String line) {
    Settings settings = ModelFixtures.settings(url, line);
    return ask(settings, settings.model());
  }

  private static String ask(Settings settings, Optional<ModelSettings> model) {
    try (ModelPool pool = ModelFixtures.pool(settings, Map.of("GATEWAY", "gate-$4711\n"))) {
      return replyOrMessage(pool.unmetered(model.orElseThrow()));
    }
  }
}

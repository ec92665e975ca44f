package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.PROMPT;
import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scripted endpoints that fail in the forms that each provider documents or is known to send. */
class ProvidersTest {
  private static final Site.Reply HI = Endpoint.completion("Hi", "stop");
  private static final Site.Reply DASHSCOPE_THROTTLES =
      Endpoint.json(
          429,
          "{'error':{'message':'Allocated quota exceeded, please increase your quota limit.','type':'insufficient_quota','param':null,'code':'insufficient_quota'}}");

  private final FakeRetryClock time = new FakeRetryClock();

  private record Numbered(@AnswerField(itemNumber = true) int id) {}

  private record NumberedList(List<Numbered> results) {}

  @Test
  void claudeBehindOpenRouterGetsTheSchemaWithoutItsLimits() {
    String refusal =
        "{\"type\":\"error\",\"error\":{\"type\":\"invalid_request_error\",\"message\":\"output_config.format.schema: For 'array' type, property 'maxItems' is not supported\"}}";
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                request.body().findValue("maxItems") == null
                    ? HI
                    : fromOpenRouter(400, "Anthropic", refusal))) {
      // A field of the user's that is named like a word of the message is not to blame.
      Model model = model(endpoint.url(), "model.body={\"provider\": {\"sort\": \"price\"}}");
      for (int call = 0; call < 2; call++) {
        assertThat(model.ask("", List.of(), NumberedList.class, 2).text()).isEqualTo("Hi");
      }

      assertThat(endpoint.requests).hasSize(3).allMatch(it -> it.body().has("response_format"));
    }
  }

  @Test
  void openRouterShowsWhatItsProviderSaid() {
    String raw = "{\"error\":{\"message\":\"Region is closed\"}}";
    try (Endpoint endpoint = new Endpoint(request -> fromOpenRouter(400, "Azure", raw))) {
      assertThat(replyOrMessage(model(endpoint.url())))
          .contains("HTTP 400: Provider returned error. Azure says: Region is closed")
          .doesNotContain("takes images");
    }
  }

  @Test
  void openRoutersBudgetForCallsInFlightIsWaitedFor() {
    Site.Reply full =
        Endpoint.json(
            402,
            "{'error':{'code':402,'message':'Retry soon','metadata':{'limit_source':'openrouter_in_flight_budget'}}}");
    try (Endpoint endpoint =
        new Endpoint(request -> isBefore(5) ? request.replyWith("Retry-After", "5", full) : HI)) {
      assertThat(model(endpoint.url()).ask(PROMPT)).isEqualTo("Hi");
    }
  }

  @Test
  void geminiIsLeftAloneForTheDelayInItsBody() {
    try (Endpoint endpoint =
        new Endpoint(request -> isBefore(37) ? geminiQuota("PerMinute", "37.5s") : HI)) {
      assertThat(model(endpoint.url()).ask(PROMPT)).isEqualTo("Hi");
      assertThat(time.sleeps).containsExactly(Duration.ofMillis(37_500));
    }
  }

  @Test
  void geminisQuotaForTheDayIsMetOnce() {
    try (Endpoint endpoint = new Endpoint(request -> geminiQuota("PerDay", "20s"))) {
      Model model = model(endpoint.url());

      assertThat(replyOrMessage(model)).contains("for the day").isEqualTo(replyOrMessage(model));
      assertThat(endpoint.requests).hasSize(1);
      assertThat(time.sleeps).isEmpty();
    }
  }

  @Test
  void geminiKeepsTheSchemaWhenItRefusesAnEnumOfNumbers() {
    Site.Reply refusal =
        Endpoint.json(
            400,
            "[{'error':{'code':400,'message':'Invalid value at generation_config.response_schema.properties[0].value.enum[0] (TYPE_STRING), 1','status':'INVALID_ARGUMENT'}}]");
    try (Endpoint endpoint =
        new Endpoint(request -> request.body().findValue("enum") == null ? HI : refusal)) {
      assertThat(model(endpoint.url()).ask("", List.of(), NumberedList.class, 2).text())
          .isEqualTo("Hi");
      assertThat(endpoint.requests).hasSize(2).allMatch(it -> it.body().has("response_format"));
    }
  }

  @Test
  void dashScopesLimitForAMinutePassesEachTime() {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                isBefore(60) || (!isBefore(70) && isBefore(130)) ? DASHSCOPE_THROTTLES : HI)) {
      Model model = model(endpoint.url());
      assertThat(model.ask(PROMPT)).isEqualTo("Hi");
      time.sleep(Duration.ofSeconds(10));

      assertThat(model.ask(PROMPT)).isEqualTo("Hi");
      assertThat(isBefore(130)).isFalse();
    }
  }

  @Test
  void aQuotaThatOutlastsTheMinuteClosesTheKey() {
    try (Endpoint endpoint = new Endpoint(request -> DASHSCOPE_THROTTLES)) {
      Model model = model(endpoint.url());

      assertThat(replyOrMessage(model)).contains("add credit").isEqualTo(replyOrMessage(model));
      assertThat(endpoint.requests).hasSize(9);
    }
  }

  @ParameterizedTest
  @CsvSource({"429", "503", "529"})
  void aBusyEndpointGetsNinetySecondsOnceAndAgainAfterItHasAnswered(int status) {
    AtomicBoolean busy = new AtomicBoolean(true);
    try (Endpoint endpoint =
        new Endpoint(request -> busy.get() ? Endpoint.error(status, "Overloaded") : HI)) {
      Model model = model(endpoint.url());
      assertThat(replyOrMessage(model)).contains("after 9 attempts, HTTP " + status);
      assertThat(time.sleeps)
          .map(Duration::toMillis)
          .containsExactly(500L, 1000L, 2000L, 4000L, 8000L, 16_000L, 30_000L, 30_000L);
      assertThat(replyOrMessage(model)).contains("after 3 attempts");

      busy.set(false);
      assertThat(model.ask(PROMPT)).isEqualTo("Hi");
      busy.set(true);
      assertThat(replyOrMessage(model)).contains("after 9 attempts");
    }
  }

  @ParameterizedTest(name = "{0}: {3}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          OpenAI     | 429 | {'error':{'message':'No','code':'credit_balance_exhausted'}} | add credit
          OpenAI     | 429 | {'error':{'message':'No','code':'project_spend_limit_exceeded'}} | add credit
          OpenAI     | 429 | {'error':{'message':'No','code':'organization_usage_limit_exceeded'}} | add credit
          OpenAI     | 404 | {'error':{'message':'No','code':'model_not_found'}} | may have been retired
          OpenRouter | 402 | {'error':{'code':402,'message':'Insufficient credits'}} | add credit
          OpenRouter | 403 | {'error':{'code':403,'message':'m requires moderation','metadata':{'reasons':['x']}}} | content filter
          OpenRouter | 404 | {'error':{'code':404,'message':'No endpoints found that support image input'}} | takes images
          OpenRouter | 200 | {'choices':[{'error':{'code':400,'message':'prompt is too long'},'message':{'content':'Hi'}}]} | image-size
          Gemini     | 400 | [{'error':{'code':400,'message':'Please pass a valid API key','status':'INVALID_ARGUMENT'}}] | set OPENAI_API_KEY
          DashScope  | 400 | {'error':{'message':'Access denied','type':'Arrearage','code':'Arrearage'}} | add credit
          DashScope  | 400 | {'error':{'message':'Input data may contain inappropriate content.','code':'data_inspection_failed'}} | content filter
          DashScope  | 400 | {'error':{'message':'parameter.enable_thinking must be set to false for non-streaming calls'}} | Add it to cukesight.model.body
          Volcengine | 400 | {'error':{'message':'No','code':'InputImageSensitiveContentDetected'}} | content filter
          Ollama     | 404 | {'error':{'message':'model llama3.2-vision not found','type':'not_found_error'}} | check the name
          """)
  void anErrorThatNoRetryMendsGetsItsOwnAdvice(
      String provider, int status, String body, String advice) {
    try (Endpoint endpoint = new Endpoint(request -> Endpoint.json(status, body))) {
      assertThat(replyOrMessage(model(endpoint.url()))).as(provider).contains(advice);
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  private boolean isBefore(int second) {
    return time.now().isBefore(Instant.ofEpochSecond(second));
  }

  private static Site.Reply fromOpenRouter(int status, String provider, String raw) {
    ObjectNode error = Endpoint.JSON.createObjectNode();
    error.put("message", "Provider returned error").put("code", status);
    error.putObject("metadata").put("raw", raw).put("provider_name", provider);
    JsonNode body = Endpoint.JSON.createObjectNode().set("error", error);
    return new Site.Reply(status, "application/json", body.toString());
  }

  private static Site.Reply geminiQuota(String period, String delay) {
    return Endpoint.json(
        429,
        """
        [{'error':{'code':429,'status':'RESOURCE_EXHAUSTED',
          'message':'You exceeded your current quota, please check your plan and billing details.',
          'details':[
            {'@type':'type.googleapis.com/google.rpc.QuotaFailure',
             'violations':[{'quotaId':'GenerateRequests%sPerProjectPerModel-FreeTier'}]},
            {'@type':'type.googleapis.com/google.rpc.RetryInfo','retryDelay':'%s'}]}}]"""
            .formatted(period, delay));
  }

  private Model model(String url, String... lines) {
    Settings settings = ModelFixtures.settings(url, lines);
    return new ModelPool(settings, Map.of(), OpenAiClient::new, time)
        .unmetered(settings.model().orElseThrow());
  }
}

package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.PROMPT;
import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.support.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpendingTest {
  private final List<ModelPool> pools = new ArrayList<>();
  private final List<Attachment.Note> notes = new CopyOnWriteArrayList<>();

  @AfterEach
  void close() {
    pools.forEach(ModelPool::close);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "length", "content_filter"})
  void eachCallIsNotedAndCountedHoweverItEnds(String finishReason) {
    try (Endpoint endpoint = billing(finishReason)) {
      ModelPool run = run(endpoint, "model.price=2.50/10");
      replyOrMessage(model(run));

      assertThat(notes).map(Attachment.Note::title).containsExactly("Model call");
      assertThat(notes.get(0).text()).matches("m: 1200 tokens in, 80 out, cost 0.0038, \\d+ ms");
      assertThat(run.usage().calls()).isEqualTo(1);
      assertThat(run.usage().tokensAndCost()).isEqualTo("1200 tokens in, 80 out, cost 0.0038");
    }
  }

  @Test
  void estimatesWhatTheEndpointDoesNotCount() {
    try (Endpoint endpoint = Endpoint.saying("12345678")) {
      model(run(endpoint)).ask(PROMPT);

      assertThat(notes.get(0).text())
          .matches("m: 1\\d\\d tokens in, 2 out \\(estimated\\), \\d+ ms");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1024, 1024, false, 765",
    "2048, 4096, false, 1105",
    "1280, 720, false, 1105",
    "390, 844, false, 425",
    "1280, 720, true, 85"
  })
  void estimatesAPictureByItsTiles(int width, int height, boolean rough, long tokens) {
    Prompt without = new Prompt("", List.of(), PROMPT.schema());
    Prompt with =
        new Prompt(
            "",
            List.of(new Prompt.Image(ModelFixtures.picture(width, height), rough)),
            without.schema());

    assertThat(TokenEstimator.of(with, Set.of()) - TokenEstimator.of(without, Set.of()))
        .isEqualTo(tokens);
  }

  @Test
  void estimatesMoreForChinese() {
    assertThat(TokenEstimator.of("Pay!")).isEqualTo(1);
    assertThat(TokenEstimator.of("立即支付")).isEqualTo(4);
  }

  @Test
  void aCallWithARetryIsOneCall() {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                request.body().has("temperature")
                    ? Endpoint.error(400, "temperature")
                    : Endpoint.billed(Endpoint.completion("Hi", "stop"), 5, 1))) {
      ModelPool run = run(endpoint, "model.budget.calls=1");

      assertThat(model(run).ask(PROMPT)).isEqualTo("Hi");
      assertThat(notes).hasSize(1);
      assertThat(run.usage().calls()).isEqualTo(1);
      assertThat(run.usage().tokensAndCost()).isEqualTo("5 tokens in, 1 out");
    }
  }

  @ParameterizedTest
  @CsvSource({"calls, 2, 2", "tokens, 2000, 2560", "cost, 0.005, 0.0076"})
  void oneBudgetHoldsForAllModels(String limit, String most, String used) {
    try (Endpoint endpoint = billing("stop")) {
      String setting = "model.budget." + limit;
      ModelPool run =
          run(
              endpoint,
              setting + "=" + most,
              "model.price=2.50/10",
              "model.stronger=big",
              "model.stronger.price=2.50/10");
      model(run).ask(PROMPT);
      scenario(run).stronger().orElseThrow().ask(PROMPT);

      assertThat(replyOrMessage(model(run)))
          .contains(
              "Undecided: The model \"m\" was not asked",
              "cukesight." + setting + " is " + most + ", and the run has used " + used,
              "raise cukesight." + setting);
      assertThat(endpoint.requests).hasSize(2);
      assertThat(notes).hasSize(2);
    }
  }

  @ParameterizedTest
  @CsvSource({"calls, 8", "tokens, 1"})
  void aCallInFlightCountsAgainstTheNext(String limit, int concurrency)
      throws InterruptedException {
    CountDownLatch arrived = new CountDownLatch(1);
    CountDownLatch released = new CountDownLatch(1);
    try (Endpoint endpoint =
        new Endpoint(
            request -> {
              arrived.countDown();
              released.await();
              return Endpoint.completion("Hi", "stop");
            })) {
      ModelPool run =
          run(endpoint, "model.budget." + limit + "=1", "model.concurrency=" + concurrency);
      CompletableFuture<String> first = ModelFixtures.started(model(run));
      assertThat(arrived.await(60, TimeUnit.SECONDS)).isTrue();
      CompletableFuture<String> second = ModelFixtures.queued(model(run));
      released.countDown();

      assertThat(first.join()).isEqualTo("Hi");
      assertThat(second.join()).contains("cukesight.model.budget." + limit);
      assertThat(endpoint.requests).hasSize(1);
    }
  }

  @Test
  void aPartOfTheCostIsNotGivenAsTheWhole() {
    try (Endpoint endpoint = billing("stop")) {
      ModelPool run = run(endpoint, "model.price=1/1", "model.stronger=big");
      scenario(run).stronger().orElseThrow().ask(PROMPT);
      model(run).ask(PROMPT);

      assertThat(run.usage().tokensAndCost()).isEqualTo("2400 tokens in, 160 out");
    }
  }

  private static Endpoint billing(String finishReason) {
    return new Endpoint(
        request -> Endpoint.billed(Endpoint.completion("Hi", finishReason), 1200, 80));
  }

  private ModelPool run(Endpoint endpoint, String... lines) {
    ModelPool pool = ModelFixtures.pool(ModelFixtures.settings(endpoint.url(), lines), Map.of());
    pools.add(pool);
    return pool;
  }

  private ScenarioModels scenario(ModelPool run) {
    return run.forScenario(Set.of(), attachment -> notes.add((Attachment.Note) attachment));
  }

  private Model model(ModelPool run) {
    return scenario(run).model().orElseThrow();
  }
}

package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.PROMPT;
import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.model.openai.OpenAiClient;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedEndpointTest {
  private static final Site.Reply HI = Endpoint.completion("Hi", "stop");
  private static final Site.Reply SLOW_DOWN = Endpoint.error(429, "Slow down");

  private final FakeRetryClock time = new FakeRetryClock();
  private final ModelPool models =
      new ModelPool(
          ModelFixtures.settings("http://localhost"),
          Map.of("OPENAI_API_KEY", "sk-usual-key", "OTHER", "sk-other-key"),
          OpenAiClient::new,
          time);
  private final AtomicInteger calls = new AtomicInteger();

  @AfterEach
  void close() {
    models.close();
  }

  @ParameterizedTest
  @CsvSource({
    "Retry-After, 70, 70000",
    "Retry-After, 120, 120000",
    "retry-after-ms, 20500.2, 20501",
    "Retry-After, soon, 500",
    "Retry-After, -1, 500"
  })
  void waitsAsLongAsItIsAsked(String header, String value, long millis) {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                calls.incrementAndGet() == 1 ? request.replyWith(header, value, SLOW_DOWN) : HI)) {
      assertThat(model(endpoint).ask(PROMPT)).isEqualTo("Hi");
      assertThat(time.sleeps).containsExactly(Duration.ofMillis(millis));
    }
  }

  @Test
  void aPauseHoldsForEveryModelAtTheEndpoint() {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                calls.incrementAndGet() <= 4
                    ? request.replyWith("Retry-After", "30", SLOW_DOWN)
                    : HI)) {
      assertThat(replyOrMessage(model(endpoint)))
          .contains("after 4 attempts, HTTP 429: Slow down", "cukesight.model.concurrency");
      assertThat(time.sleeps).hasSize(3);

      assertThat(ModelFixtures.started(model(endpoint, "model=other")).join()).isEqualTo("Hi");
      assertThat(time.sleeps).hasSize(4).containsOnly(Duration.ofSeconds(30));
    }
  }

  @Test
  void aPauseBeyondTheLimitIsRefusedUntilItIsWithinIt() {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                calls.incrementAndGet() == 1
                    ? request.replyWith("Retry-After", "3600", SLOW_DOWN)
                    : HI)) {
      for (int call = 0; call < 2; call++) {
        assertThat(replyOrMessage(model(endpoint)))
            .contains(
                "asks for a pause of 3600 s, and Cukesight waits at most 120 s",
                "run again after that");
      }
      assertThat(time.sleeps).isEmpty();
      assertThat(endpoint.requests).hasSize(1);

      time.sleep(Duration.ofSeconds(3590));
      assertThat(model(endpoint).ask(PROMPT)).isEqualTo("Hi");
      assertThat(time.sleeps).endsWith(Duration.ofSeconds(10));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "429 | {'error':{'message':'See platform.openai.com','code':'insufficient_quota'}} | quota is used up",
        "402 | Pay up | add credit",
        "401 | {'error':'Who?'} | set OPENAI_API_KEY",
        "403 | {'error':'Not you'} | set OPENAI_API_KEY",
        "400 | [{'error':{'message':'API key not valid.'}}] | set OPENAI_API_KEY"
      })
  void aLastingFaultIsMetOnce(int status, String body, String message) {
    try (Endpoint endpoint =
        new Endpoint(
            request ->
                request.authorization().contains("other") ? HI : Endpoint.json(status, body))) {
      assertThat(replyOrMessage(model(endpoint)))
          .contains(message)
          .isEqualTo(replyOrMessage(model(endpoint)));
      assertThat(endpoint.requests).hasSize(1);

      Settings withAnotherKey =
          ModelFixtures.settings(endpoint.url(), "model.stronger=big", "model.stronger.key=OTHER");
      assertThat(models.unmetered(withAnotherKey.strongerModel().orElseThrow()).ask(PROMPT))
          .isEqualTo("Hi");
    }
  }

  @Test
  void anEndpointGetsOnlySoManyCallsAtOnce() throws InterruptedException {
    CountDownLatch arrived = new CountDownLatch(2);
    CountDownLatch released = new CountDownLatch(1);
    try (Endpoint endpoint =
            new Endpoint(
                request -> {
                  arrived.countDown();
                  released.await();
                  return HI;
                });
        Endpoint elsewhere = Endpoint.saying("Hi")) {
      Model model = model(endpoint, "model.concurrency=2");
      List<CompletableFuture<String>> replies =
          new ArrayList<>(List.of(ModelFixtures.started(model), ModelFixtures.started(model)));
      assertThat(arrived.await(60, TimeUnit.SECONDS)).isTrue();
      replies.add(ModelFixtures.queued(model(endpoint, "model.concurrency=2", "model=other")));

      assertThat(model(elsewhere).ask(PROMPT)).isEqualTo("Hi");
      assertThat(endpoint.requests).hasSize(2);
      released.countDown();
      assertThat(replies).map(CompletableFuture::join).containsOnly("Hi");
    }
  }

  private Model model(Endpoint endpoint, String... lines) {
    return models.unmetered(ModelFixtures.settings(endpoint.url(), lines).model().orElseThrow());
  }
}

package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.openai.core.http.HttpRequest;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.CallMeter;
import dev.cukesight.model.MeterableModel;
import dev.cukesight.model.Prompt;
import dev.cukesight.settings.ModelSettings;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** A model behind any endpoint that speaks OpenAI's chat completions. */
@API(status = INTERNAL)
public final class OpenAiModel implements MeterableModel, AutoCloseable {
  private static final int ATTEMPTS = 3;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final int LONGEST_QUOTE = 400;

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final EndpointRateLimiter rateLimiter;
  private final RetryClock clock;
  private final ChatHttpTransport transport;
  private final ResponseReader responseReader;
  private final Set<OptionalParameter> rejected = ConcurrentHashMap.newKeySet();
  private volatile Optional<Problem> forbidden = Optional.empty();

  /** A model that has its endpoint to itself. The key may be empty, as local servers need none. */
  OpenAiModel(ModelSettings settings, String key) {
    this(
        settings,
        key,
        new EndpointRateLimiter(settings.concurrency(), RetryClock.REAL),
        RetryClock.REAL);
  }

  OpenAiModel(
      ModelSettings settings, String key, EndpointRateLimiter rateLimiter, RetryClock clock) {
    this.settings = settings;
    this.credentials = new EndpointCredentials(settings, key);
    this.rateLimiter = rateLimiter;
    this.clock = clock;
    this.transport = new ChatHttpTransport(settings, credentials);
    this.responseReader = new ResponseReader(settings, credentials);
  }

  /** It sends nothing. */
  void warmUp() {
    if (!settings.offline() && credentials.configurationFault().isEmpty()) {
      transport.warmUp();
    }
  }

  @Override
  public String name() {
    return settings.name();
  }

  @Override
  public String ask(Prompt prompt, CallMeter meter) {
    if (settings.offline()) {
      throw noAnswer(
          "cukesight.cache.mode is offline, and no answer is stored",
          "set cukesight.cache.mode=read-write.");
    }
    credentials
        .configurationFault()
        .ifPresent(
            flaw -> {
              throw noAnswer(flaw.seen(), flaw.advice());
            });
    try {
      refuseIfHopeless(meter);
      // The turn is kept through retries, so that a waiting call learns of a fault before it sends.
      rateLimiter.enter();
      try {
        return converse(prompt, meter);
      } finally {
        rateLimiter.leave();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw noAnswer("the run was interrupted", "run the scenario again.");
    }
  }

  private String converse(Prompt prompt, CallMeter meter) throws InterruptedException {
    Set<OptionalParameter> omitted = EnumSet.noneOf(OptionalParameter.class);
    for (int attempt = 1; ; ) {
      omitted.addAll(rejected);
      HttpOutcome response = send(prompt, omitted, meter);
      AttemptResult result = responseReader.read(response, omitted);
      if (result instanceof AttemptResult.Answered answer) {
        // Only now is it plain that these were to blame, and not just named in some other error.
        rejected.addAll(omitted);
        return answer.text();
      } else if (result instanceof AttemptResult.Rejected rejection) {
        omitted.add(rejection.extra());
      } else {
        recover((AttemptResult.Fault) result, response, attempt++);
      }
    }
  }

  private HttpOutcome send(Prompt prompt, Set<OptionalParameter> omitted, CallMeter meter)
      throws InterruptedException {
    HttpRequest request =
        transport.prepare(ChatRequestBuilder.of(settings.name(), prompt, omitted));
    refuseIfHopeless(meter);
    for (Optional<Duration> left = rateLimiter.pauseLeft();
        left.isPresent();
        left = rateLimiter.pauseLeft()) {
      refuseALongPause(left.get(), "");
      clock.sleep(left.get());
      refuseIfHopeless(meter);
    }
    meter.admit();
    long start = System.nanoTime();
    HttpOutcome response = transport.send(request);
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    meter.record(BilledTokenCounter.of(response, prompt, omitted), taken);
    return response;
  }

  /** Returns when another attempt may follow. */
  private void recover(AttemptResult.Fault fault, HttpOutcome response, int attempt)
      throws InterruptedException {
    String seen = quoted(fault.seen());
    if (fault.scope() != AttemptResult.FaultScope.REQUEST
        && fault.scope() != AttemptResult.FaultScope.MOMENT) {
      StepUndecided end = noAnswer(seen, fault.advice());
      if (fault.scope() == AttemptResult.FaultScope.KEY) {
        rateLimiter.closeTo(credentials, end.problem());
      } else if (fault.scope() == AttemptResult.FaultScope.MODEL) {
        forbidden = Optional.of(end.problem());
      }
      throw end;
    }
    Optional<Duration> asked =
        response instanceof HttpOutcome.Received received
            ? RetryAfterHeader.in(received.headers(), clock.now())
            : Optional.empty();
    Duration pause = asked.orElse(FIRST_PAUSE.multipliedBy(attempt));
    boolean forAll = asked.isPresent() || fault.scope() == AttemptResult.FaultScope.MOMENT;
    if (forAll) {
      rateLimiter.pauseFor(pause);
      refuseALongPause(pause, "\n" + seen);
    }
    if (attempt == ATTEMPTS) {
      throw noAnswer("after " + ATTEMPTS + " attempts, " + seen, fault.advice());
    }
    if (!forAll) {
      clock.sleep(pause);
    }
  }

  private void refuseIfHopeless(CallMeter meter) {
    forbidden
        .or(() -> rateLimiter.whyClosedTo(credentials))
        .ifPresent(
            problem -> {
              throw new StepUndecided(problem);
            });
    meter.check();
  }

  private void refuseALongPause(Duration pause, String more) {
    if (pause.compareTo(EndpointRateLimiter.LONGEST_PAUSE) > 0) {
      throw noAnswer(
          "the endpoint asks for a pause of %s, and Cukesight waits at most %s%s"
              .formatted(
                  RetryClock.inSeconds(pause),
                  RetryClock.inSeconds(EndpointRateLimiter.LONGEST_PAUSE),
                  more),
          "run again after that, or raise the account's rate limit.");
    }
  }

  /** Hides before it shortens, which could leave half of a key. */
  private String quoted(String fromTheEndpoint) {
    return StringUtils.abbreviate(
        StringUtils.normalizeSpace(credentials.redact(fromTheEndpoint)), "…", LONGEST_QUOTE);
  }

  private StepUndecided noAnswer(String seen, String advice) {
    return new StepUndecided(
        "The model \"%s\" at %s gave no answer.".formatted(settings.name(), settings.url()),
        seen,
        advice);
  }

  @Override
  public void close() {
    transport.close();
  }
}

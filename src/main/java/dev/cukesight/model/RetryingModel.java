package dev.cukesight.model;

import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.AttemptResult.FaultScope;
import dev.cukesight.settings.ModelSettings;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;

/** Makes one call out of a client's requests: it waits for a turn, retries, and honours pauses. */
final class RetryingModel {
  private static final Duration LONGEST_PAUSE = Duration.ofMinutes(2);
  private static final int LONGEST_QUOTE = 400;

  private final ModelSettings settings;
  private final EndpointCredentials credentials;
  private final ModelClient client;
  private final EndpointRateLimiter rateLimiter;
  private final Backoff backoff;

  private final Set<OptionalParameter> rejected = ConcurrentHashMap.newKeySet();
  private volatile Optional<Problem> forbidden = Optional.empty();

  RetryingModel(
      ModelSettings settings,
      Map<String, String> environment,
      ModelClient.Factory adapter,
      EndpointRateLimiter rateLimiter) {
    this.settings = settings;
    this.credentials = new EndpointCredentials(settings, environment);
    this.client = adapter.open(settings, credentials, new EnvironmentProxy(environment));
    this.backoff = new Backoff(rateLimiter.clock);
    this.rateLimiter = rateLimiter;
  }

  void warmUp() {
    if (!settings.offline() && credentials.configurationFault().isEmpty()) {
      client.warmUp();
    }
  }

  /** What the endpoint has refused so far, and is no longer sent. */
  Set<OptionalParameter> rejected() {
    return Set.copyOf(rejected);
  }

  void close() {
    client.close();
  }

  /**
   * The model for one scenario: each call is held against the budget, and noted on the running
   * step.
   */
  Model metered(BudgetTracker budget, AttachmentSink evidence) {
    return new Model() {
      @Override
      public String name() {
        return settings.name();
      }

      @Override
      public String ask(Prompt prompt) {
        BudgetTracker.Call call = budget.new Call(settings);
        try {
          return askInTurn(prompt, call);
        } finally {
          call.usage()
              .ifPresent(
                  usage -> evidence.note(ModelCallNote.TITLE, ModelCallNote.of(name(), usage)));
        }
      }
    };
  }

  private String askInTurn(Prompt prompt, BudgetTracker.Call call) {
    if (settings.offline()) {
      throw noAnswer(
          "cukesight.cache.mode is offline, and no answer is stored",
          "set cukesight.cache.mode=read-write.");
    }
    Optional<Fault> misconfigured = credentials.configurationFault();
    if (misconfigured.isPresent()) {
      throw noAnswer(misconfigured.get().seen(), misconfigured.get().advice());
    }
    try {
      refuseIfHopeless(call);
      // The turn is kept through retries, so that a waiting call learns of a fault before it sends.
      rateLimiter.turns.acquire();
      try {
        return sendUntilAnswered(prompt, call);
      } finally {
        rateLimiter.turns.release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw noAnswer("the run was interrupted", "run the scenario again.");
    }
  }

  private String sendUntilAnswered(Prompt prompt, BudgetTracker.Call call)
      throws InterruptedException {
    Set<OptionalParameter> omitted = EnumSet.noneOf(OptionalParameter.class);
    Backoff.Attempts attempts = backoff.new Attempts();
    while (true) {
      omitted.addAll(rejected);
      waitOutPause(call);
      call.admitRequest();
      ModelClient.Attempt attempt = client.send(prompt, omitted);
      call.record(attempt);
      backoff.note(attempt.result());
      if (attempt.result() instanceof AttemptResult.Answered answer) {
        // Only an answer proves that these were to blame, and not just named in some other error.
        rejected.addAll(omitted);
        return answer.text();
      } else if (attempt.result() instanceof AttemptResult.Rejected rejection) {
        omitted.add(rejection.parameter());
      } else {
        recover((Fault) attempt.result(), attempt.retryAfter(), attempts);
      }
    }
  }

  private void waitOutPause(BudgetTracker.Call call) throws InterruptedException {
    refuseIfHopeless(call);
    Optional<Duration> left = rateLimiter.pauseLeft();
    if (left.isPresent()) {
      refuseLongPause(left.get(), "");
      rateLimiter.clock.sleep(left.get());
      waitOutPause(call);
    }
  }

  /** Returns when another attempt may follow, and throws otherwise. */
  private void recover(Fault fault, Optional<Duration> retryAfter, Backoff.Attempts attempts)
      throws InterruptedException {
    // Redacted before it is shortened, which could leave half of a key.
    String seen =
        StringUtils.abbreviate(
            StringUtils.normalizeSpace(credentials.redact(fault.seen())), "…", LONGEST_QUOTE);
    if (fault.scope() != FaultScope.REQUEST && !fault.isBusy()) {
      throw remembered(fault.scope(), noAnswer(seen, fault.advice()));
    }
    Duration pause = attempts.pauseAfter(fault, retryAfter);
    if (retryAfter.isPresent()) {
      rateLimiter.pauseFor(retryAfter.get());
      refuseLongPause(retryAfter.get(), "\n" + seen);
    }
    if (attempts.areUsedUp()) {
      boolean isSpent = fault.scope() == FaultScope.QUOTA && backoff.staysBusy();
      throw remembered(
          isSpent ? FaultScope.KEY : FaultScope.CALL,
          noAnswer("after " + attempts.count() + " attempts, " + seen, fault.advice()));
    }
    if (fault.isBusy()) {
      rateLimiter.pauseFor(pause);
    } else {
      rateLimiter.clock.sleep(pause);
    }
  }

  private StepUndecided remembered(FaultScope scope, StepUndecided end) {
    if (scope == FaultScope.KEY) {
      rateLimiter.refusalByHeaders.putIfAbsent(credentials.headers(), end.problem());
    } else if (scope == FaultScope.MODEL) {
      forbidden = Optional.of(end.problem());
    }
    return end;
  }

  private void refuseIfHopeless(BudgetTracker.Call call) {
    Problem lasting = forbidden.orElse(rateLimiter.refusalByHeaders.get(credentials.headers()));
    if (lasting != null) {
      throw new StepUndecided(lasting);
    }
    call.checkBudget();
  }

  private void refuseLongPause(Duration pause, String more) {
    if (pause.compareTo(LONGEST_PAUSE) > 0) {
      throw noAnswer(
          "the endpoint asks for a pause of %s, and Cukesight waits at most %s%s"
              .formatted(RetryClock.inSeconds(pause), RetryClock.inSeconds(LONGEST_PAUSE), more),
          "run again after that, or raise the account's rate limit.");
    }
  }

  private StepUndecided noAnswer(String seen, String advice) {
    return new StepUndecided(
        "The model \"%s\" at %s gave no answer.".formatted(settings.name(), settings.url()),
        seen,
        advice);
  }
}

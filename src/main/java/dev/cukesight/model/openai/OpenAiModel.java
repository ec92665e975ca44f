package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.openai.core.http.HttpRequest;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Billable;
import dev.cukesight.model.Meter;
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
public final class OpenAiModel implements Billable, AutoCloseable {
  private static final int ATTEMPTS = 3;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);
  private static final int LONGEST_QUOTE = 400;

  private final ModelSettings settings;
  private final Credentials credentials;
  private final Gate gate;
  private final Time time;
  private final Transport transport;
  private final Replies replies;
  private final Set<Extra> rejected = ConcurrentHashMap.newKeySet();
  private volatile Optional<Problem> forbidden = Optional.empty();

  /** A model that has its endpoint to itself. The key may be empty, as local servers need none. */
  OpenAiModel(ModelSettings settings, String key) {
    this(settings, key, new Gate(settings.concurrency(), Time.REAL), Time.REAL);
  }

  OpenAiModel(ModelSettings settings, String key, Gate gate, Time time) {
    this.settings = settings;
    this.credentials = new Credentials(settings, key);
    this.gate = gate;
    this.time = time;
    this.transport = new Transport(settings, credentials);
    this.replies = new Replies(settings, credentials);
  }

  /** It sends nothing. */
  void warmUp() {
    if (!settings.offline() && credentials.flaw().isEmpty()) {
      transport.warmUp();
    }
  }

  @Override
  public String name() {
    return settings.name();
  }

  @Override
  public String ask(Prompt prompt, Meter meter) {
    if (settings.offline()) {
      throw noAnswer(
          "cukesight.cache.mode is offline, and no answer is stored",
          "set cukesight.cache.mode=read-write.");
    }
    credentials
        .flaw()
        .ifPresent(
            flaw -> {
              throw noAnswer(flaw.seen(), flaw.advice());
            });
    try {
      refuseIfHopeless(meter);
      // The turn is kept through retries, so that a waiting call learns of a fault before it sends.
      gate.enter();
      try {
        return converse(prompt, meter);
      } finally {
        gate.leave();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw noAnswer("the run was interrupted", "run the scenario again.");
    }
  }

  private String converse(Prompt prompt, Meter meter) throws InterruptedException {
    Set<Extra> omitted = EnumSet.noneOf(Extra.class);
    for (int attempt = 1; ; ) {
      omitted.addAll(rejected);
      Response response = send(prompt, omitted, meter);
      Result result = replies.read(response, omitted);
      if (result instanceof Result.Answer answer) {
        // Only now is it plain that these were to blame, and not just named in some other error.
        rejected.addAll(omitted);
        return answer.text();
      } else if (result instanceof Result.Rejected rejection) {
        omitted.add(rejection.extra());
      } else {
        recover((Result.Fault) result, response, attempt++);
      }
    }
  }

  private Response send(Prompt prompt, Set<Extra> omitted, Meter meter)
      throws InterruptedException {
    HttpRequest request = transport.prepare(Requests.of(settings.name(), prompt, omitted));
    refuseIfHopeless(meter);
    for (Optional<Duration> left = gate.pauseLeft(); left.isPresent(); left = gate.pauseLeft()) {
      refuseALongPause(left.get(), "");
      time.sleep(left.get());
      refuseIfHopeless(meter);
    }
    meter.admit();
    long start = System.nanoTime();
    Response response = transport.send(request);
    Duration taken = Duration.ofNanos(System.nanoTime() - start);
    meter.record(Billing.of(response, prompt, omitted), taken);
    return response;
  }

  /** Returns when another attempt may follow. */
  private void recover(Result.Fault fault, Response response, int attempt)
      throws InterruptedException {
    String seen = quoted(fault.seen());
    if (fault.reach() != Result.Reach.REQUEST && fault.reach() != Result.Reach.MOMENT) {
      StepUndecided end = noAnswer(seen, fault.advice());
      if (fault.reach() == Result.Reach.KEY) {
        gate.closeTo(credentials, end.problem());
      } else if (fault.reach() == Result.Reach.MODEL) {
        forbidden = Optional.of(end.problem());
      }
      throw end;
    }
    Optional<Duration> asked =
        response instanceof Response.Received received
            ? RetryAfter.in(received.headers(), time.now())
            : Optional.empty();
    Duration pause = asked.orElse(FIRST_PAUSE.multipliedBy(attempt));
    boolean forAll = asked.isPresent() || fault.reach() == Result.Reach.MOMENT;
    if (forAll) {
      gate.pauseFor(pause);
      refuseALongPause(pause, "\n" + seen);
    }
    if (attempt == ATTEMPTS) {
      throw noAnswer("after " + ATTEMPTS + " attempts, " + seen, fault.advice());
    }
    if (!forAll) {
      time.sleep(pause);
    }
  }

  private void refuseIfHopeless(Meter meter) {
    forbidden
        .or(() -> gate.whyClosedTo(credentials))
        .ifPresent(
            problem -> {
              throw new StepUndecided(problem);
            });
    meter.check();
  }

  private void refuseALongPause(Duration pause, String more) {
    if (pause.compareTo(Gate.LONGEST_PAUSE) > 0) {
      throw noAnswer(
          "the endpoint asks for a pause of %s, and Cukesight waits at most %s%s"
              .formatted(Time.inSeconds(pause), Time.inSeconds(Gate.LONGEST_PAUSE), more),
          "run again after that, or raise the account's rate limit.");
    }
  }

  /** Hides before it shortens, which could leave half of a key. */
  private String quoted(String fromTheEndpoint) {
    return StringUtils.abbreviate(
        StringUtils.normalizeSpace(credentials.hideIn(fromTheEndpoint)), "…", LONGEST_QUOTE);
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

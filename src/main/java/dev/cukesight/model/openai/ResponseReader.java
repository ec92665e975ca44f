package dev.cukesight.model.openai;

import static dev.cukesight.model.AttemptResult.Fault.endingTheCall;

import dev.cukesight.model.AttemptResult;
import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.AttemptResult.FaultScope;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.RetryClock;
import dev.cukesight.settings.ModelSettings;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the whole answer in a response, or says why there is none. */
record ResponseReader(ModelSettings settings, EndpointCredentials credentials) {
  private static final List<Class<? extends Exception>> BEFORE_SENDING =
      List.of(
          ConnectException.class,
          UnknownHostException.class,
          NoRouteToHostException.class,
          SSLHandshakeException.class,
          SSLPeerUnverifiedException.class,
          IllegalArgumentException.class);

  AttemptResult read(ChatResponse response, Set<OptionalParameter> omitted) {
    if (!response.isOk() || response.hasError()) {
      return new ErrorResponseReader(settings, credentials, response).read(omitted);
    }
    if (response.brokeOff()) {
      return retryable("the reply broke off, or is not well-formed JSON");
    }
    if (!response.isCompletion()) {
      return endingTheCall(
          "the reply is not a chat completion, but " + response.summary(),
          "check %s: it usually ends in /v1. A proxy or a sign-in page may be in the way."
              .formatted(settings.urlSetting()));
    }
    String another = "name another model in " + settings.setting() + ".";
    if (!response.refusal().isEmpty()) {
      return endingTheCall("it refused: " + response.refusal(), "reword the step, or " + another);
    }
    return switch (response.finishReason()) {
      case "content_filter", "safety", "refusal" ->
          endingTheCall(
              "the endpoint's content filter stopped the reply",
              "reword the step, relax the filter, or " + another);
      case "length", "max_tokens", "model_length" ->
          endingTheCall(
              "the reply was cut off",
              "give the model a longer context, or ask fewer claims about one screen.");
      case "error", "abort" -> retryable("the endpoint gave up part way through the reply");
      default ->
          response.content().isBlank()
              ? endingTheCall("the reply is empty", "run the scenario again, or " + another)
              : new AttemptResult.Answered(response.content());
    };
  }

  Fault oversized(int mostMebibytes) {
    return endingTheCall(
        "the reply is larger than " + mostMebibytes + " MiB",
        "check %s, or name another model in %s."
            .formatted(settings.urlSetting(), settings.setting()));
  }

  /** The fault of a request that got no response. */
  Fault failed(Exception error) {
    if (wasNeverSent(error)) {
      return endingTheCall(
          "could not connect: " + causeOf(error),
          "start the model's server, or correct %s.".formatted(settings.urlSetting()));
    }
    if (isTimeout(error)) {
      return endingTheCall(
          "no reply within " + RetryClock.inSeconds(settings.timeout()),
          "raise cukesight.model.timeout, or check the server at %s."
              .formatted(settings.urlSetting()));
    }
    return retryable("the connection was dropped before the reply ended: " + causeOf(error));
  }

  static boolean wasNeverSent(Exception error) {
    if (isTimeout(error)) {
      return causeOf(error).toLowerCase(Locale.ROOT).contains("connect timed out");
    }
    return causeOf(error).contains("plaintext connection")
        || BEFORE_SENDING.stream().anyMatch(type -> ExceptionUtils.indexOfType(error, type) >= 0);
  }

  private static boolean isTimeout(Exception error) {
    return ExceptionUtils.indexOfType(error, InterruptedIOException.class) >= 0;
  }

  private static String causeOf(Exception error) {
    return String.valueOf(ExceptionUtils.getRootCause(error).getMessage());
  }

  private Fault retryable(String seen) {
    return new Fault(FaultScope.REQUEST, seen, ErrorResponseReader.checkTheServer(settings));
  }
}

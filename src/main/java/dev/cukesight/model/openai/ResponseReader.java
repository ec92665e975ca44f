package dev.cukesight.model.openai;

import static dev.cukesight.model.AttemptResult.Fault.endingTheCall;

import dev.cukesight.model.AttemptResult;
import dev.cukesight.model.AttemptResult.Fault;
import dev.cukesight.model.AttemptResult.FaultScope;
import dev.cukesight.model.EndpointCredentials;
import dev.cukesight.model.EnvironmentProxy;
import dev.cukesight.model.OptionalParameter;
import dev.cukesight.model.RetryClock;
import dev.cukesight.settings.ModelSettings;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.HttpUrl;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds the whole answer in a response, or says why there is none. */
record ResponseReader(
    ModelSettings settings, EndpointCredentials credentials, EnvironmentProxy proxy) {
  static final String SIGN_IN_AT_THE_PROXY =
      "give the proxy's user and password in its variable, as in HTTPS_PROXY=http://user:password@host:3128.";

  /** OkHttp's words for a proxy that opens no tunnel. */
  private static final String PROXY_WANTS_A_LOGIN = "Failed to authenticate with proxy";

  private static final String PROXY_REFUSES = "Unexpected response code for CONNECT";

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
              "give the model a longer context, or ask fewer claims about one screen. In %s, you can raise its output limit or have it think less."
                  .formatted(settings.extras().bodySetting()));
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
      return unreachable(causeOf(error));
    }
    if (isTimeout(error)) {
      return endingTheCall(
          "no reply within " + RetryClock.inSeconds(settings.timeout()),
          "raise cukesight.model.timeout, or check the server at %s. If it answers one call at a time, set cukesight.model.concurrency=1."
              .formatted(settings.urlSetting()));
    }
    return retryable("the connection was dropped before the reply ended: " + causeOf(error));
  }

  /** A server on this machine is running or not, but a network's fault may pass. */
  private Fault unreachable(String cause) {
    HttpUrl url = HttpUrl.get(settings.url().full());
    if (EnvironmentProxy.isLoopback(url)) {
      return endingTheCall(
          "could not connect: " + cause,
          "start the model's server, or correct %s.".formatted(settings.urlSetting()));
    }
    Optional<String> variable = proxy.variableFor(url);
    String seen =
        "could not connect%s: %s"
            .formatted(variable.map(" through the proxy in %s"::formatted).orElse(""), cause);
    if (cause.contains(PROXY_WANTS_A_LOGIN)) {
      return endingTheCall(seen, SIGN_IN_AT_THE_PROXY);
    }
    String advice =
        variable
            .map("check %s, or list the model's host in NO_PROXY."::formatted)
            .orElse(
                "check %s and the network. Behind a proxy, set HTTPS_PROXY."
                    .formatted(settings.urlSetting()));
    return new Fault(FaultScope.REQUEST, seen, advice);
  }

  static boolean wasNeverSent(Exception error) {
    if (isTimeout(error)) {
      return causeOf(error).toLowerCase(Locale.ROOT).contains("connect timed out");
    }
    return Stream.of("plaintext connection", PROXY_WANTS_A_LOGIN, PROXY_REFUSES)
            .anyMatch(causeOf(error)::contains)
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

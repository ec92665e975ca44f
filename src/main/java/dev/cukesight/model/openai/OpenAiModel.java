package dev.cukesight.model.openai;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.Timeout;
import com.openai.errors.OpenAIException;
import com.openai.errors.OpenAIIoException;
import com.openai.errors.OpenAIServiceException;
import com.openai.models.chat.completions.ChatCompletion;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.settings.ModelSettings;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** A model behind any endpoint that speaks OpenAI's chat completions. */
@API(status = INTERNAL)
public final class OpenAiModel implements Model, AutoCloseable {
  private static final Duration LONGEST_CONNECT = Duration.ofSeconds(3);
  private static final int ATTEMPTS = 3;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(500);

  private final ModelSettings settings;
  private final String key;
  private final Set<Extra> rejected = ConcurrentHashMap.newKeySet();
  private @Nullable OpenAIClient client;

  /** The key may be empty, as local servers need none. */
  public OpenAiModel(ModelSettings settings, String key) {
    this.settings = settings;
    this.key = key.strip();
  }

  @Override
  public String name() {
    return settings.name();
  }

  @Override
  public String ask(Prompt prompt) {
    if (settings.offline()) {
      throw noAnswer(
          "cukesight.cache.mode is offline, and no answer is stored",
          "set cukesight.cache.mode=read-write.");
    }
    if (key.isEmpty() && settings.url().equals(ModelSettings.OPENAI_URL)) {
      throw noAnswer(
          "OPENAI_API_KEY is not set",
          "set OPENAI_API_KEY, or point cukesight.model.url at an endpoint of your own.");
    }
    if (!StringUtils.isAsciiPrintable(key)) {
      throw noAnswer(
          "OPENAI_API_KEY holds a character that no key has, such as a curly quote",
          "copy the key again.");
    }
    try {
      return contentOf(complete(prompt));
    } catch (OpenAIServiceException e) {
      throw noAnswer("HTTP " + e.getMessage(), adviceFor(e.statusCode()));
    } catch (OpenAIIoException e) {
      Throwable cause = ExceptionUtils.getRootCause(e);
      boolean slow =
          ExceptionUtils.indexOfType(e, InterruptedIOException.class) >= 0
              && !String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("connect");
      throw slow
          ? noAnswer(
              "no reply within " + settings.timeout().toMillis() / 1000.0 + " s",
              "raise cukesight.model.timeout, or check the server at cukesight.model.url.")
          : noAnswer(
              "could not connect: " + cause.getMessage(),
              "start the model's server, or correct cukesight.model.url.");
    } catch (OpenAIException e) {
      throw noAnswer(
          "the reply is not a chat completion",
          "check cukesight.model.url: it usually ends in /v1.");
    }
  }

  /** Retries here, not in the client, which would also wait out a timeout three times. */
  private ChatCompletion complete(Prompt prompt) {
    for (int attempt = 1; ; ) {
      Set<Extra> omitted = Set.copyOf(rejected);
      try {
        return client().chat().completions().create(Requests.of(settings.name(), prompt, omitted));
      } catch (OpenAIServiceException e) {
        Optional<Extra> culprit =
            Stream.of(Extra.values())
                .filter(
                    extra ->
                        !omitted.contains(extra) && extra.isNamedIn(String.valueOf(e.getMessage())))
                .findFirst();
        if (culprit.isPresent() && (e.statusCode() == 400 || e.statusCode() == 422)) {
          rejected.add(culprit.get());
        } else if ((e.statusCode() == 429 || e.statusCode() >= 500) && attempt < ATTEMPTS) {
          org.apache.commons.lang3.ThreadUtils.sleepQuietly(FIRST_PAUSE.multipliedBy(attempt++));
        } else {
          throw e;
        }
      }
    }
  }

  private String contentOf(ChatCompletion completion) {
    if (completion.choices().isEmpty()) {
      throw noAnswer("the reply is empty", "run the scenario again, or name another model.");
    }
    ChatCompletion.Choice choice = completion.choices().get(0);
    if (choice
        ._finishReason()
        .asKnown()
        .filter(ChatCompletion.Choice.FinishReason.LENGTH::equals)
        .isPresent()) {
      throw noAnswer(
          "the reply was cut off",
          "give the model a longer context, or ask fewer claims about one screen.");
    }
    return choice
        .message()
        .content()
        .filter(content -> !content.isBlank())
        .orElseThrow(
            () ->
                noAnswer(
                    choice
                        .message()
                        .refusal()
                        .map(why -> "it refused: " + why)
                        .orElse("the reply is empty"),
                    "reword the step, or name another model."));
  }

  private static String adviceFor(int status) {
    return switch (status) {
      case 401, 403 -> "set OPENAI_API_KEY to a key that this endpoint accepts.";
      case 404 ->
          "check the name in cukesight.model, and cukesight.model.url: it usually ends in /v1.";
      case 429 -> "check the account's quota, or lower cukesight.threads.";
      default ->
          status >= 500
              ? "check the server at cukesight.model.url, and run again."
              : "check that cukesight.model names a model that takes images.";
    };
  }

  private StepUndecided noAnswer(String seen, String advice) {
    return new StepUndecided(
        "The model \"%s\" at %s gave no answer.".formatted(settings.name(), settings.url()),
        StringUtils.abbreviate(key.length() < 8 ? seen : seen.replace(key, "[the key]"), "…", 400),
        advice);
  }

  private synchronized OpenAIClient client() {
    if (client == null) {
      client =
          OpenAIOkHttpClient.builder()
              .baseUrl(settings.url())
              .apiKey(key.isEmpty() ? "none" : key)
              .maxRetries(0)
              // A local server may close a connection after each reply, and a kept one then breaks
              // the next call.
              .maxIdleConnections(0)
              .keepAliveDuration(Duration.ofSeconds(1))
              .timeout(
                  Timeout.builder().connect(LONGEST_CONNECT).request(settings.timeout()).build())
              .build();
    }
    return client;
  }

  @Override
  public synchronized void close() {
    if (client != null) {
      client.close();
    }
  }
}

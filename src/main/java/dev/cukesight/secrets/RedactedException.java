package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/** Stands for an unforeseen error that told a secret, as build tools print errors whole. */
@API(status = INTERNAL)
public final class RedactedException extends RuntimeException {
  private RedactedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** The error itself if neither it nor a cause has a secret. */
  public static RuntimeException of(RuntimeException error, ScenarioSecrets secrets) {
    if (!secrets.areIn(ExceptionUtils.getStackTrace(error))) {
      return error;
    }
    return copyOf(ExceptionUtils.getThrowableList(error), secrets);
  }

  private static RedactedException copyOf(List<Throwable> chain, ScenarioSecrets secrets) {
    RedactedException copy =
        new RedactedException(
            secrets.redact(chain.get(0).toString()),
            chain.size() == 1 ? null : copyOf(chain.subList(1, chain.size()), secrets));
    copy.setStackTrace(chain.get(0).getStackTrace());
    return copy;
  }
}

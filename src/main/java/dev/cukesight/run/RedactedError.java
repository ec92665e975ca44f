package dev.cukesight.run;

import dev.cukesight.observe.Secrets;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Stands for an unforeseen error that told a secret, as build tools print errors whole. */
final class RedactedError extends RuntimeException {
  private RedactedError(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** The error itself if neither it nor a cause has a secret. */
  static RuntimeException of(RuntimeException error, Secrets secrets) {
    if (!secrets.areIn(ExceptionUtils.getStackTrace(error))) {
      return error;
    }
    return copyOf(ExceptionUtils.getThrowableList(error), secrets);
  }

  private static RedactedError copyOf(List<Throwable> chain, Secrets secrets) {
    RedactedError copy =
        new RedactedError(
            secrets.redact(chain.get(0).toString()),
            chain.size() == 1 ? null : copyOf(chain.subList(1, chain.size()), secrets));
    copy.setStackTrace(chain.get(0).getStackTrace());
    return copy;
  }
}

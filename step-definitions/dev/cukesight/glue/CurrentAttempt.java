package dev.cukesight.glue;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * The attempt that {@link RetryFilter} is running on this thread. Cucumber stands between the
 * filter and the scenario's hooks, and passes nothing from one to the other.
 */
final class CurrentAttempt implements AutoCloseable {
  private static final ThreadLocal<CurrentAttempt> ON_THIS_THREAD = new ThreadLocal<>();
  private static final AtomicBoolean HAS_WARNED = new AtomicBoolean();

  private final boolean isARetry;
  private BooleanSupplier isWorthRetrying = () -> false;

  private CurrentAttempt(boolean isARetry) {
    this.isARetry = isARetry;
  }

  static CurrentAttempt begin(boolean isARetry) {
    CurrentAttempt attempt = new CurrentAttempt(isARetry);
    ON_THIS_THREAD.set(attempt);
    return attempt;
  }

  static boolean isARetry() {
    return get().filter(attempt -> attempt.isARetry).isPresent();
  }

  /** Without this call, as for a scenario that was refused, the attempt is the last. */
  static void allowARetryIf(BooleanSupplier mayPass) {
    get().ifPresent(attempt -> attempt.isWorthRetrying = mayPass);
  }

  /** Says once that the runner is not on the JUnit Platform, where the filter would be. */
  static void warnIfRetriesAreIgnored(int retries) {
    if (retries > 0 && get().isEmpty() && !HAS_WARNED.getAndSet(true)) {
      System.err.println(
          "This runner does not use the JUnit Platform, so it ignores cukesight.retries and runs"
              + " each scenario once. To retry, run a @Suite class or cukesight run, or set"
              + " Maven's surefire.rerunFailingTestsCount.");
    }
  }

  boolean isWorthRetrying() {
    return isWorthRetrying.getAsBoolean();
  }

  @Override
  public void close() {
    ON_THIS_THREAD.remove();
  }

  private static Optional<CurrentAttempt> get() {
    return Optional.ofNullable(ON_THIS_THREAD.get());
  }
}

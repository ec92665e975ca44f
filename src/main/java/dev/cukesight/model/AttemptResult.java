package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import org.apiguardian.api.API;

/** What the response to one request means for the call. */
@API(status = INTERNAL)
public sealed interface AttemptResult {
  record Answered(String text) implements AttemptResult {}

  /** The request may succeed without this parameter. */
  record Rejected(OptionalParameter parameter) implements AttemptResult {}

  record Fault(FaultScope scope, String seen, String advice) implements AttemptResult {
    public static Fault endingTheCall(String seen, String advice) {
      return new Fault(FaultScope.CALL, seen, advice);
    }

    boolean isBusy() {
      return scope == FaultScope.BUSY || scope == FaultScope.QUOTA;
    }
  }

  /** What a fault puts an end to. */
  enum FaultScope {
    /** This request only: a retry may succeed. */
    REQUEST,
    /** Every request to the endpoint, for a while: a rate limit or an overload. */
    BUSY,
    /** The same, or the key for the rest of the run if it does not pass. */
    QUOTA,
    CALL,
    /** Every call to this model in the run. */
    MODEL,
    /** Every call to the endpoint with this key in the run. */
    KEY
  }
}

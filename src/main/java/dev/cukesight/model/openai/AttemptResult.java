package dev.cukesight.model.openai;

/** What a response means for the call. */
sealed interface AttemptResult {
  record Answered(String text) implements AttemptResult {}

  /** The request may succeed without this part. */
  record Rejected(OptionalParameter extra) implements AttemptResult {}

  record Fault(FaultScope scope, String seen, String advice) implements AttemptResult {
    static Fault of(String seen, String advice) {
      return new Fault(FaultScope.CALL, seen, advice);
    }
  }

  /** What a fault puts an end to. */
  enum FaultScope {
    /** This request only: another may succeed. */
    REQUEST,
    /** Every request to the endpoint, for a while. */
    MOMENT,
    CALL,
    /** Every call to this model in the run. */
    MODEL,
    /** Every call to the endpoint with this key in the run. */
    KEY
  }
}

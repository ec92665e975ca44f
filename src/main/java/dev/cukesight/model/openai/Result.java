package dev.cukesight.model.openai;

/** What a response means for the call. */
sealed interface Result {
  record Answer(String text) implements Result {}

  /** The request may succeed without this part. */
  record Rejected(Extra extra) implements Result {}

  record Fault(Reach reach, String seen, String advice) implements Result {
    static Fault of(String seen, String advice) {
      return new Fault(Reach.CALL, seen, advice);
    }
  }

  /** What a fault puts an end to. */
  enum Reach {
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

package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.OptionalDouble;
import org.apiguardian.api.API;

/** Tells how near two labels are in meaning. Any thread may ask. */
@FunctionalInterface
@API(status = INTERNAL)
public interface LabelSimilarity {
  /** Gives no score for any labels. */
  LabelSimilarity NONE = (one, other) -> OptionalDouble.empty();

  /**
   * A score up to 1, good for ranking and no proof: opposites such as "Allow" and "Don't allow"
   * score as high as "Sign in" and "Log in".
   *
   * @return empty for a language that the sentence model does not know, and with no model
   */
  OptionalDouble similarity(String one, String other);
}

package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import org.apiguardian.api.API;

/**
 * The model that the user has named.
 *
 * @param onlyUnmeasured ask only about the claims that measurement could not decide
 * @param controls how many certainly false claims end each call
 * @param offline no call may be made
 */
@API(status = INTERNAL)
public record ModelSettings(
    String name,
    String url,
    boolean onlyUnmeasured,
    int controls,
    Duration timeout,
    boolean offline) {
  public static final String OPENAI_URL = "https://api.openai.com/v1";

  /** The one line that every message about a missing model ends with. */
  public static final String HOW_TO_NAME_ONE =
      "set OPENAI_API_KEY and add -Dcukesight.model=gpt-4o (for another endpoint, also -Dcukesight.model.url=http://localhost:11434/v1)";
}

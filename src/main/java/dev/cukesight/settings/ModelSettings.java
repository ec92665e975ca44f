package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A model that the user has named.
 *
 * @param setting the key that names the model, such as cukesight.model.stronger; the prefix of its
 *     options
 * @param keyVariable the environment variable with the API key, if the model's own setting names
 *     one
 * @param atUsualUrl whether the model is at cukesight.model.url
 * @param onlyUnmeasured ask only about the claims that measurement could not decide
 * @param controls how many certainly false claims end each call; with 0, there is no true one
 *     either
 * @param confidence an answer with less confidence gets a second look
 * @param imageSize the longest side, in pixels, of a screenshot sent with claims
 * @param concurrency how many calls its endpoint gets at once
 * @param offline no call may be made
 */
@API(status = INTERNAL)
public record ModelSettings(
    String setting,
    String name,
    ModelAddress url,
    Optional<String> keyVariable,
    boolean atUsualUrl,
    RequestExtras extras,
    Optional<TokenPrice> price,
    boolean onlyUnmeasured,
    int controls,
    double confidence,
    int imageSize,
    int concurrency,
    Duration timeout,
    boolean offline) {
  public static final String OPENAI_URL = "https://api.openai.com/v1";

  /** The model that advice and new projects suggest. */
  public static final String SUGGESTED = "gpt-6.1-terra";

  /** The one line that every message about a missing model ends with. */
  public static final String HOW_TO_NAME_ONE =
      "set OPENAI_API_KEY and add -Dcukesight.model="
          + SUGGESTED
          + " (for another endpoint, also -Dcukesight.model.url=http://localhost:11434/v1)";

  /**
   * The variable that holds the API key. The usual key is never sent to another endpoint unasked.
   */
  public Optional<String> keySource() {
    return keyVariable.or(() -> atUsualUrl ? Optional.of("OPENAI_API_KEY") : Optional.empty());
  }

  /** The setting that the model's address comes from. */
  public String urlSetting() {
    return atUsualUrl ? SettingKey.MODEL_URL.fullName : setting + ".url";
  }
}

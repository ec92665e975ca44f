package dev.cukesight.model.onnx;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.djl.util.Utils;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Loads DJL's tokenizer with no use of the network. Left alone, DJL calls a cloud's metadata
 * address for its telemetry, and may download a native library. It does neither when offline.
 */
final class OfflineTokenizerLoader {
  private static final Map<String, String> QUIET =
      Map.ofEntries(
          Map.entry("ai.djl.offline", "true"),
          Map.entry("OPT_OUT_TRACKING", "true"),
          Map.entry("RUST_FLAVOR", "cpu"),
          Map.entry("slf4j.internal.verbosity", "ERROR"));

  private OfflineTokenizerLoader() {}

  /** The properties are put back afterwards, as a team's own glue may use DJL too. */
  static synchronized HuggingFaceTokenizer load(Path file) throws IOException {
    Map<String, Optional<String>> before = new HashMap<>();
    QUIET.forEach(
        (key, value) -> before.put(key, Optional.ofNullable(System.setProperty(key, value))));
    try {
      // The environment overrides the properties.
      if (!Utils.isOfflineMode()
          || Utils.getEnvOrSystemProperty("RUST_FLAVOR", "").startsWith("cu")) {
        throw new EmbeddingsUnavailableException(
            "DJL_OFFLINE or RUST_FLAVOR in the environment would let the tokenizer use the network; unset them");
      }
      return HuggingFaceTokenizer.newInstance(
          file, Map.of("padding", "false", "truncation", "false"));
    } finally {
      before.forEach(
          (key, value) ->
              value.ifPresentOrElse(
                  old -> System.setProperty(key, old), () -> System.clearProperty(key)));
    }
  }
}

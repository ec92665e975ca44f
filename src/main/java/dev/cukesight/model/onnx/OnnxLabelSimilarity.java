package dev.cukesight.model.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.EmbeddingSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.store.LruCache;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Compares labels by sentence embeddings, on this machine. The model is fetched and loaded when it
 * is first needed. If that fails, the console is told once and the run goes on without it.
 */
@API(status = INTERNAL)
public final class OnnxLabelSimilarity implements LabelSimilarity, AutoCloseable {

  private static final int LONGEST_LABEL = 1000;
  private static final String FIX =
      "Set cukesight.replay.embeddings to a folder with a sentence model's tokenizer.json and model.onnx, or to none. To fetch the usual model, HF_ENDPOINT names a mirror of the hub and HTTPS_PROXY a proxy.";

  private final Settings settings;
  private final HuggingFaceDownloader downloader;
  private final Consumer<String> console;
  private final LruCache<String, Optional<float[]>> vectors = new LruCache<>(4096);
  private @Nullable SentenceEncoder encoder;
  private boolean disabled;

  public OnnxLabelSimilarity(
      Settings settings, Map<String, String> environment, Consumer<String> console) {
    this(
        settings,
        new HuggingFaceDownloader(
            HuggingFaceDownloader.DEFAULT_MODEL, environment, Duration.ofSeconds(30), console),
        console);
  }

  OnnxLabelSimilarity(
      Settings settings, HuggingFaceDownloader downloader, Consumer<String> console) {
    this.settings = settings;
    this.downloader = downloader;
    this.console = console;
    this.disabled = settings.embeddings() instanceof EmbeddingSettings.None;
  }

  /** Whether comparing labels would start a download. */
  public boolean needsDownload() {
    return settings.embeddings() instanceof EmbeddingSettings.Usual && !downloader.isFetched();
  }

  @Override
  public synchronized OptionalDouble similarity(String one, String other) {
    if (disabled || !isEncodable(one) || !isEncodable(other)) {
      return OptionalDouble.empty();
    }
    try {
      Optional<float[]> first = vectors.get(one, () -> encoder().vectorOf(one));
      Optional<float[]> second = vectors.get(other, () -> encoder().vectorOf(other));
      return first.isPresent() && second.isPresent()
          ? OptionalDouble.of(Math.min(1, SentenceEncoder.product(first.get(), second.get())))
          : OptionalDouble.empty();
    } catch (EmbeddingsUnavailableException e) {
      disabled = true;
      console.accept(
          "Replay will not compare labels by their meaning: %s. %s".formatted(e.getMessage(), FIX));
      return OptionalDouble.empty();
    }
  }

  /** Half of a surrogate pair cannot be passed to the native tokenizer. */
  private static boolean isEncodable(String label) {
    return label.length() <= LONGEST_LABEL
        && Words.hasLetters(label)
        && UTF_8.newEncoder().canEncode(label);
  }

  private SentenceEncoder encoder() {
    if (encoder == null) {
      Path folder =
          settings.embeddings() instanceof EmbeddingSettings.Folder named
              ? named.path()
              : downloader.fetch(settings.cache().offline());
      encoder = SentenceEncoder.in(folder);
    }
    return encoder;
  }

  @Override
  public synchronized void close() {
    disabled = true;
    if (encoder != null) {
      encoder.close();
      encoder = null;
    }
  }
}

package dev.cukesight.model.onnx;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.cukesight.store.ClasspathResources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sentence model, which turns a label into a vector. For one thread at a time. */
final class SentenceEncoder implements AutoCloseable {
  private static final List<String> MODEL_FILES =
      List.of("model_quantized.onnx", "onnx/model_quantized.onnx", "model.onnx", "onnx/model.onnx");
  private static final Set<String> UNKNOWN_TOKENS = Set.of("[UNK]", "<unk>");
  private static final Pattern OTHER_THAN_LATIN = Pattern.compile("[\\p{L}&&\\P{IsLatin}]");
  private static final int MOST_TOKENS = 128;

  private final HuggingFaceTokenizer tokenizer;
  private final OrtSession session;

  /** An English model spells out Russian, and some Chinese, without knowing a word of either. */
  private final boolean latinOnly;

  private SentenceEncoder(HuggingFaceTokenizer tokenizer, OrtSession session) {
    this.tokenizer = tokenizer;
    this.session = session;
    String sample = ClasspathResources.text(SentenceEncoder.class, "non-latin-sample.txt");
    this.latinOnly = hasUnknown(tokenizer.encode(sample));
  }

  static SentenceEncoder in(Path folder) {
    Path words = folder.resolve("tokenizer.json");
    Optional<Path> model =
        MODEL_FILES.stream().map(folder::resolve).filter(Files::isRegularFile).findFirst();
    if (model.isEmpty() || !Files.isRegularFile(words)) {
      throw new EmbeddingsUnavailableException(
          "%s must hold tokenizer.json and one of %s"
              .formatted(folder, String.join(", ", MODEL_FILES)));
    }
    try {
      HuggingFaceTokenizer tokenizer = OfflineTokenizerLoader.load(words);
      try {
        return new SentenceEncoder(tokenizer, open(model.get()));
      } catch (OrtException | RuntimeException | LinkageError e) {
        tokenizer.close();
        throw e;
      }
    } catch (EmbeddingsUnavailableException explained) {
      throw explained;
    } catch (IOException | OrtException | RuntimeException | LinkageError e) {
      throw new EmbeddingsUnavailableException(
          "the model in %s does not load on this machine (%s)".formatted(folder, e.getMessage()),
          e);
    }
  }

  private static OrtSession open(Path model) throws OrtException {
    OrtEnvironment runtime = OrtEnvironment.getEnvironment();
    runtime.setTelemetry(false);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // Labels are short, and the browser needs the other cores.
      options.setIntraOpNumThreads(1);
      return runtime.createSession(model.toString(), options);
    }
  }

  /** A unit vector, or empty for a label of which the model cannot read every part. */
  Optional<float[]> vectorOf(String label) {
    Encoding encoding = tokenizer.encode(label);
    if (hasUnknown(encoding)
        || encoding.getIds().length > MOST_TOKENS
        || (latinOnly && OTHER_THAN_LATIN.matcher(label).find())) {
      return Optional.empty();
    }
    try (OnnxTensor ids = tensorOf(encoding.getIds());
        OnnxTensor mask = tensorOf(encoding.getAttentionMask());
        OnnxTensor types = tensorOf(encoding.getTypeIds())) {
      Map<String, OnnxTensor> inputs =
          new HashMap<>(Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types));
      inputs.keySet().retainAll(session.getInputNames());
      try (OrtSession.Result result = session.run(inputs)) {
        if (result.get(0).getValue() instanceof float[][][] batch) {
          return Optional.of(meanDirection(batch[0]));
        }
        throw new EmbeddingsUnavailableException("the model does not give a vector for each token");
      }
    } catch (OrtException e) {
      throw new EmbeddingsUnavailableException(
          "the model does not run on its tokenizer's tokens (%s)".formatted(e.getMessage()), e);
    }
  }

  private static OnnxTensor tensorOf(long[] values) throws OrtException {
    return OnnxTensor.createTensor(OrtEnvironment.getEnvironment(), new long[][] {values});
  }

  private static boolean hasUnknown(Encoding encoding) {
    return Stream.of(encoding.getTokens()).anyMatch(UNKNOWN_TOKENS::contains);
  }

  private static float[] meanDirection(float[][] tokens) {
    float[] sum = new float[tokens[0].length];
    for (float[] token : tokens) {
      for (int at = 0; at < sum.length; at++) {
        sum[at] += token[at];
      }
    }
    float length = (float) Math.sqrt(product(sum, sum));
    for (int at = 0; at < sum.length && length > 0; at++) {
      sum[at] /= length;
    }
    return sum;
  }

  static double product(float[] one, float[] other) {
    return IntStream.range(0, one.length).mapToDouble(at -> (double) one[at] * other[at]).sum();
  }

  @Override
  public void close() {
    try (tokenizer) {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }
}

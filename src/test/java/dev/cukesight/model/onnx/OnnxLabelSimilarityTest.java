package dev.cukesight.model.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.model.LabelSimilarity;
import dev.cukesight.settings.SettingsException;
import dev.cukesight.support.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real model, fetched from the hub into the user's cache folder if it is not there. */
class OnnxLabelSimilarityTest {
  @Test
  void theUsualModelRanksEnglishLabelsAndAbstainsOnOthers() {
    LabelSimilarity similarity = Rig.MEANINGS;

    assertThat(similarity.similarity("Sign in", "Log in").orElseThrow()).isBetween(.8, .9);
    assertThat(similarity.similarity("Sign in", "SIGN IN").orElseThrow()).isGreaterThan(.99);
    assertThat(similarity.similarity("Delete", "Remove").orElseThrow())
        .isGreaterThan(similarity.similarity("Delete", "Settings").orElseThrow() + .2);
    assertThat(
            List.of(
                "登录",
                "上",
                "Войти",
                "Pay 💳",
                "",
                "42",
                "Save \ud83d",
                "word ".repeat(150),
                "a".repeat(5000)))
        .allSatisfy(label -> assertThat(similarity.similarity(label, label)).isEmpty());
    assertThat(
            IntStream.range(0, 16)
                .parallel()
                .mapToDouble(at -> similarity.similarity("Item " + at, "Entry " + at).orElseThrow())
                .boxed())
        .allMatch(score -> score > .4);
    assertThat(System.getProperty("ai.djl.offline")).isNull();
  }

  @Test
  void aFolderIsReadAsItIs(@TempDir Path folder) throws Exception {
    Path usual =
        new HuggingFaceDownloader(
                HuggingFaceDownloader.DEFAULT_MODEL,
                System.getenv(),
                Duration.ofSeconds(30),
                System.err::println)
            .fetch(false);
    List<String> console = new ArrayList<>();
    Supplier<OptionalDouble> ask =
        () -> {
          try (OnnxLabelSimilarity meanings =
              new OnnxLabelSimilarity(
                  new Rig().with("replay.embeddings", folder.toString()).settings(),
                  Map.of(),
                  console::add)) {
            return meanings.similarity("Sign in", "Log in");
          }
        };

    assertThat(ask.get()).isEmpty();
    Files.copy(usual.resolve("tokenizer.json"), folder.resolve("tokenizer.json"));
    Files.writeString(folder.resolve("model.onnx"), "not a model");
    assertThat(ask.get()).isEmpty();
    Files.copy(
        usual.resolve("onnx/model_quantized.onnx"),
        folder.resolve("model.onnx"),
        StandardCopyOption.REPLACE_EXISTING);
    assertThat(ask.get()).isPresent();

    assertThat(console)
        .satisfiesExactly(
            line -> assertThat(line).contains("must hold tokenizer.json"),
            line -> assertThat(line).contains("does not load"));
  }

  @Test
  void aFolderThatIsNotThereStopsTheRun(@TempDir Path folder) {
    assertThatThrownBy(
            () -> new Rig().with("replay.embeddings", folder.resolve("typo").toString()).settings())
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining("a folder");
  }
}

package dev.cukesight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class RoutesCommandTest {
  @Test
  void listsARouteInWordsAndForgetsItAlone(@TempDir Path folder) throws Exception {
    Path recording = folder.resolve("recordings/finding_my_orders");
    FileUtils.copyDirectory(
        Path.of("src/test/resources/recordings/released/2").toFile(),
        recording.getParent().toFile());

    assertThat(Launched.cli(folder, "routes").exited(0).output())
        .contains(
            "\"finding my orders\" on iOS",
            "3. click \"Menu\": first, click \"Profile\". Decided by the built-in matcher");

    Launched.cli(folder, "routes", "Finding my orders", "--device", "ios", "--forget").exited(0);
    assertThat(recording.resolve("routes/ios.json")).doesNotExist();
    assertThat(recording.resolve("recording.json")).exists();
  }
}

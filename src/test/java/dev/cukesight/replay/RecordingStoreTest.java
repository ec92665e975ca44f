package dev.cukesight.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.RecordingStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingStoreTest {
  @TempDir Path folder;

  /**
   * The file is as version 1 was released. It never changes: a new version gets a file of its own.
   */
  @Test
  void versionOneKeepsOpening() {
    Recording recording =
        new RecordingStore(Path.of("src/test/resources/recordings")).load("Version 1").recording();

    assertThat(recording.steps())
        .hasSize(4)
        .startsWith(new Recording.Open("/"))
        .endsWith(new Recording.Ask("the screen shows:", List.of(List.of("a green toast")), ""));
    ActionStep save = (ActionStep) recording.steps().get(2);
    assertThat(save.control())
        .isEqualTo(
            new RecordedControl(
                "Save",
                "",
                "button",
                "",
                "",
                List.of("Note"),
                2,
                1,
                List.of(.1, .2, .3, .05),
                false,
                ""));
    assertThat(save.after().toasts()).containsExactly("Saved");
  }

  @Test
  void aNameNeverLeavesTheFolderOrMeetsAnother() {
    RecordingStore store = new RecordingStore(folder.resolve("recordings"));
    List<String> names =
        List.of("../../outside", "/absolute", "a b", "a_b", "a/b", "..", "购物车", "x".repeat(300));

    assertThat(names.stream().map(name -> store.save(script(name)).getParent().getParent()))
        .containsOnly(folder.resolve("recordings"));
    assertThat(names.stream().map(name -> store.load(name).name()))
        .containsExactlyElementsOf(names);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"formatVersion\": 4}|format version 4",
        "{\"formatVersion\": 1, \"name\": \"a\"}|damaged",
        "{\"formatVer|damaged",
        "[]|damaged"
      })
  void anUnreadableFileIsNamedWithTheCauseAndLeftAlone(String content, String cause)
      throws IOException {
    RecordingStore store = new RecordingStore(folder);
    Path file = Files.writeString(store.save(script("a")), content);

    assertThatThrownBy(() -> store.load("a"))
        .isInstanceOf(StepUndecided.class)
        .hasMessageContaining(cause);
    assertThat(file).hasContent(content);
  }

  @Test
  void withoutANameThereMustBeOnlyOne() {
    RecordingStore store = new RecordingStore(folder);
    store.save(script("one"));
    assertThat(store.load("").name()).isEqualTo("one");

    store.save(script("two"));
    assertThatThrownBy(() -> store.load("")).hasMessageContaining("\"one\", \"two\"");
    assertThatThrownBy(() -> store.load("three"))
        .hasMessageContaining("There is no recording \"three\"");
  }

  private static RecordingBundle script(String name) {
    return new RecordingBundle(
        new Recording(name, "Android", true, "", List.of(new Recording.Open("/"))),
        file -> Optional.empty());
  }
}

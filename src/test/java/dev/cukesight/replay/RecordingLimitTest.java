package dev.cukesight.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.format.RecordingStore;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingLimitTest {
  @Test
  void theLongestRecordingIsStoredAndOneStepMoreIsRefused(@TempDir Path folder) {
    RecordingStore store = new RecordingStore(folder);
    new Rig()
        .run(
            scenario -> {
              Recorder recorder = new Recorder("long", scenario.observer(), "");
              IntStream.range(0, 500).forEach(step -> recorder.waited(Duration.ofSeconds(1)));

              assertThatThrownBy(() -> recorder.waited(Duration.ofSeconds(1)))
                  .isInstanceOf(StepUndecided.class)
                  .hasMessageContainingAll("the limit is 500 steps", "split it");
              store.save(recorder.stop());
            },
            "I open \"" + Rig.SITE.page("<p>Hello</p>") + "\"")
        .passed();
    Recording longest = store.load("long").recording();
    assertThat(longest.steps()).hasSize(500);

    store.save(
        new RecordingBundle(
            new Recording(
                "long", "web", false, "", Collections.nCopies(501, longest.steps().get(0))),
            file -> Optional.empty()));
    assertThatThrownBy(() -> store.load("long"))
        .hasMessageContaining("it has 501 steps, and a recording has 1 to 500");
  }
}

package dev.cukesight.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import org.junit.jupiter.api.Test;

/** The refusals of Windows are played, as no other system gives them. */
class AtomicFileTest {
  private int moves;

  @Test
  void aFileThatIsHeldForAMomentIsReplaced() throws IOException {
    AtomicFile.untilReleased(5, () -> moveAfter(2));

    assertThat(moves).isEqualTo(3);
  }

  @Test
  void oneThatStaysHeldIsReported() {
    assertThatThrownBy(() -> AtomicFile.untilReleased(3, () -> moveAfter(3)))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(moves).isEqualTo(3);
  }

  private void moveAfter(int refusals) throws IOException {
    if (++moves <= refusals) {
      throw new AccessDeniedException("index.html");
    }
  }
}

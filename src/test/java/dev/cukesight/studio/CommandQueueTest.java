package dev.cukesight.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Reply;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
  private final CommandQueue queue = new CommandQueue();

  private void click(int frame, String label) {
    queue.add(new StudioCommand.Touch(frame, label, StudioCommand.Interaction.TAP), label);
  }

  @Test
  void inputBehindAFailureIsHeldInOrderUntilThePersonDecides() {
    click(1, "a");
    click(2, "b");
    queue.finished(Reply.problem("no"), false);
    click(3, "c");

    assertThat(queue.next()).isEmpty();
    assertThat(queue.framesInUse()).containsExactlyInAnyOrder(2, 3);
    queue.add(new StudioCommand.Button(ButtonName.GO_ON), "");
    assertThat(queue.view().waiting()).containsExactly("b", "c");
  }

  @Test
  void aFailureThatLaterInputReplacesIsStillListed() {
    click(1, "a");
    queue.finished(Reply.problem("no"), false);
    click(1, "b");
    queue.finished(Reply.saying(""), true);

    assertThat(queue.view().notDone()).containsExactly("a");
  }
}

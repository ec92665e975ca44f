package dev.cukesight.studio;

import dev.cukesight.screen.Words;
import dev.cukesight.studio.StudioPageState.DeviceSummary;
import dev.cukesight.studio.StudioPageState.Reply;
import dev.cukesight.studio.StudioPageState.Script;
import dev.cukesight.studio.StudioPageState.Stage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What the server's threads and the device's thread share: the page's state and its commands. */
final class StudioPage {
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

  final ScreenMirror mirror = new ScreenMirror();
  final CommandQueue queue = new CommandQueue();
  private final StudioOptions options;
  private long revision;
  private DeviceSummary device = new DeviceSummary("", false, "");
  private Reply reply = Reply.saying("");
  private Script script = new Script(List.of(), 0, Stage.CLOSED, reply, List.of(), List.of());
  private String busy = "";

  StudioPage(StudioOptions options) {
    this.options = options;
  }

  synchronized void publish(DeviceSummary device, Script script, String busy, Reply reply) {
    this.device = device;
    this.script = script;
    this.busy = busy;
    this.reply = reply;
    changed();
  }

  synchronized StudioPageState submit(StudioCommand command) {
    String element =
        command instanceof StudioCommand.OnMirror input
            ? mirror
                .labelOf(input.frame(), input.spot())
                .map(it -> " " + Words.quote(it))
                .orElse("")
            : "";
    queue.add(command, command.label() + element);
    changed();
    return state();
  }

  synchronized void finished(Reply outcome, boolean wasDone) {
    queue.finished(outcome, wasDone);
    changed();
  }

  /** Waits a moment for a state that is newer than that revision. */
  synchronized StudioPageState after(long seen) {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    try {
      while (revision <= seen && deadline - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
    return state();
  }

  private void changed() {
    revision++;
    notifyAll();
  }

  private StudioPageState state() {
    return new StudioPageState(
        revision,
        options.name(),
        options.feature().toString(),
        device,
        script,
        queue.view(),
        busy,
        reply,
        mirror.latest().orElse(null));
  }
}

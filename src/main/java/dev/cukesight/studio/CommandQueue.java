package dev.cukesight.studio;

import dev.cukesight.studio.StudioCommand.ButtonName;
import dev.cukesight.studio.StudioPageState.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The commands that the device has not finished yet, in the order in which they were given. Any
 * thread may use it.
 *
 * <p>When a command fails or ends in a question, those behind it were meant for a screen that has
 * not come. They are held, with any further input on the mirror, until the person decides.
 */
final class CommandQueue {
  private record Entry(StudioCommand command, String label) {}

  private final Deque<Entry> waiting = new ArrayDeque<>();
  private final List<Entry> held = new ArrayList<>();
  private final List<String> notDone = new ArrayList<>();

  /** The input whose failure or question is the latest reply. */
  private Optional<String> unanswered = Optional.empty();

  synchronized void add(StudioCommand command, String label) {
    ButtonName button = command instanceof StudioCommand.Button pressed ? pressed.name() : null;
    if (button == ButtonName.GO_ON) {
      waiting.addAll(held);
      held.clear();
      unanswered = Optional.empty();
    } else if (button == ButtonName.DROP_WAITING) {
      held.clear();
    } else if (button == ButtonName.DISMISS) {
      notDone.clear();
    } else {
      boolean isHeld = !held.isEmpty() && command instanceof StudioCommand.OnMirror;
      (isHeld ? held : waiting).add(new Entry(command, label));
    }
  }

  /** It stays in the queue until {@link #finished}. */
  synchronized Optional<StudioCommand> next() {
    return Optional.ofNullable(waiting.peek()).map(Entry::command);
  }

  /**
   * @param wasDone false if the command was left undone, by a failure or for a question
   */
  synchronized void finished(Reply reply, boolean wasDone) {
    Entry entry = waiting.remove();
    boolean isInput = entry.command instanceof StudioCommand.OnMirror;
    // A person who is already at the next field may never have seen the last reply.
    unanswered.filter(label -> isInput).ifPresent(notDone::add);
    unanswered =
        Optional.of(entry.label)
            .filter(label -> !wasDone && (isInput || entry.command instanceof StudioCommand.Say));
    if (reply.problem() || (isInput && !reply.offers().isEmpty())) {
      held.addAll(0, waiting);
      waiting.clear();
    }
  }

  synchronized boolean isHolding() {
    return !held.isEmpty();
  }

  /** The frames that a command still refers to. */
  synchronized Set<Integer> framesInUse() {
    return Stream.concat(waiting.stream(), held.stream())
        .flatMap(
            entry ->
                entry.command instanceof StudioCommand.OnMirror input
                    ? Stream.of(input.frame())
                    : Stream.empty())
        .collect(Collectors.toSet());
  }

  synchronized StudioPageState.Inputs view() {
    return new StudioPageState.Inputs(
        waiting.stream().map(Entry::label).toList(),
        held.stream().map(Entry::label).toList(),
        List.copyOf(notDone));
  }
}

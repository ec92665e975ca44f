package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.Problem;
import java.time.Duration;
import java.util.List;
import org.apiguardian.api.API;

/** What a sentence asks for. */
@API(status = INTERNAL)
public sealed interface Instruction {
  /** Something done to the app. */
  sealed interface Action extends Instruction {}

  /** A question about the screen, which leaves it as it is. */
  sealed interface Question extends Instruction {}

  /** A question that has one right answer, and needs no model. */
  sealed interface Exact extends Question {}

  record Open(String address) implements Action {}

  record Reload() implements Action {}

  record GoBack() implements Action {}

  record Click(Target target) implements Action {}

  /** What a pointer does besides a click. */
  record Point(Manner manner, Target target) implements Action {}

  record Type(String text, Target target) implements Action {}

  /** The key has its name from the UI Events standard, such as "Enter". */
  record PressKey(String key) implements Action {}

  /** Leaves a checkbox or switch on or off, whichever it was. */
  record Tick(Target target, boolean on) implements Action {}

  record Select(String option, Target target) implements Action {}

  /** Several actions in one step. */
  record Sequence(List<Action> actions) implements Action {}

  /** The answer to a native alert, which the action before it has to know. */
  record AnswerAlert(boolean accept) implements Instruction {}

  /** An exact check of quoted text. */
  record Check(String text, boolean present, Extent extent, Scope scope) implements Exact {}

  /** Unlike a plain absence, this lets the text have shown first. */
  record Gone(String text, Scope scope) implements Exact {}

  record Occurs(String text, int times) implements Exact {}

  record HasState(Target target, State state) implements Exact {}

  record HasValue(Target field, Comparison comparison, String value) implements Exact {}

  record AddressIs(boolean title, Comparison comparison, String text) implements Exact {}

  record AlertSays(String text) implements Exact {}

  /** Some list has exactly these rows, in this order. */
  record ListShows(List<String> rows) implements Exact {}

  record AllOf(List<Exact> checks) implements Exact {}

  record Within(Duration time, Exact check) implements Exact {}

  /** One claim, or a table of them. */
  record Claims(List<Claim> claims) implements Question {}

  record UseDevice(String name) implements Instruction {}

  /** The name is empty when the recording takes the scenario's. */
  record StartRecording(String name) implements Instruction {}

  record StopRecording() implements Instruction {}

  /** The name is empty for the scenario's latest recording, or the only one. */
  record Replay(String name, String device) implements Instruction {}

  /** A sentence that cannot be carried out. */
  record Unreadable(Problem problem) implements Instruction {}

  enum Manner {
    DOUBLE_CLICK,
    RIGHT_CLICK,
    HOVER,
    SCROLL_TO
  }

  enum State {
    ENABLED,
    DISABLED,
    SELECTED,
    UNSELECTED,
    EMPTY
  }

  enum Comparison {
    EQUALS,
    CONTAINS,
    ENDS_WITH
  }
}

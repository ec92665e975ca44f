package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/** A multimodal model. One instance serves all threads. */
@API(status = INTERNAL)
public interface Model {
  String name();

  /**
   * Asks once and returns the whole reply, which may be anything: the caller checks it.
   *
   * @throws StepUndecided when there is no whole reply
   */
  String ask(Prompt prompt);

  /** Asks once for an answer in the form of a record, as {@link AnswerFormat} describes. */
  default <T extends Record> ModelReply<T> ask(
      String instructions, List<Prompt.Part> parts, Class<T> answer) {
    return ask(instructions, parts, answer, 0);
  }

  /** The same, with a schema that demands that many items in the answer's list. */
  default <T extends Record> ModelReply<T> ask(
      String instructions, List<Prompt.Part> parts, Class<T> answer, int items) {
    AnswerFormat<T> format = new AnswerFormat<>(answer, items);
    String reply = ask(new Prompt(instructions, List.copyOf(parts), format.schema()));
    return new ModelReply<>(reply, format.read(reply));
  }
}

package dev.cukesight.repl;

import dev.cukesight.evidence.Outcome;
import java.util.Optional;

/** Where the prompt's lines come from, and where its answers go. */
interface Lines {
  /** Ctrl-C on an empty line. */
  final class Interrupted extends RuntimeException {}

  /**
   * Waits for a line. What is pasted at a terminal comes as one text of several lines.
   *
   * @return empty at the end of the input
   * @throws Interrupted on Ctrl-C
   */
  Optional<String> read(String prompt);

  /** Writes one or more lines, which hold no character that would steer a terminal. */
  void write(String text);

  /** Whether a person types the lines, and so has seen them. */
  boolean isTyped();

  /** Whether a line can be read with no wait. */
  default boolean isReady() {
    return false;
  }

  /** Asks for a value that is not shown. Empty where nobody can be asked. */
  default Optional<String> readHidden(String prompt) {
    return Optional.empty();
  }

  /** Lets the up arrow bring a text back. */
  default void remember(String text) {}

  default String coloured(String text, Outcome outcome) {
    return text;
  }
}

package dev.cukesight.repl;

import dev.cukesight.gherkin.TypedStep;
import java.util.List;

/** What a person asks for at one prompt. */
sealed interface Entry {
  /** The name has no slash. */
  record Command(String name, String argument) implements Entry {}

  /** Steps that run together, so that each can look ahead to the others. */
  record Steps(List<TypedStep> steps) implements Entry {}

  record Blank() implements Entry {}

  record End() implements Entry {}
}

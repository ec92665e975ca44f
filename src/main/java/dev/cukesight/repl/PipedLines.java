package dev.cukesight.repl;

import java.io.BufferedReader;
import java.io.PrintStream;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** Lines from a pipe or a file. */
record PipedLines(BufferedReader in, PrintStream out) implements Lines {
  @Override
  public Optional<String> read(String prompt) {
    return Optional.ofNullable(Uncheck.get(in::readLine));
  }

  @Override
  public void write(String text) {
    out.println(text);
  }

  @Override
  public boolean isTyped() {
    return false;
  }

  @Override
  public boolean isReady() {
    return Uncheck.get(in::ready);
  }
}

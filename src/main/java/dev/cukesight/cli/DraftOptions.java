package dev.cukesight.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options of both commands that write a scenario: {@code try} and {@code record}. */
final class DraftOptions {
  @Option(names = "--start", paramLabel = "PATH")
  String start = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE")
  Optional<Path> output = Optional.empty();

  @Option(names = "--mobile")
  boolean mobile;
}

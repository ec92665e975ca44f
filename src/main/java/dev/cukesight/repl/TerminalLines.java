package dev.cukesight.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.cukesight.device.ShutdownGuard;
import dev.cukesight.evidence.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jline.keymap.KeyMap;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.CompletionMatcherImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** The process's terminal, with JLine's editing, history and completion. */
final class TerminalLines implements Lines {
  static final int INTERRUPTED = 130;
  private static final String INTERRUPT = "cukesight-interrupt";

  private static @Nullable TerminalLines opened;

  private final Terminal terminal;
  private final LineReader reader;
  private Function<String, Completion> completer = line -> new Completion(line.length(), List.of());
  private List<String> choices = List.of();

  /** The terminal stays open between pauses. It is in its usual mode but while a line is read. */
  static synchronized Lines open(Function<String, Completion> completer) {
    if (opened == null) {
      opened = Uncheck.get(() -> new TerminalLines());
    }
    opened.completer = completer;
    return opened;
  }

  private TerminalLines() throws IOException {
    terminal =
        TerminalBuilder.builder()
            .system(true)
            .dumb(true)
            .encoding(UTF_8)
            .stdinEncoding(UTF_8)
            .stdoutEncoding(UTF_8)
            .nativeSignals(false)
            .build();
    // After a line, JLine would hand Ctrl-C back to the system, which runs no shutdown hook.
    terminal.handle(Terminal.Signal.INT, signal -> System.exit(INTERRUPTED));
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(this::parse)
            .completer(
                (unused, line, candidates) ->
                    choices.stream().map(TerminalLines::candidate).forEach(candidates::add))
            .completionMatcher(new AnyCandidate())
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "")
            .variable(LineReader.DISABLE_HISTORY, true)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .build();
    Widget interrupt =
        () -> {
          throw new UserInterruptException(reader.getBuffer().toString());
        };
    // While it lists choices, JLine passes a key on only if that is bound by a name.
    reader.getWidgets().put(INTERRUPT, interrupt);
    for (String keys : List.of(LineReader.MAIN, LineReader.MENU)) {
      requireNonNull(reader.getKeyMaps().get(keys))
          .bind(new Reference(INTERRUPT), KeyMap.ctrl('C'));
    }
    HistoryFile.usual().read().forEach(this::remember);
  }

  @Override
  public Optional<String> read(String prompt) {
    while (true) {
      try {
        return Optional.of(withoutSignals(() -> reader.readLine(prompt)));
      } catch (EndOfFileException e) {
        return Optional.empty();
      } catch (UserInterruptException e) {
        if (e.getPartialLine().isEmpty()) {
          throw new Interrupted();
        }
      }
    }
  }

  @Override
  public Optional<String> readHidden(String prompt) {
    try {
      return Optional.of(withoutSignals(() -> reader.readLine(prompt, '\0')));
    } catch (EndOfFileException | UserInterruptException e) {
      return Optional.empty();
    }
  }

  /** As a signal, the Ctrl-C that clears a line would also end a browser's driver. */
  private String withoutSignals(Supplier<String> reading) {
    ShutdownGuard.blockIfShuttingDown();
    Attributes usual = terminal.getAttributes();
    Attributes quiet = new Attributes(usual);
    quiet.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(quiet);
    try {
      return reading.get();
    } finally {
      ShutdownGuard.blockIfShuttingDown();
      terminal.setAttributes(usual);
    }
  }

  @Override
  public void write(String text) {
    try {
      terminal.writer().println(text);
      terminal.flush();
    } catch (IllegalStateException closedAtShutdown) {
      System.out.println(text);
    }
  }

  @Override
  public boolean isTyped() {
    return true;
  }

  /** JLine's own keeping of each line is off, as a line may hold a password. */
  @Override
  public void remember(String text) {
    reader.setVariable(LineReader.DISABLE_HISTORY, false);
    reader.getHistory().attach(reader);
    reader.getHistory().add(text);
    reader.setVariable(LineReader.DISABLE_HISTORY, true);
  }

  @Override
  public String coloured(String text, Outcome outcome) {
    int colour =
        switch (outcome) {
          case PASSED -> AttributedStyle.GREEN;
          case FAILED -> AttributedStyle.RED;
          case UNDECIDED -> AttributedStyle.YELLOW;
        };
    return System.getenv("NO_COLOR") != null
        ? text
        : new AttributedString(text, AttributedStyle.BOLD.foreground(colour)).toAnsi(terminal);
  }

  private ParsedLine parse(String line, int cursor, Parser.ParseContext context) {
    if (context != Parser.ParseContext.COMPLETE) {
      return new LineEnd(line, cursor, cursor);
    }
    int lineStart = line.lastIndexOf('\n', cursor - 1) + 1;
    Completion completion = completer.apply(line.substring(lineStart, cursor));
    choices = completion.choices();
    return new LineEnd(line, cursor, lineStart + completion.start());
  }

  private static Candidate candidate(String text) {
    return new Candidate(text, text, null, null, null, null, false);
  }

  /** The choices fit already, and JLine's matching of typos would only hide some. */
  private static final class AnyCandidate extends CompletionMatcherImpl {
    @Override
    public void compile(
        Map<LineReader.Option, Boolean> options,
        boolean prefix,
        CompletingParsedLine line,
        boolean caseInsensitive,
        int errors,
        String originalGroupName) {
      reset(caseInsensitive);
      matchers.add(simpleMatcher(candidate -> true));
      exact = candidate -> false;
    }
  }

  /** To JLine, the one word of a line is the part that is to be completed. */
  private record LineEnd(String line, int cursor, int start) implements CompletingParsedLine {
    @Override
    public String word() {
      return line.substring(start, cursor);
    }

    @Override
    public int wordCursor() {
      return cursor - start;
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return wordCursor();
    }
  }
}

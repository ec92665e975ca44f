package dev.cukesight.device.harmony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.StepUndecided;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The command line of one phone. The first parameter of each method is the first sentence of its
 * messages.
 */
record PhoneShell(HdcCommandRunner hdc, String target) {
  /** A phone that goes away halfway leaves an answer that merely stops. */
  private static final String END = "cukesight-end";

  private static final Pattern PIECE = Pattern.compile("([ !#-&(-~\n]+)|[^ !#-&(-~\n]+");

  /** What one command printed, whether or not it worked. */
  String ask(String wanted, String... words) {
    return askAll(wanted, List.of(List.of(words)));
  }

  /** What several commands printed, in one round trip. Each runs even if the one before failed. */
  String askAll(String wanted, List<List<String>> commands) {
    if (commands.stream()
        .flatMap(List::stream)
        .anyMatch(word -> word.contains("\0") || !UTF_8.newEncoder().canEncode(word))) {
      throw new StepUndecided(
          wanted, "the text has a character that no command can carry", "leave it out.");
    }
    String line =
        commands.stream()
            .map(words -> words.stream().map(PhoneShell::quoted).collect(joining(" ")))
            .collect(joining("; ", "IFS=; set -f; ", "; echo " + END));
    String said = hdc.run(wanted, List.of("-t", target, "shell", line));
    if (!said.endsWith(END)) {
      throw lost(wanted, said);
    }
    return said.substring(0, said.length() - END.length()).strip();
  }

  /** Runs a command that has worked if it prints those words. */
  void expect(String wanted, String success, String... words) {
    String said = ask(wanted, words);
    if (!said.contains(success)) {
      throw refusal(wanted, said);
    }
  }

  /** A system parameter, or nothing where the phone keeps it to itself. */
  Optional<String> parameter(String wanted, String name) {
    return Optional.of(ask(wanted, "param", "get", name))
        .filter(value -> !value.isEmpty() && !value.contains(name));
  }

  /**
   * What a command writes to the file that it is given last. The file is gone when the answer
   * comes.
   *
   * @param success what the command prints, just before the file's name
   * @param reader the command that prints the file
   */
  String fileFrom(String wanted, List<String> command, String success, String reader) {
    String file = "/data/local/tmp/cukesight-" + UUID.randomUUID();
    String said =
        askAll(
            wanted,
            List.of(
                Stream.concat(command.stream(), Stream.of(file)).toList(),
                List.of(reader, file),
                List.of("rm", "-f", file)));
    if (!said.contains(success + file)) {
      throw refusal(wanted, said.lines().findFirst().orElse(""));
    }
    return StringUtils.substringAfter(said, success + file);
  }

  static StepUndecided refusal(String wanted, String said) {
    return new StepUndecided(
        wanted,
        said.isEmpty()
            ? "the phone said nothing"
            : "the phone said " + HdcCommandRunner.excerpt(said),
        "check that the phone is awake, unlocked and in developer mode, and that no other test tool is using it.");
  }

  /**
   * Only hdc's own words are repeated: the rest may be a part of the screen, or of what was typed.
   */
  private StepUndecided lost(String wanted, String said) {
    return new StepUndecided(
        wanted,
        "the connection to the phone %s was lost".formatted(target)
            + said.lines()
                .filter(line -> line.startsWith("[Fail]"))
                .findFirst()
                .map(line -> ": hdc said " + HdcCommandRunner.excerpt(line))
                .orElse(""),
        "check its cable, and that \"hdc list targets\" lists it.");
  }

  /**
   * A word as the phone's shell must get it. It comes out as ASCII without double quotes, the only
   * text that reaches hdc unchanged in every locale and on Windows. What printf makes of the rest
   * is neither split nor matched against files, thanks to the start of the line.
   */
  private static String quoted(String word) {
    if (word.isEmpty()) {
      return "''";
    }
    return word.matches("[\\w./-]+")
        ? word
        : PIECE
            .matcher(word)
            .results()
            .map(
                piece ->
                    piece.group(1) == null ? printed(piece.group()) : "'" + piece.group() + "'")
            .collect(joining());
  }

  private static String printed(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return IntStream.range(0, bytes.length)
        .mapToObj(at -> "\\%03o".formatted(bytes[at] & 0xff))
        .collect(joining("", "$(printf '", "')"));
  }
}

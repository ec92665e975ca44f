package dev.cukesight.device.harmony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.StepUndecided;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** One phone's command line. Each method's {@code wanted} is the first sentence of its errors. */
record PhoneShell(HdcCommandRunner hdc, String target) {
  /** Ends every answer, as a phone that goes away halfway leaves an answer that merely stops. */
  private static final String END = "cukesight-end";

  /** A run of characters that single quotes carry safely, or a run of others. */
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
    String said = hdc.run(wanted, "-t", target, "shell", line);
    if (!said.endsWith(END)) {
      throw lost(wanted, said);
    }
    return said.substring(0, said.length() - END.length()).strip();
  }

  /** What a command printed, which must include the words that tell its success. */
  String expect(String wanted, String success, String... words) {
    String said = ask(wanted, words);
    if (!said.contains(success)) {
      throw refusal(wanted, said);
    }
    return said;
  }

  /** A system parameter. Empty if the phone does not give it out. */
  Optional<String> parameter(String wanted, String name) {
    String value = ask(wanted, "param", "get", name);
    return value.isEmpty() || value.contains(name) ? Optional.empty() : Optional.of(value);
  }

  /**
   * The file that a command of uitest writes, which is deleted in the same round trip.
   *
   * @param success what the command prints just before the file's name
   * @param reader the command that prints the file
   */
  String uitestFile(String wanted, String command, String success, String reader) {
    String file = "/data/local/tmp/cukesight-" + UUID.randomUUID();
    List<String> write = List.of("uitest", command, "-p", file);
    String said = askAll(wanted, List.of(write, List.of(reader, file), List.of("rm", "-f", file)));
    if (!said.contains(success + file)) {
      throw refusal(wanted, said.lines().findFirst().orElse(""));
    }
    return StringUtils.substringAfter(said, success + file);
  }

  static StepUndecided refusal(String wanted, String said) {
    return new StepUndecided(
        wanted,
        "the phone said " + (said.isEmpty() ? "nothing" : HdcCommandRunner.excerpt(said)),
        "check that the phone is awake, unlocked and in developer mode, and that no other test tool is using it.");
  }

  /** Repeats only hdc's own words, as the rest may be a part of the screen or of what was typed. */
  private StepUndecided lost(String wanted, String said) {
    Optional<String> failure = said.lines().filter(line -> line.startsWith("[Fail]")).findFirst();
    return new StepUndecided(
        wanted,
        "the connection to the phone %s was lost".formatted(target)
            + failure.map(line -> ": hdc said " + HdcCommandRunner.excerpt(line)).orElse(""),
        "check its cable, and that \"hdc list targets\" lists it.");
  }

  /**
   * Quotes a word for the phone's shell. The result is ASCII without double quotes, the only text
   * that reaches hdc unchanged in every locale and on Windows. Other characters are made by printf,
   * whose output "IFS=; set -f" keeps from being split or matched against files.
   */
  private static String quoted(String word) {
    if (word.isEmpty()) {
      return "''";
    } else if (word.matches("[\\w./-]+")) {
      return word;
    }
    return PIECE
        .matcher(word)
        .results()
        .map(piece -> piece.group(1) == null ? printed(piece.group()) : "'" + piece.group() + "'")
        .collect(joining());
  }

  private static String printed(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return IntStream.range(0, bytes.length)
        .mapToObj(at -> "\\%03o".formatted(bytes[at] & 0xff))
        .collect(joining("", "$(printf '", "')"));
  }
}

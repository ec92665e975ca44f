package dev.cukesight.act.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.act.command.CommandDispatcher.SimpleAction;
import dev.cukesight.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** The compiler cannot see the phrasebooks, so this test ties their action names to the code. */
class SimpleActionsTest {
  private static final Path READER =
      Path.of("src/main/java/dev/cukesight/phrase/ActionReader.java");

  @Test
  void eachActionOfAPhrasebookHasACaseInTheReaderOrASimpleCommand() throws IOException {
    String reader = Files.readString(READER);
    Stream<String> unread =
        Language.ALL.stream()
            .flatMap(
                language ->
                    language.lines("actions.phrasebook").stream()
                        .dropWhile(line -> !line.equals("[action]"))
                        .skip(1)
                        .takeWhile(line -> !line.startsWith("[")))
            .filter(line -> !line.startsWith(">"))
            .map(line -> StringUtils.substringBefore(line, ":"))
            .filter(name -> !reader.contains('"' + name + '"'))
            .distinct();

    assertThat(unread.map(name -> name.toUpperCase(Locale.ROOT).replace('-', '_')))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(SimpleAction.values()).map(Enum::name).toList());
  }
}

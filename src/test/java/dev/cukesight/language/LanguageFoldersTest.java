package dev.cukesight.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageFoldersTest {
  private static final File FOLDERS = new File("src/main/resources/dev/cukesight/language");

  @ParameterizedTest
  @ValueSource(strings = {"\\p{IsHan}", "isChinese|\\b(ENGLISH|CHINESE)\\b|\"zh\""})
  void noMainJavaFileHoldsOrNamesOneLanguage(String forbidden) throws IOException {
    Pattern pattern = Pattern.compile(forbidden);
    List<String> found = new ArrayList<>();
    for (String root : List.of("src/main/java", "step-definitions")) {
      for (File file : FileUtils.listFiles(new File(root), new String[] {"java"}, true)) {
        Files.readAllLines(file.toPath()).stream()
            .filter(pattern.asPredicate())
            .forEach(line -> found.add(file.getName() + ": " + line.strip()));
      }
    }
    assertThat(found).as("words belong in a language's folder").isEmpty();
  }

  @Test
  void everyFolderIsListed() {
    assertThat(FOLDERS.listFiles(File::isDirectory))
        .extracting(File::getName)
        .containsExactlyInAnyOrderElementsOf(Language.ALL.stream().map(Language::code).toList());
  }

  /** A line with no word, or a stray bar, would add an empty word, which matches everywhere. */
  @Test
  void everyLexiconLineHasANameAndWords() {
    for (Language language : Language.ALL) {
      for (String topic :
          Objects.requireNonNullElse(
              new File(FOLDERS, language.code() + "/lexicon").list(), new String[0])) {
        assertThat(language.lines("lexicon/" + topic))
            .as(language.code() + "/" + topic)
            .allMatch(line -> line.matches("\\S.* = [^|].*") && !line.endsWith("|"));
      }
    }
  }
}

package dev.cukesight.find;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.find.IconCatalogueEntry.Section;
import dev.cukesight.language.Lexicon;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IconCatalogueTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RECORDED | trash can        | delete | fa fa trash
          RECORDED | 垃圾桶           | delete | 删除
          RECORDED | +                | add    | mdi plus
          NAMED    | envelope         | mail   | bi envelope
          SHAPE    | shopping trolley | cart   | icon cart
          SHAPE    | 对勾             | tick   | icon check
          """)
  void anIconHasOneNameInEveryLanguage(Section section, String spoken, String name, String markup) {
    IconCatalogueEntry entry =
        IconCatalogueEntry.called(spoken, IconCatalogueEntry.in(section)).orElseThrow();

    assertThat(entry.name()).isEqualTo(name);
    assertThat(entry.isIn(markup)).isTrue();
  }

  @Test
  void everyLexiconEntryNamesAnIconOfTheCatalogue() {
    List<String> keys =
        IconCatalogueEntry.in(Section.values()).stream()
            .map(entry -> (entry.section() == Section.SHAPE ? "shape " : "purpose ") + entry.name())
            .toList();

    assertThat(keys).doesNotHaveDuplicates();
    assertThat(Lexicon.of("icons").names())
        .allMatch(name -> keys.contains(name.replaceFirst(" label$", "")));
  }
}

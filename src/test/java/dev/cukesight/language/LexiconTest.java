package dev.cukesight.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private final Lexicon lexicon = Lexicon.of("irreversible");

  @Test
  void anEntryHasTheWordsOfEveryLanguage() {
    assertThat(lexicon.words("sends label")).contains("send", "发送", "senden", "enviar", "envoyer");
    assertThat(List.of("send", "发送")).allMatch(lexicon.pattern("sends label").asMatchPredicate());
    assertThat("resend").doesNotMatch(lexicon.pattern("sends label"));
  }

  @Test
  void aNameThatNoLanguageHasIsRefused() {
    assertThatThrownBy(() -> lexicon.regex("waves"))
        .hasMessage("No language has \"waves\" in irreversible.txt");
  }
}

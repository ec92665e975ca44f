package dev.cukesight.act;

import dev.cukesight.find.TextSearch;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Passage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a field took what was typed. The text names its secrets, and the keys spell them out. */
final class Typing {
  private Typing() {}

  /** A field may reformat or filter what is typed, or hand it on, but it may not swallow it. */
  static boolean took(String text, String keys, Acted typed, Optional<Element> now) {
    boolean handedOn =
        !keys.isEmpty()
            && Passage.in(typed.after().elements()).size()
                > Passage.in(typed.before().elements()).size()
            && !TextSearch.find(text, typed.after().elements()).isEmpty();
    String old = typed.element().text();
    // Typing what is there already changes nothing. Of a password, only the length is known.
    boolean retyped =
        bare(old).equals(bare(DateInputs.valueFor(typed.element(), text).orElse(text)))
            || (typed.element().is(Trait.PASSWORD) && old.length() == keys.length());
    return handedOn
        || now.map(
                field ->
                    field.text().isBlank() == keys.isBlank()
                        && (retyped || !field.text().equals(old)))
            .orElse(true);
  }

  /** Formatting, a length limit, or keeping only digits or only letters is not garbling. */
  static boolean isGarbled(String text, Element field) {
    String typed = bare(text);
    String held = bare(field.text());
    return !field.is(Trait.PASSWORD)
        && !held.contains(typed)
        && Stream.of(typed, typed.replaceAll("\\D", ""), typed.replaceAll("\\d", ""))
            .noneMatch(kept -> kept.startsWith(held));
  }

  private static String bare(String text) {
    return Words.normalise(text).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}

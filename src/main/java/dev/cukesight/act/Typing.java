package dev.cukesight.act;

import dev.cukesight.find.DisplayedValueReader;
import dev.cukesight.find.InputControl;
import dev.cukesight.find.NumberParser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.Check;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether a field took what was typed. The text names its secrets, and the keys spell them out. */
final class Typing {
  private Typing() {}

  /** A field may reformat or filter what is typed, or hand it on, but it may not swallow it. */
  static boolean took(String text, String keys, Interaction typed, Optional<Element> now) {
    boolean handedOn =
        !keys.isEmpty()
            && TextPassage.in(typed.after().elements()).size()
                > TextPassage.in(typed.before().elements()).size()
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

  /** Whether the field lost letters, digits, or the sign or decimal point of a number. */
  static boolean keptOnlyAPart(String keys, Element field) {
    if (field.is(Trait.PASSWORD)) {
      return !field.text().isEmpty()
          && field.text().length() < keys.length()
          && !field.is(Trait.UNSTYLED);
    }
    Optional<BigDecimal> typed =
        NumberParser.parse(keys, false).filter(number -> keys.matches("-?[\\d.,]+"));
    Optional<BigDecimal> held = NumberParser.parse(field.text(), field.is(Trait.DECIMAL_COMMA));
    if (typed.isPresent()
        && held.isPresent()
        && (typed.get().compareTo(held.get()) == 0 || !keys.matches("\\d+"))) {
      return typed.get().compareTo(held.get()) != 0 && !field.text().contains(keys);
    }
    return !field.text().isEmpty() && !bare(field.text()).contains(bare(keys));
  }

  /** Whether a step asks what the field holds, and so tests what it made of the text. */
  static boolean asksAbout(Instruction next, Element field, ScreenIndex screenIndex) {
    return next instanceof Instruction.Assertion assertion
        && (assertion.asCheck().filter(exact -> names(exact, field, screenIndex)).isPresent()
            || screenIndex
                .inputs()
                .at(field)
                .map(InputControl::label)
                .filter(
                    label ->
                        assertion.asClaims().stream()
                            .anyMatch(claim -> Words.contains(claim.text(), Words.label(label))))
                .isPresent());
  }

  private static boolean names(Check check, Element field, ScreenIndex screenIndex) {
    if (check instanceof Check.AllOf all) {
      return all.checks().stream().anyMatch(each -> names(each, field, screenIndex));
    } else if (check instanceof Check.Within timed) {
      return names(timed.check(), field, screenIndex);
    } else if (check instanceof Check.Text text) {
      return text.scope().isPresent()
          && screenIndex.scopes().elementsIn(text.scope()).contains(field);
    }
    return check instanceof Check.OfElement ofElement
        && new DisplayedValueReader(screenIndex)
            .of(ofElement.target()).stream().anyMatch(value -> value.element().equals(field));
  }

  private static String bare(String text) {
    return Words.normalise(text).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}

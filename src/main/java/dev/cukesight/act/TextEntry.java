package dev.cukesight.act;

import dev.cukesight.device.Gesture;
import dev.cukesight.find.NumberParser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.TextSearch;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.screen.DateInputs;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Types one text into one field, and confirms that the field took it. */
final class TextEntry {
  private final ActionPerformer performer;
  private final ElementQuery query;
  private final ResolvedElement field;
  private final ScenarioSecrets secrets;

  /** The text with its secrets spelt out. */
  private final String keys;

  /** The text as a screen shows it, with a token for each secret. */
  private final String shown;

  TextEntry(ActionPerformer performer, ElementQuery query, ResolvedElement field, String text) {
    this.performer = performer;
    this.query = query;
    this.field = field;
    this.secrets = performer.observer().secrets();
    this.keys = secrets.resolve(text);
    if (secrets.isAPasswordField(field.element())) {
      secrets.addPassword(keys);
    }
    this.shown = secrets.tokenise(keys);
  }

  Interaction perform() {
    Interaction sent = performer.perform(query, field, element -> new Gesture.Fill(element, keys));
    Interaction typed = performer.awaitEffect(sent, this::wasTaken);
    // With no step to follow, only this action can see what the app makes of the text.
    if (performer.nextSteps().isEmpty()) {
      performer.waiter().awaitResponse();
      typed = typed.withAfter(performer.observer().look());
    }
    if (!wasTaken(typed)) {
      if (field.element().is(Trait.CODE_EDITOR) || field.isInput(ElementKind.DROPDOWN)) {
        throw performer.unknownWidget(
            query, "it does not show what was typed", "click it, and choose from what it offers.");
      }
      throw performer.failed(
          query, "the field did not take the text", "check that the field accepts this text.");
    }
    ScreenIndex after = new ScreenIndex(typed.after());
    fieldAfter(typed).ifPresent(now -> checkContent(now, after));
    return typed;
  }

  /** An app may replace a field once it is typed into. */
  private Optional<Element> fieldAfter(Interaction typed) {
    Optional<Element> same = typed.elementAfter();
    return same.isPresent()
        ? same
        : query
            .foundOn(new ScreenIndex(typed.after()))
            .filter(again -> again.box().shareIn(typed.element().box()) > .5);
  }

  /** A field may reformat or filter the text, or hand it on to the page, but may not swallow it. */
  private boolean wasTaken(Interaction typed) {
    List<Element> after = typed.after().elements();
    boolean handedOn =
        !keys.isEmpty()
            && TextPassage.in(after).size() > TextPassage.in(typed.before().elements()).size()
            && !TextSearch.find(shown, after).isEmpty();
    String old = typed.element().text();
    // Typing the old value changes nothing. Of a password, only the length is known.
    boolean retyped =
        bare(old).equals(bare(DateInputs.valueFor(typed.element(), shown).orElse(shown)))
            || (typed.element().is(Trait.PASSWORD) && old.length() == keys.length());
    Predicate<String> isNew =
        now -> now.isBlank() == keys.isBlank() && (retyped || !now.equals(old));
    return handedOn || fieldAfter(typed).map(Element::text).stream().allMatch(isNew);
  }

  private void checkContent(Element now, ScreenIndex after) {
    boolean isPassword = now.is(Trait.PASSWORD);
    // A secret that the field has shortened or formatted is still secret.
    if (!isPassword && secrets.isSecret(keys) && !secrets.isSecret(now.text())) {
      secrets.addPassword(now.text());
    }
    if (DateInputs.isDateField(now)) {
      return;
    }
    if (!isPassword && isGarbled(shown, now) && isGarbled(keys, now)) {
      throw performer.undecided(
          query,
          "the field holds " + Words.quote(now.text()) + ", which is not what was typed",
          "check whether the field loses keystrokes. If it is meant to rewrite them, type the text as it should end up.");
    }
    if (!now.is(Trait.CODE_EDITOR)
        && keptOnlyAPart(keys, now)
        && (isPassword || keptOnlyAPart(shown, now))
        && !performer.nextSteps().checksTheValueOf(new ResolvedElement(after, now))) {
      boolean isSecret = isPassword || !shown.equals(keys);
      throw performer.undecided(
          query,
          "the field kept only a part" + (isSecret ? "" : ": " + Words.quote(now.text())),
          "if that limit is what you test, check the field in the next step: the \"label\" field has the value \"…\".");
    }
  }

  /** Formatting, a length limit, or keeping only digits or only letters is not garbling. */
  private static boolean isGarbled(String text, Element field) {
    String typed = bare(text);
    String held = bare(field.text());
    return !held.contains(typed)
        && Stream.of(typed, typed.replaceAll("\\D", ""), typed.replaceAll("\\d", ""))
            .noneMatch(kept -> kept.startsWith(held));
  }

  /** Whether the field lost letters, digits, or the sign or decimal point of a number. */
  private static boolean keptOnlyAPart(String text, Element field) {
    String value = field.text();
    if (field.is(Trait.PASSWORD)) {
      return !value.isEmpty() && value.length() < text.length() && !field.is(Trait.UNSTYLED);
    }
    Optional<BigDecimal> typed =
        NumberParser.parse(text, false).filter(number -> text.matches("-?[\\d.,]+"));
    Optional<BigDecimal> held = NumberParser.parse(value, field.is(Trait.DECIMAL_COMMA));
    if (typed.isPresent() && held.isPresent()) {
      boolean isEqual = typed.get().compareTo(held.get()) == 0;
      if (isEqual || !text.matches("\\d+")) {
        return !isEqual && !value.contains(text);
      }
    }
    return !value.isEmpty() && !bare(value).contains(bare(text));
  }

  private static String bare(String text) {
    return Words.normalise(text).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}

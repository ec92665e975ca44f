package dev.cukesight.screen;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.language.Lexicon;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/** What cannot be undone. The lexicon has the words for each. */
@API(status = INTERNAL)
public enum IrreversibleAction {
  PAYS,
  DELETES,
  SENDS;

  // Patterns are immutable, though they do not say so.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Pattern label = words("", word() + " label");

  @SuppressWarnings("ImmutableEnumChecker")
  private final Pattern step =
      words("(?<!\\b" + lexicon().regex("determiner") + " )", word() + " (label|step)");

  private static final Pattern POSSIBLE = words("", "\\w+ label|any possible");
  private static final Pattern MARKUP = words("", "deletes markup");

  /**
   * Whether a control with that text may do any of these. It is for gestures that no step has asked
   * for, where a doubt is enough to refuse.
   */
  public static boolean mayBeSaidBy(String text) {
    return POSSIBLE.matcher(Words.normalise(text)).find();
  }

  /** The same for the class names and ids of a control, which may be only an icon. */
  public static boolean isMarkedBy(String hints) {
    return MARKUP.matcher(hints).find();
  }

  /** What a control with that text does. */
  public static Set<IrreversibleAction> saidBy(String text) {
    return matching(text, kind -> kind.label);
  }

  public static Set<IrreversibleAction> calledForBy(String step) {
    return matching(step, kind -> kind.step);
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static Set<IrreversibleAction> matching(
      String text, Function<IrreversibleAction, Pattern> words) {
    String plain = Words.normalise(text);
    return Stream.of(values())
        .filter(kind -> words.apply(kind).matcher(plain).find())
        .collect(toSet());
  }

  private static Pattern words(String before, String lines) {
    Lexicon lexicon = lexicon();
    return Pattern.compile(
        lexicon.names().stream()
            .filter(name -> name.matches(lines))
            .map(lexicon::regex)
            .collect(joining("|", before + "(?<![a-z])(?:", ")(?![a-z])")));
  }

  /** An enum's constants are built before its static fields, so this cannot be one. */
  private static Lexicon lexicon() {
    return Lexicon.of("irreversible");
  }
}

package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * The secrets as one scenario meets them.
 *
 * <p>Steps find and check things on a screen that has been through {@link #tokenise}, which only
 * gives a distinct named secret its name. Passwords and ordinary words stay, or a label with the
 * same letters would be lost, and "I do not see" would be green whatever showed. So whatever leaves
 * the scenario must go through {@link #redact}.
 */
@API(status = INTERNAL)
public final class ScenarioSecrets {

  static final Pattern REFERENCE = Pattern.compile("\\$\\{secret:([^}]*)}");
  static final String FILLER = "\u2063";

  private static final Pattern WORD_WITH_A_REFERENCE =
      Pattern.compile("(?<!\\p{Alnum})\\p{Alnum}*+(?:" + REFERENCE + "\\p{Alnum}*+)++");

  private final Map<String, String> environment;
  private final Map<String, Secret> byReference = new HashMap<>();
  private final SecretTrie renamed = new SecretTrie();
  private final KnownSecrets own = new KnownSecrets();
  private final KnownSecrets masked = new KnownSecrets();
  private final PasswordFieldTracker fields = new PasswordFieldTracker();
  private KnownSecrets ofTheRun = new KnownSecrets();

  public ScenarioSecrets(Map<String, String> environment) {
    this.environment = environment;
  }

  public static boolean isOnlyAReference(String text) {
    return REFERENCE.matcher(text).matches();
  }

  /** From now on this scenario knows the run's secrets, and the run knows this scenario's. */
  public void shareWith(KnownSecrets run) {
    ofTheRun.addTo(run);
    ofTheRun = run;
  }

  /**
   * Takes up the secrets that a text names. One with no value is left to the step that needs it.
   */
  public void registerReferencesIn(String text) {
    REFERENCE.matcher(text).results().forEach(this::named);
    // An ordinary value counts only as a whole word, so a word that is made with it counts too.
    WORD_WITH_A_REFERENCE
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(
            word -> !isOnlyAReference(word) && !REFERENCE.matcher(resolvePlainValues(word)).find())
        .forEach(word -> own.add(new Secret(resolvePlainValues(word), word, Secret.Kind.WORD)));
  }

  /** The text with each {@code ${secret:NAME}} replaced by its value. */
  public String resolve(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference)));
  }

  public void addPassword(String value) {
    // A named secret keeps its name, by which a recording or a plan can type it again.
    if (byReference.values().stream().noneMatch(secret -> secret.value().equals(value))) {
      own.addPassword(value);
      ofTheRun.addPassword(value);
    }
  }

  /**
   * Whether this scenario has named, typed or shown a password, a secret or a masked text so far.
   */
  public boolean areInPlay() {
    return !own.isEmpty() || !masked.isEmpty();
  }

  /** The whole run's. */
  public NonPasswordFields plainFields() {
    return ofTheRun.plainFields();
  }

  /** This scenario's own. */
  public List<String> passwords() {
    return own.passwords();
  }

  /** Whether it is a password field, or was one before the app unmasked it. */
  public boolean isAPasswordField(Element field) {
    return fields.include(field);
  }

  /** Whether a text reads as a reference to a secret that this scenario does not name. */
  public boolean hasUnknownReference(String text) {
    return REFERENCE
        .matcher(text)
        .results()
        .anyMatch(reference -> !byReference.containsKey(reference.group()));
  }

  /** With the values of those named secrets that a screen keeps as they are. */
  public Sentence resolvePlainValues(Sentence sentence) {
    return sentence.filled(REFERENCE, this::ordinaryValueOf);
  }

  public String resolvePlainValues(String text) {
    return REFERENCE
        .matcher(text)
        .replaceAll(
            found -> Matcher.quoteReplacement(ordinaryValueOf(found).orElse(found.group())));
  }

  /** A text from the device, as steps compare it. It may still hold a secret. */
  public String tokenise(String text) {
    return SecretOccurrence.replaced(text, renamed.wholeIn(text));
  }

  /** A text for a reader, a model or a file. */
  public String redact(String text) {
    return masked.redact(SecretOccurrence.replaced(text, occurrencesIn(text)));
  }

  /** The same for an element's hints, which keep only a secret's letters. */
  public String redactMarkup(String hints) {
    return ofTheRun.redactMarkup(hints);
  }

  /** Whether a text has a secret, by its value or its name. */
  public boolean areIn(String text) {
    return REFERENCE.matcher(text).find() || !occurrencesIn(text).isEmpty();
  }

  /** Whether a screen has the name of a secret in place of a value that holds the text. */
  public boolean mayHide(String text, Screen hidden) {
    return byReference.values().stream()
        .filter(secret -> Words.mayContain(secret.value(), text))
        .anyMatch(
            secret ->
                new JoinedTextRuns(hidden.elements())
                    .text()
                    .replace(FILLER, "")
                    .contains(secret.replacement()));
  }

  /** Whether a text is a secret and nothing else. */
  public boolean isSecret(String text) {
    String redacted = redact(text);
    return redacted.equals(KnownSecrets.MASK) || isOnlyAReference(redacted);
  }

  public Screen tokenise(Screen screen) {
    return withNames(screen.isMostlyCanvas() ? mended(screen) : screen);
  }

  private Screen mended(Screen screen) {
    List<String> values =
        Stream.concat(own.passwords().stream(), byReference.values().stream().map(Secret::value))
            .toList();
    return new Screen(
        screen.address(),
        screen.viewport(),
        screen.activity(),
        screen.inputMark(),
        screen.elements().stream()
            .map(e -> e.is(Trait.RECOGNISED) ? OcrSecretMatcher.mended(e, values) : e)
            .toList());
  }

  private Screen withNames(Screen screen) {
    fields.unmaskedOn(screen).forEach(this::addPassword);
    plainFields().noteThoseOn(screen, fields::include);
    MaskedContent.textsOn(screen).forEach(masked::addPassword);
    if (renamed.isEmpty()) {
      return screen;
    }
    List<Element> elements = new ArrayList<>(screen.elements());
    for (TextPassage passage : TextPassage.in(screen.elements())) {
      JoinedTextRuns text = new JoinedTextRuns(passage.runs());
      text.replace(renamed.wholeIn(text.text()), elements);
    }
    elements.replaceAll(
        element -> element.role() == Role.TEXT ? element : element.reworded(this::tokenise));
    return new Screen(
        tokenise(screen.address()),
        screen.viewport(),
        screen.activity(),
        screen.inputMark(),
        elements);
  }

  /** Whether any scenario of the run has had one so far. */
  boolean areAnyKnown() {
    return !ofTheRun.isEmpty();
  }

  List<SecretOccurrence> occurrencesIn(String text) {
    return text.isEmpty() || ofTheRun.isEmpty()
        ? List.of()
        : SecretOccurrence.merged(
            Stream.concat(own.in(text).stream(), ofTheRun.uncommonIn(text).stream()));
  }

  private Optional<String> ordinaryValueOf(MatchResult reference) {
    return Optional.ofNullable(byReference.get(reference.group()))
        .filter(secret -> secret.kind() != Secret.Kind.DISTINCT)
        .map(Secret::value);
  }

  private String valueOf(MatchResult reference) {
    return named(reference)
        .orElseThrow(
            () ->
                new StepUndecided(
                    "The secret %s has no value.".formatted(Words.quote(reference.group(1))),
                    "",
                    "set the environment variable of that name."))
        .value();
  }

  private Optional<Secret> named(MatchResult reference) {
    String value = environment.getOrDefault(reference.group(1), "");
    return value.isEmpty()
        ? Optional.empty()
        : Optional.of(byReference.computeIfAbsent(reference.group(), name -> add(value, name)));
  }

  private Secret add(String value, String reference) {
    Secret secret = new Secret(value, reference, Secret.Kind.of(value));
    ofTheRun.add(secret);
    if (secret.kind() == Secret.Kind.DISTINCT) {
      renamed.add(secret);
    }
    // A scenario that names it has it left out of prose too, unless that would garble numbers.
    boolean inProse =
        secret.kind() == Secret.Kind.COMMON && value.length() > 2 && !StringUtils.isNumeric(value);
    own.add(inProse ? new Secret(value, reference, Secret.Kind.WORD) : secret);
    return secret;
  }
}

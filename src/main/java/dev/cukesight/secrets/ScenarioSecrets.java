package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SetupStep;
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

  /** An invisible separator. */
  static final String FILLER = "\u2063";

  private static final Pattern WORD_WITH_A_REFERENCE =
      Pattern.compile("(?<!\\p{Alnum})\\p{Alnum}*+(?:" + REFERENCE + "\\p{Alnum}*+)++");

  private final Map<String, String> environment;
  private final Map<String, Secret> byReference = new HashMap<>();
  private final SecretTrie distinctNamed = new SecretTrie();
  private final KnownSecrets own = new KnownSecrets();
  private final KnownSecrets masked = new KnownSecrets();

  /** "Show password" turns a password field into a plain field, so each is remembered by its id. */
  private final Map<String, String> passwordFieldNames = new HashMap<>();

  private KnownSecrets ofTheRun = new KnownSecrets();

  public ScenarioSecrets(Map<String, String> environment) {
    this.environment = environment;
  }

  /** Gives a name a value for this scenario, as an environment variable would. */
  public void define(String reference, String value) {
    byReference.computeIfAbsent(reference, name -> add(value, name));
  }

  /** Has a name take its value from the environment anew. The old value is still redacted. */
  public void reread(String reference) {
    byReference.remove(reference);
    registerReferencesIn(reference);
  }

  public static boolean isOnlyAReference(String text) {
    return REFERENCE.matcher(text).matches();
  }

  /** From now on this scenario knows the run's secrets, and the run knows this scenario's. */
  public void shareWith(KnownSecrets run) {
    ofTheRun.addTo(run);
    ofTheRun = run;
  }

  /** Learns the secrets that a text names. A missing value is left to the step that needs it. */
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

  /**
   * The values that a step would type or remember, unless their fields are known to be harmless.
   */
  public List<String> possiblePasswordsIn(Sentence sentence, Instruction instruction) {
    Stream<TypedValue> typed =
        instruction instanceof SetupStep.RememberText kept
            ? Stream.of(new TypedValue(kept.text(), kept.name()))
            : TypedValue.of(sentence, instruction);
    return typed
        .filter(value -> value.mayBeAPassword(ofTheRun.plainFields()))
        .map(TypedValue::value)
        .toList();
  }

  /** The passwords of this scenario alone. */
  public List<String> passwords() {
    return own.passwords();
  }

  /** Whether an element is a password field, or was one before the app unmasked it. */
  public boolean isAPasswordField(Element field) {
    // An app may reuse the node for another field, which then has another name.
    return field.is(Trait.PASSWORD) || field.name().equals(passwordFieldNames.get(field.id()));
  }

  /** Whether a text reads as a reference to a secret that this scenario does not name. */
  public boolean hasUnknownReference(String text) {
    return REFERENCE
        .matcher(text)
        .results()
        .anyMatch(reference -> !byReference.containsKey(reference.group()));
  }

  /** Fills in the named secrets that are too ordinary for {@link #tokenise} to replace. */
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
    return SecretOccurrence.replaced(text, distinctNamed.wholeIn(text));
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

  /** Also learns the passwords and masked texts that the screen shows. */
  public Screen tokenise(Screen read) {
    Screen screen = read.isMostlyCanvas() ? withOcrCorrected(read) : read;
    learnFrom(screen);
    return distinctNamed.isEmpty() ? screen : withNames(screen);
  }

  private Screen withOcrCorrected(Screen screen) {
    List<String> values =
        Stream.concat(passwords().stream(), byReference.values().stream().map(Secret::value))
            .toList();
    return screen.withElements(
        screen.elements().stream().map(e -> OcrSecretMatcher.corrected(e, values)).toList());
  }

  private void learnFrom(Screen screen) {
    for (Element element : screen.elements()) {
      if (element.is(Trait.PASSWORD)) {
        passwordFieldNames.put(element.id(), element.name());
      } else if (element.role() == Role.FIELD && isAPasswordField(element)) {
        addPassword(element.text());
      }
    }
    ofTheRun.plainFields().noteThoseOn(screen, this::isAPasswordField);
    UserMasks.textsOn(screen).forEach(masked::addPassword);
  }

  private Screen withNames(Screen screen) {
    List<Element> elements = new ArrayList<>(screen.elements());
    for (TextPassage passage : TextPassage.in(screen.elements())) {
      JoinedTextRuns text = new JoinedTextRuns(passage.runs());
      text.replace(distinctNamed.wholeIn(text.text()), elements);
    }
    elements.replaceAll(element -> element.isText() ? element : element.reworded(this::tokenise));
    return screen.with(tokenise(screen.address()), elements);
  }

  /** Whether any scenario of the run has had a secret so far. */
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
    Optional<Secret> secret = named(reference);
    if (secret.isEmpty()) {
      throw new StepUndecided(
          "The secret %s has no value.".formatted(Words.quote(reference.group(1))),
          "",
          "set the environment variable of that name.");
    }
    return secret.get().value();
  }

  private Optional<Secret> named(MatchResult reference) {
    String value = environment.getOrDefault(reference.group(1), "");
    return value.isEmpty()
        ? Optional.ofNullable(byReference.get(reference.group()))
        : Optional.of(byReference.computeIfAbsent(reference.group(), name -> add(value, name)));
  }

  private Secret add(String value, String reference) {
    Secret secret = new Secret(value, reference, Secret.Kind.of(value));
    ofTheRun.add(secret);
    if (secret.kind() == Secret.Kind.DISTINCT) {
      distinctNamed.add(secret);
    }
    // In a scenario that names it, a common word is redacted in prose too, but a number is not.
    boolean inProse =
        secret.kind() == Secret.Kind.COMMON && value.length() > 2 && !StringUtils.isNumeric(value);
    own.add(inProse ? new Secret(value, reference, Secret.Kind.WORD) : secret);
    return secret;
  }
}

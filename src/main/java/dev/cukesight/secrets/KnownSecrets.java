package dev.cukesight.secrets;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/** The passwords and named secrets that a run has come to know. One instance serves all threads. */
@API(status = INTERNAL)
public final class KnownSecrets {
  /** What stands for a password. It tells nothing of the length. */
  public static final String MASK = "[•••]";

  private static final int LEAST_LETTERS_IN_MARKUP = 4;

  private final Set<Secret> all = ConcurrentHashMap.newKeySet();
  private final SecretTrie inText = new SecretTrie();
  private final SecretTrie inMarkup = new SecretTrie();
  private final NonPasswordFields plainFields = new NonPasswordFields();

  NonPasswordFields plainFields() {
    return plainFields;
  }

  /** A text such as "${name}" is not the password, but says where it comes from. */
  public void addPassword(String value) {
    if (!value.isBlank()
        && !value.matches("\\$\\{[^}]*}")
        && !ScenarioSecrets.REFERENCE.matcher(value).find()) {
      add(Secret.password(value));
    }
  }

  public List<SecretOccurrence> in(String text) {
    return inText.anyIn(text, secret -> true);
  }

  /** The occurrences of those values that pass a test. */
  List<SecretOccurrence> in(String text, Predicate<String> counts) {
    return inText.anyIn(text, secret -> counts.test(secret.value()));
  }

  public String redact(String text) {
    return SecretOccurrence.replaced(text, in(text));
  }

  synchronized void add(Secret secret) {
    if (all.add(secret)) {
      inText.add(secret);
      String letters = secret.inMarkup();
      if (letters.length() >= LEAST_LETTERS_IN_MARKUP
          && Secret.Kind.of(letters) != Secret.Kind.COMMON) {
        // With a space, as markup parts it into words wherever it has a digit or a capital.
        inMarkup.add(
            letters, new Secret(letters + " ", secret.replacement(), Secret.Kind.DISTINCT));
      }
    }
  }

  /** One scenario's password "1" says nothing about a "1" on another scenario's screen. */
  List<SecretOccurrence> uncommonIn(String text) {
    return inText.anyIn(text, secret -> secret.kind() != Secret.Kind.COMMON);
  }

  String redactMarkup(String hints) {
    return SecretOccurrence.replaced(hints, inMarkup.wholeIn(hints));
  }

  List<String> passwords() {
    return all.stream().filter(Secret::isAPassword).map(Secret::value).toList();
  }

  boolean isEmpty() {
    return all.isEmpty();
  }

  void addTo(KnownSecrets other) {
    all.forEach(other::add);
  }
}

package dev.cukesight.secrets;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds secrets in a text, whatever their case and spacing. It is a trie, so that a text costs the
 * same with a thousand passwords as with one. Any thread may add and search.
 */
final class SecretTrie {
  private static final int LEAST_BEFORE_AN_ELLIPSIS = 6;
  private static final int LEAST_BEFORE_THE_END = 12;

  private record Spelling(String text, Secret secret) {}

  private static final class Node {
    final Map<Character, Node> next = new ConcurrentHashMap<>(2);
    final Set<Spelling> ending = new CopyOnWriteArraySet<>();

    /** A distinct secret that begins this way. */
    volatile @Nullable Secret beginning;
  }

  private final Node root = new Node();

  void add(Secret secret) {
    secret.spellings().forEach(spelling -> add(spelling, secret));
  }

  void add(String spelling, Secret secret) {
    Node node = root;
    for (int i = 0; i < spelling.length(); i++) {
      char c = spelling.charAt(i);
      if (!isSpace(c)) {
        node = node.next.computeIfAbsent(Character.toLowerCase(c), key -> new Node());
        if (secret.kind() == Secret.Kind.DISTINCT) {
          node.beginning = secret;
        }
      }
    }
    if (node != root) {
      node.ending.add(new Spelling(spelling, secret));
    }
  }

  boolean isEmpty() {
    return root.next.isEmpty();
  }

  List<SecretOccurrence> wholeIn(String text) {
    return find(text, secret -> true, false);
  }

  /** Also finds secrets that are cut short. */
  List<SecretOccurrence> anyIn(String text, Predicate<Secret> wanted) {
    return find(text, wanted, true);
  }

  private List<SecretOccurrence> find(String text, Predicate<Secret> wanted, boolean cutShortToo) {
    if (isEmpty()) {
      return List.of();
    }
    Stream.Builder<SecretOccurrence> found = Stream.builder();
    Matcher reference = ScenarioSecrets.REFERENCE.matcher(text);
    for (int from = 0; from < text.length(); from++) {
      // A secret's name is not its value, though it may have the same letters.
      if (text.charAt(from) == '$' && reference.region(from, text.length()).lookingAt()) {
        from = reference.end() - 1;
      } else if (!isSpace(text.charAt(from))) {
        findAt(from, text, wanted, cutShortToo, found);
      }
    }
    return SecretOccurrence.merged(found.build());
  }

  private void findAt(
      int from,
      String text,
      Predicate<Secret> wanted,
      boolean cutShortToo,
      Stream.Builder<SecretOccurrence> found) {
    Node node = root;
    for (int to = from + 1; to <= text.length(); to++) {
      char c = text.charAt(to - 1);
      if (isSpace(c)) {
        continue;
      }
      node = node.next.get(Character.toLowerCase(c));
      if (node == null) {
        return;
      }
      for (Spelling spelling : node.ending) {
        if (wanted.test(spelling.secret())
            && spelling.secret().isMeant(spelling.text(), text, from, to)) {
          found.add(new SecretOccurrence(from, to, spelling.secret().replacement()));
        }
      }
      Secret beginning = node.beginning;
      if (cutShortToo && beginning != null && isCutShort(text, from, to)) {
        found.add(new SecretOccurrence(from, to, beginning.replacement()));
      }
    }
  }

  private static boolean isCutShort(String text, int from, int to) {
    if (text.startsWith("…", to) || text.startsWith("...", to)) {
      return to - from >= LEAST_BEFORE_AN_ELLIPSIS
          && Secret.Kind.of(text.substring(from, to)) != Secret.Kind.COMMON;
    }
    // Without an ellipsis, "Wrong password" would count as the start of "wrongpassword1".
    return to - from >= LEAST_BEFORE_THE_END
        && (to == text.length() || text.charAt(to) == '"' || text.charAt(to) == '\n')
        && text.substring(from, to).chars().noneMatch(c -> isSpace((char) c))
        && text.substring(from, to).chars().anyMatch(Character::isDigit);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT;
  }
}

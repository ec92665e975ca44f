package dev.cukesight.secrets;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Text runs as one text, since markup or wrapping may spread a secret over several. */
final class JoinedTextRuns {
  private final NavigableMap<Integer, Element> runAt = new TreeMap<>();
  private final String text;

  JoinedTextRuns(List<Element> elements) {
    StringBuilder all = new StringBuilder();
    Element previous = null;
    for (Element run : elements) {
      if (run.role() == Role.TEXT && !run.text().isEmpty()) {
        if (previous != null && previous.passage() != run.passage()) {
          all.append('\n');
        } else if (previous != null && !run.is(Trait.JOINED)) {
          all.append(' ');
        }
        runAt.put(all.length(), run);
        all.append(run.text());
        previous = run;
      }
    }
    text = all.toString();
  }

  String text() {
    return text;
  }

  List<Element> runsOf(SecretOccurrence occurrence) {
    return List.copyOf(spannedBy(occurrence).values());
  }

  /**
   * Replaces secrets in a screen's elements. Each run that had a part of the secret gets a part of
   * the replacement, so a check for it still needs them all to be readable.
   */
  void replace(List<SecretOccurrence> occurrences, List<Element> elements) {
    // From the last, which keeps the offsets of the others.
    for (int i = occurrences.size() - 1; i >= 0; i--) {
      replace(occurrences.get(i), elements);
    }
  }

  private void replace(SecretOccurrence secret, List<Element> elements) {
    List<Map.Entry<Integer, Element>> runs = List.copyOf(spannedBy(secret).entrySet());
    int length = secret.replacement().length();
    for (int part = 0; part < runs.size(); part++) {
      int start = runs.get(part).getKey();
      Element run = elements.get(runs.get(part).getValue().index());
      String share =
          secret
              .replacement()
              .substring(length * part / runs.size(), length * (part + 1) / runs.size());
      // An invisible separator keeps a run that gets no letter in its place.
      String newText =
          run.text().substring(0, Math.max(0, secret.from() - start))
              + (share.isEmpty() ? ScenarioSecrets.FILLER : share)
              + (part == runs.size() - 1 ? run.text().substring(secret.to() - start) : "");
      elements.set(
          run.index(), part == 0 ? run.withText(newText) : run.withText(newText, Trait.JOINED));
    }
  }

  private NavigableMap<Integer, Element> spannedBy(SecretOccurrence occurrence) {
    return runAt.subMap(
        Objects.requireNonNull(runAt.floorKey(occurrence.from())), true, occurrence.to(), false);
  }
}

package dev.cukesight.secrets;

import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Text runs as one text, since markup or wrapping may part a secret over several. */
final class JoinedTextRuns {
  private final NavigableMap<Integer, Element> runAt = new TreeMap<>();
  private final String text;

  JoinedTextRuns(List<Element> elements) {
    StringBuilder all = new StringBuilder();
    Element previous = null;
    for (Element run : elements) {
      if (run.role() == Role.TEXT && !run.text().isEmpty()) {
        if (previous != null) {
          all.append(previous.passage() != run.passage() ? "\n" : run.is(Trait.JOINED) ? "" : " ");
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
   * Puts stand-ins into a screen's elements. Each run that had a part of the secret gets a part of
   * its stand-in, so a check for it still needs them all to be readable.
   */
  void replace(List<SecretOccurrence> occurrences, List<Element> elements) {
    // From the last, which keeps the offsets of the others.
    for (int i = occurrences.size() - 1; i >= 0; i--) {
      SecretOccurrence occurrence = occurrences.get(i);
      List<Map.Entry<Integer, Element>> runs = new ArrayList<>(spannedBy(occurrence).entrySet());
      String standIn = occurrence.replacement();
      for (int part = 0; part < runs.size(); part++) {
        int start = runs.get(part).getKey();
        Element run = elements.get(runs.get(part).getValue().index());
        boolean last = part == runs.size() - 1;
        String share =
            standIn.substring(
                standIn.length() * part / runs.size(), standIn.length() * (part + 1) / runs.size());
        elements.set(
            run.index(),
            withText(
                run,
                run.text().substring(0, Math.max(0, occurrence.from() - start))
                    // An invisible separator keeps a run that gets no letter in its place.
                    + (share.isEmpty() ? ScenarioSecrets.FILLER : share)
                    + (last ? run.text().substring(occurrence.to() - start) : ""),
                part > 0));
      }
    }
  }

  private NavigableMap<Integer, Element> spannedBy(SecretOccurrence occurrence) {
    return runAt.subMap(
        Objects.requireNonNull(runAt.floorKey(occurrence.from())), true, occurrence.to(), false);
  }

  private static Element withText(Element run, String text, boolean joined) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(run.traits());
    if (joined) {
      traits.add(Trait.JOINED);
    }
    return new Element(
        run.id(),
        run.index(),
        run.parent(),
        run.role(),
        run.name(),
        text,
        run.hints(),
        run.box(),
        run.lines(),
        traits,
        run.opacity(),
        run.fontSize(),
        run.passage(),
        run.cover());
  }
}

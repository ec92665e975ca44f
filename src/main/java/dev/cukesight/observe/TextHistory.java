package dev.cukesight.observe;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.Set;
import org.apiguardian.api.API;

/** The texts that a device has shown, and those that steps have typed on it. */
@API(status = INTERNAL)
public final class TextHistory {
  /** Few steps ask, so texts are normalised only then. */
  private final Set<String> notYetNormalised = new HashSet<>();

  private final Set<String> shown = new HashSet<>();
  private final Set<String> typed = new HashSet<>();

  void noteShown(Screen screen) {
    TextPassage.in(screen.elements()).forEach(passage -> notYetNormalised.add(passage.text()));
  }

  void noteTyped(String text) {
    typed.add(Words.normalise(text));
  }

  /** Whether the words have been a whole text on the screen, and so are no mere description. */
  public boolean hasShown(String text) {
    notYetNormalised.forEach(seen -> shown.add(Words.label(seen)));
    notYetNormalised.clear();
    return shown.contains(Words.label(text));
  }

  /** Whether a field's value has those words only as a part of something that a step typed. */
  public boolean hasTyped(String value, String words) {
    return typed.stream()
        .anyMatch(keys -> Words.contains(keys, words) && Words.normalise(value).contains(keys));
  }
}

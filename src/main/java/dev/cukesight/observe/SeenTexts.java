package dev.cukesight.observe;

import dev.cukesight.screen.Screen;
import dev.cukesight.screen.TextPassage;
import dev.cukesight.screen.Words;
import java.util.HashSet;
import java.util.Set;

/** The whole texts that a device has shown. Few steps ask, so they are made labels only then. */
final class SeenTexts {
  private final Set<String> fresh = new HashSet<>();
  private final Set<String> labels = new HashSet<>();

  void addThoseOn(Screen screen) {
    TextPassage.in(screen.elements()).forEach(passage -> fresh.add(passage.text()));
  }

  boolean include(String text) {
    fresh.forEach(seen -> labels.add(Words.label(seen)));
    fresh.clear();
    return labels.contains(Words.label(text));
  }
}

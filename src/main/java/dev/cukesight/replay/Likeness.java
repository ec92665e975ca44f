package dev.cukesight.replay;

import dev.cukesight.screen.Picture;
import java.util.List;
import java.util.Optional;

/** Finds a recorded control by its pixels. */
record Likeness(Control control, Optional<Picture> crop, Outlook now) {
  List<Touchable> alike() {
    return List.of();
  }

  List<Touchable> drawnIcons() {
    return List.of();
  }
}

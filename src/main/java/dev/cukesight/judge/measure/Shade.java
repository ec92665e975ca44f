package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Layers;
import dev.cukesight.phrase.Form;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.Palette;
import java.util.ArrayList;
import java.util.List;

/** Whether the screen as a whole is dark or light. */
final class Shade {
  private static final double MOST = .65;

  private Shade() {}

  static Reading read(Form.Shade form, Frame frame) {
    // A scrim darkens any page, so the dialog in front of it has to agree.
    List<Box> judged = new ArrayList<>(List.of(frame.screen().viewport()));
    boolean dimmed = Layers.isDimmed(frame.screen());
    if (dimmed) {
      Layers.dialogsAmong(frame.layers(), frame.screen())
          .forEach(dialog -> judged.add(dialog.surface().box()));
    }
    List<Palette> palettes = judged.stream().map(frame::paletteOf).toList();
    Truth dark = Truth.agreed(palettes.stream().map(palette -> isDark(palette, dimmed)).toList());
    if (dimmed && judged.size() == 1) {
      dark = Truth.UNKNOWN;
    }
    return new Reading(
        form.dark() ? dark : dark.not(),
        "%d%% of the screen is dark and %d%% light%s"
            .formatted(
                Math.round(100 * palettes.get(0).darkShare()),
                Math.round(100 * palettes.get(0).lightShare()),
                dimmed ? ", under a scrim" : ""),
        frame,
        List.of());
  }

  private static Truth isDark(Palette palette, boolean dimmed) {
    return Truth.banded(
        palette.darkShare() >= MOST,
        (dimmed ? 1 - palette.darkShare() : palette.lightShare()) < MOST);
  }
}

package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.OverlayDetector;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.ArrayList;
import java.util.List;

/** Whether the screen as a whole is dark or light. */
final class DarkThemeMeasure {
  private static final double MOST = .65;

  private DarkThemeMeasure() {}

  static MeasurementResult read(MeasurableForm.Theme form, Frame frame) {
    // A scrim darkens any page, so the dialog in front of it has to agree.
    List<Box> judged = new ArrayList<>(List.of(frame.screen().viewport()));
    boolean dimmed = OverlayDetector.isDimmed(frame.screen());
    if (dimmed) {
      OverlayDetector.dialogsAmong(frame.overlays(), frame.screen())
          .forEach(dialog -> judged.add(dialog.surface().box()));
    }
    List<ColourHistogram> palettes = judged.stream().map(frame::paletteOf).toList();
    Truth dark =
        Truth.agreed(palettes.stream().map(histogram -> isDark(histogram, dimmed)).toList());
    if (dimmed && judged.size() == 1) {
      dark = Truth.UNKNOWN;
    }
    return new MeasurementResult(
        form.dark() ? dark : dark.not(),
        "%d%% of the screen is dark and %d%% light%s"
            .formatted(
                Math.round(100 * palettes.get(0).darkShare()),
                Math.round(100 * palettes.get(0).lightShare()),
                dimmed ? ", under a scrim" : ""),
        frame,
        List.of());
  }

  private static Truth isDark(ColourHistogram histogram, boolean dimmed) {
    return Truth.fromBounds(
        histogram.darkShare() >= MOST,
        (dimmed ? 1 - histogram.darkShare() : histogram.lightShare()) < MOST);
  }
}

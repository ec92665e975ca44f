package dev.cukesight.judge.measure;

import dev.cukesight.observe.Frame;
import dev.cukesight.observe.OpenDialogs;
import dev.cukesight.phrase.MeasurableForm;
import dev.cukesight.screen.Truth;
import dev.cukesight.vision.ColourHistogram;
import java.util.List;

/** Whether the screen as a whole is dark or light. */
final class DarkThemeMeasure {
  private static final double MOST = .65;

  private DarkThemeMeasure() {}

  static MeasurementResult read(MeasurableForm.Theme form, MeasuredFrame measured) {
    Frame frame = measured.frame();
    OpenDialogs dialogs = measured.index().dialogs();
    ColourHistogram all = frame.coloursIn(frame.screen().viewport());
    Truth dark = Truth.fromBounds(all.darkShare() >= MOST, all.lightShare() < MOST);
    if (dialogs.isDimmed()) {
      // A scrim darkens any page, so the dialog in front of the scrim has to agree.
      Truth ofDialogs =
          Truth.agreed(
              dialogs.surfaces().stream()
                  .map(dialog -> isDarkBesideAScrim(frame.coloursIn(dialog.box())))
                  .toList());
      dark = Truth.agreed(List.of(isDarkBesideAScrim(all), ofDialogs));
    }
    String seen =
        "%d%% of the screen is dark and %d%% light%s"
            .formatted(
                Math.round(100 * all.darkShare()),
                Math.round(100 * all.lightShare()),
                dialogs.isDimmed() ? ", under a scrim" : "");
    return new MeasurementResult(form.dark() ? dark : dark.not(), seen, frame, List.of());
  }

  private static Truth isDarkBesideAScrim(ColourHistogram colours) {
    return Truth.fromBounds(colours.darkShare() >= MOST, 1 - colours.darkShare() < MOST);
  }
}

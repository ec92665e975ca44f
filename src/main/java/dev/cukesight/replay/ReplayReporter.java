package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.Optional;

/** Attaches to the report what a replay did at each step, and who decided. */
final class ReplayReporter {
  private final AttachmentSink evidence;
  private final RecordingBundle bundle;
  private final String source;
  private final String target;
  private int matched;
  private int skipped;
  private int inserted;

  ReplayReporter(AttachmentSink evidence, RecordingBundle bundle, String target) {
    this.evidence = evidence;
    this.bundle = bundle;
    this.source =
        new DeviceInfo(bundle.recording().device(), "", bundle.recording().emulated()).title();
    this.target = target;
  }

  String target() {
    return target;
  }

  void matched(ActionStep step, ReplayScreen now, List<LiveControl> controls, String how) {
    matched++;
    evidence.note(ReplayNoteKind.REPLAYED.title(step.describe()), how);
    attachBothScreens(step, now, controls);
  }

  void skipped(ActionStep step, ReplayScreen now, String why) {
    skipped++;
    evidence.note(ReplayNoteKind.SKIPPED.title(step.describe()), why);
    attachBothScreens(step, now, List.of());
  }

  void inserted(String action, ReplayScreen now, List<LiveControl> controls, String why) {
    inserted++;
    evidence.note(ReplayNoteKind.INSERTED.title(action), why);
    attachTargetScreen(now, controls);
  }

  void refused(String insertion, String why) {
    evidence.note("Not possible: " + insertion, why);
  }

  void stopped(ActionStep step, ReplayScreen now) {
    evidence.note(ReplayNoteKind.STOPPED.title(step.describe()), "");
    attachBothScreens(step, now, List.of());
  }

  void finish(Screenshot last) {
    evidence.note(
        ReplayNoteKind.ENDED.title(""),
        "%s, recorded on %s and replayed on %s: %d matched, %d skipped, %d inserted."
            .formatted(Words.quote(bundle.name()), source, target, matched, skipped, inserted));
    evidence.attach(new Attachment.Image(ReplayNoteKind.ENDED_ON + target, last, List.of()));
  }

  private void attachBothScreens(ActionStep step, ReplayScreen now, List<LiveControl> controls) {
    Optional<Screenshot> recorded = bundle.picture(step.screenshot());
    if (recorded.isPresent()) {
      Box viewport = recorded.get().box();
      List<Box> outlines = step.controls().stream().map(each -> each.boxIn(viewport)).toList();
      evidence.attach(
          new Attachment.Image(ReplayNoteKind.RECORDED_ON + source, recorded.get(), outlines));
    }
    attachTargetScreen(now, controls);
  }

  private void attachTargetScreen(ReplayScreen now, List<LiveControl> controls) {
    List<Box> outlines = controls.stream().map(LiveControl::box).toList();
    evidence.attach(
        new Attachment.Image(ReplayNoteKind.REPLAYED_ON + target, now.screenshot(), outlines));
  }
}

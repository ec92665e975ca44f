package dev.cukesight.replay;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.evidence.ReplayNoteKind;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.replay.adapt.MatcherAdvice;
import dev.cukesight.replay.adapt.RedundancyMatcher;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.RecordingBundle;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.verify.EffectVerdict;
import dev.cukesight.screen.Words;
import java.util.List;
import org.apiguardian.api.API;

/** Tells the report what a replay did at each step, and who decided. */
@API(status = INTERNAL)
public final class ReplayReporter {
  private final AttachmentSink evidence;
  private final RecordingBundle bundle;
  private final ScreenObserver observer;
  private int matched;
  private int skipped;
  private int inserted;

  ReplayReporter(AttachmentSink evidence, RecordingBundle bundle, ScreenObserver observer) {
    this.evidence = evidence;
    this.bundle = bundle;
    this.observer = observer;
  }

  void matched(
      Recording.ActionStep step, ReplayScreen now, List<LiveControl> controls, String how) {
    matched++;
    evidence.note(ReplayNoteKind.REPLAYED.title(step.describe()), how);
    bothScreens(step, now, controls);
  }

  void skipped(
      Recording.ActionStep step, ReplayScreen now, RedundancyMatcher matcher, String reason) {
    skipped++;
    evidence.note(ReplayNoteKind.SKIPPED.title(step.describe()), decided(matcher.name(), reason));
    bothScreens(step, now, List.of());
  }

  void inserted(MatcherAdvice.Insert insert, ReplayScreen now, RedundancyMatcher matcher) {
    inserted++;
    evidence.note(
        ReplayNoteKind.INSERTED.title(insert.describe(now)),
        decided(matcher.name(), insert.reason()));
    evidence.attach(
        new Attachment.Image(
            "On " + target(),
            now.picture(),
            insert.control().map(LiveControl::box).stream().toList()));
  }

  public void excused(Recording.ActionStep step, EffectVerdict verdict, String by, String reason) {
    evidence.note(
        "Worded otherwise: " + step.describe(),
        "%s stands for %s. %s"
            .formatted(
                FuzzyTextSet.quote(verdict.extra()),
                FuzzyTextSet.quote(verdict.missing()),
                decided(by, reason)));
  }

  void finish() {
    evidence.note(
        ReplayNoteKind.ENDED.title(""),
        "%s, recorded on %s and replayed on %s: %d matched, %d skipped, %d inserted."
            .formatted(Words.quote(bundle.name()), source(), target(), matched, skipped, inserted));
    evidence.attach(
        new Attachment.Image(
            "At the end, on " + target(), observer.frame().screenshot(), List.of()));
  }

  void stopped(Recording.ActionStep step, ReplayScreen now) {
    evidence.note(ReplayNoteKind.STOPPED.title(step.describe()), "");
    bothScreens(step, now, List.of());
  }

  /** Each with its control outlined. */
  private void bothScreens(
      Recording.ActionStep step, ReplayScreen now, List<LiveControl> controls) {
    bundle
        .picture(step.screenshot())
        .ifPresent(
            recorded ->
                evidence.attach(
                    new Attachment.Image(
                        ReplayNoteKind.RECORDED_ON + source(),
                        recorded,
                        step.controls().stream()
                            .map(control -> control.boxIn(recorded.box()))
                            .toList())));
    evidence.attach(
        new Attachment.Image(
            "On " + target(), now.picture(), controls.stream().map(LiveControl::box).toList()));
  }

  static String decided(String by, String reason) {
    return "Decided by %s: %s".formatted(by, reason);
  }

  String target() {
    return observer.device().info().title();
  }

  private String source() {
    return new DeviceInfo(bundle.recording().device(), "", bundle.recording().emulated()).title();
  }
}

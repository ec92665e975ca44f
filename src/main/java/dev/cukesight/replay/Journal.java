package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.ReplayMove;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Words;
import java.util.List;

/** Tells the report what a replay did at each step, and who decided. */
final class Journal {
  private final Evidence evidence;
  private final Script script;
  private final Observer observer;
  private int matched;
  private int skipped;
  private int inserted;

  Journal(Evidence evidence, Script script, Observer observer) {
    this.evidence = evidence;
    this.script = script;
    this.observer = observer;
  }

  void matched(Recording.Touch step, Outlook now, List<Touchable> controls, String how) {
    matched++;
    evidence.note(ReplayMove.REPLAYED.title(step.describe()), how);
    bothScreens(step, now, controls);
  }

  void skipped(Recording.Touch step, Outlook now, RedundancyMatcher matcher, String reason) {
    skipped++;
    evidence.note(ReplayMove.SKIPPED.title(step.describe()), decided(matcher.name(), reason));
    bothScreens(step, now, List.of());
  }

  void inserted(Advice.Insert insert, Outlook now, RedundancyMatcher matcher) {
    inserted++;
    evidence.note(
        ReplayMove.INSERTED.title(insert.describe(now)), decided(matcher.name(), insert.reason()));
    evidence.show(
        new Exhibit.Shot(
            "On " + target(),
            now.picture(),
            insert.control().map(Touchable::box).stream().toList()));
  }

  void excused(Recording.Touch step, Finding finding, String by, String reason) {
    evidence.note(
        "Worded otherwise: " + step.describe(),
        "%s stands for %s. %s"
            .formatted(
                Texts.quote(finding.extra()), Texts.quote(finding.missing()), decided(by, reason)));
  }

  void finish() {
    evidence.note(
        ReplayMove.ENDED.title(""),
        "%s, recorded on %s and replayed on %s: %d matched, %d skipped, %d inserted."
            .formatted(Words.quote(script.name()), source(), target(), matched, skipped, inserted));
    evidence.show(
        new Exhibit.Shot("At the end, on " + target(), observer.frame().picture(), List.of()));
  }

  void stopped(Recording.Touch step, Outlook now) {
    evidence.note(ReplayMove.STOPPED.title(step.describe()), "");
    bothScreens(step, now, List.of());
  }

  /** Each with its control outlined. */
  private void bothScreens(Recording.Touch step, Outlook now, List<Touchable> controls) {
    script
        .picture(step.screenshot())
        .ifPresent(
            recorded ->
                evidence.show(
                    new Exhibit.Shot(
                        ReplayMove.RECORDED_ON + source(),
                        recorded,
                        step.controls().stream()
                            .map(control -> control.boxIn(recorded.box()))
                            .toList())));
    evidence.show(
        new Exhibit.Shot(
            "On " + target(), now.picture(), controls.stream().map(Touchable::box).toList()));
  }

  static String decided(String by, String reason) {
    return "Decided by %s: %s".formatted(by, reason);
  }

  String target() {
    return observer.device().info().title();
  }

  private String source() {
    return new DeviceInfo(script.recording().device(), "", script.recording().emulated()).title();
  }
}

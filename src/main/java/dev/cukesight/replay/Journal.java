package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Words;
import java.util.List;
import java.util.stream.Stream;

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
    evidence.note("Replayed: " + step.describe(), how);
    bothScreens(step, now, controls);
  }

  void skipped(Recording.Touch step, Outlook now, RedundancyMatcher matcher, String reason) {
    skipped++;
    evidence.note("Skipped: " + step.describe(), decided(matcher.name(), reason));
    bothScreens(step, now, List.of());
  }

  void inserted(Advice.Insert insert, Outlook now, RedundancyMatcher matcher) {
    inserted++;
    evidence.note("Inserted: " + insert.describe(now), decided(matcher.name(), insert.reason()));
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
    evidence.show(
        new Exhibit.Shot("At the end, on " + target(), observer.frame().picture(), List.of()));
    evidence.note(
        "Replay",
        "%s, recorded on %s and replayed on %s: %d matched, %d skipped, %d inserted."
            .formatted(Words.quote(script.name()), source(), target(), matched, skipped, inserted));
  }

  /**
   * The recorded screen on the left and the target's on the right, each with its control outlined.
   */
  void bothScreens(Recording.Touch step, Outlook now, List<Touchable> controls) {
    Picture target = now.picture();
    evidence.show(
        script
            .picture(step.screenshot())
            .map(
                recorded -> {
                  Picture both = recorded.beside(target);
                  double shift = both.box().width() - target.box().width();
                  return new Exhibit.Shot(
                      "Recorded on %s, and on %s".formatted(source(), target()),
                      both,
                      Stream.concat(
                              step.controls().stream()
                                  .map(control -> control.boxIn(recorded.box())),
                              controls.stream().map(control -> control.box().moved(shift, 0)))
                          .toList());
                })
            .orElseGet(
                () ->
                    new Exhibit.Shot(
                        "On " + target(), target, controls.stream().map(Touchable::box).toList())));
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

package dev.cukesight.replay;

import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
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

  void matched(Recording.Touch step, Frame frame, Element element, String how) {
    matched++;
    evidence.note("Replayed: " + step.describe(), how);
    bothScreens(step, frame, List.of(element.box()));
  }

  void skipped(Recording.Touch step, Frame frame, RedundancyMatcher matcher, String reason) {
    skipped++;
    evidence.note(
        "Skipped: " + step.describe(), "Decided by %s: %s".formatted(matcher.name(), reason));
    bothScreens(step, frame, List.of());
  }

  void inserted(String action, Frame frame, RedundancyMatcher matcher, Advice.Insert insert) {
    inserted++;
    evidence.note(
        "Inserted: " + action, "Decided by %s: %s".formatted(matcher.name(), insert.reason()));
    evidence.show(
        new Exhibit.Shot(
            "On " + target(),
            frame.picture(),
            insert.control().map(Element::box).stream().toList()));
  }

  void finish() {
    evidence.show(
        new Exhibit.Shot("At the end, on " + target(), observer.frame().picture(), List.of()));
    evidence.note(
        "Replay",
        "%s, recorded on %s and replayed on %s: %d matched, %d skipped, %d inserted."
            .formatted(Words.quote(script.name()), source(), target(), matched, skipped, inserted));
  }

  void recordedScreen(Recording.Touch step) {
    script
        .pictureBefore(step)
        .ifPresent(
            picture ->
                evidence.show(new Exhibit.Shot("Recorded on " + source(), picture, List.of())));
  }

  String target() {
    return observer.device().info().title();
  }

  private void bothScreens(Recording.Touch step, Frame frame, List<Box> outlines) {
    recordedScreen(step);
    evidence.show(new Exhibit.Shot("On " + target(), frame.picture(), outlines));
  }

  private String source() {
    return new DeviceInfo(script.recording().device(), "", script.recording().emulated()).title();
  }
}

package dev.cukesight.replay.verify;

import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextLists;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.secrets.ScenarioSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a screen with no tree showed from one action up to the next, and the recorded steps that
 * this stands for.
 */
final class PictureSequence {
  private static final int BAND_HEIGHT = 48;

  private final int position;
  private final List<ActionStep> steps = new ArrayList<>();
  private final ReplayScreen before;
  private final Optional<LiveControl> touched;
  private final ReplayScreen after;
  private ReplayScreen last;
  private boolean hasAnUnprovedSkip;

  PictureSequence(
      int position,
      ActionStep step,
      ReplayScreen before,
      Optional<LiveControl> touched,
      ReplayScreen after) {
    this.position = position;
    this.before = before;
    this.touched = touched;
    this.after = after;
    this.last = after;
    steps.add(step);
  }

  void addSkipped(ActionStep step, boolean proved) {
    if (!steps.contains(step)) {
      steps.add(step);
    }
    hasAnUnprovedSkip |= !proved;
  }

  void addLater(ReplayScreen screen) {
    last = screen;
  }

  int position() {
    return position;
  }

  ActionStep step() {
    return steps.get(0);
  }

  List<ActionStep> steps() {
    return List.copyOf(steps);
  }

  ReplayScreen before() {
    return before;
  }

  /** The screen straight after the action, and the one after the steps that were inserted. */
  List<ReplayScreen> after() {
    return Stream.of(after, last).distinct().toList();
  }

  /** Whether the steps only went on to another screen, or typed. */
  boolean onlyLeadsOn(Recording recording) {
    Predicate<ActionStep> leadsOn =
        step ->
            StepPurpose.of(step) == StepPurpose.TRAVELS
                && (!step.change().staysOnPage()
                    || step.before().hasDialog() != step.after().hasDialog());
    return !recording.leadsToResult(position + steps.size() - 1)
        && steps.stream()
            .allMatch(
                leadsOn.or(
                    step ->
                        step.action() == RecordedActionType.TYPE
                            && step.change().changedNoWords()));
  }

  /** Says what the steps did that no text can prove, if anything. */
  Optional<String> unreadEffect(ScenarioSecrets secrets) {
    ActionStep step = step();
    if (step.action() == RecordedActionType.TYPE
        && !step.text().isEmpty()
        && !isASecret(step, secrets)
        && !showsAnew(secrets.resolvePlainValues(step.text()))) {
      return Optional.of(
          "the screen has no element tree, and the typed text could not be read from its pixels");
    } else if (steps.stream().anyMatch(ActionStep::togglesASwitch)
        || (step.action() == RecordedActionType.SELECT && !showsAnew(step.text()))) {
      return Optional.of("the screen has no element tree, and its pixels do not tell what is set");
    }
    return hasAnUnprovedSkip
        ? Optional.of(
            "the screen has no element tree, and its texts do not prove that a skipped step is needless")
        : Optional.empty();
  }

  static boolean isASecret(ActionStep step, ScenarioSecrets secrets) {
    return step.withheld()
        || !secrets.resolve(step.text()).equals(step.text())
        || secrets.isSecret(step.text());
  }

  private boolean isTypedAndRead() {
    return step().action() == RecordedActionType.TYPE && showsAnew(step().text());
  }

  /** Words that stood elsewhere on the screen before are no sign of typing. */
  private boolean showsAnew(String text) {
    List<String> fresh = new ArrayList<>(last.snapshot().all());
    fresh.addAll(after.equals(last) ? List.of() : after.snapshot().all());
    before.snapshot().all().forEach(old -> fresh.removeIf(old::equals));
    return TextLists.mention(fresh, text);
  }

  /**
   * What a route keeps of the screen after the action: its texts and, for an effect that they do
   * not show, a checksum of the touched row.
   */
  List<String> summary() {
    List<String> toasts = steps.stream().flatMap(step -> step.after().toasts().stream()).toList();
    List<String> texts =
        new ArrayList<>(
            FuzzyTextSet.against(List.of(), toasts, true).lacks(after.snapshot().all()));
    if (step().togglesASwitch()
        || ((step().action().entersData() || step().change().changedNoWords())
            && !isTypedAndRead())) {
      Box all = after.screenshot().box();
      Box row =
          touched
              .map(
                  control ->
                      Box.centredAt(
                              all.centreX(), control.box().centreY(), all.width(), BAND_HEIGHT)
                          .within(all))
              .orElse(all);
      texts.add(checksumOf(after.screenshot().part(row, 1, (int) all.width())));
    }
    return texts;
  }

  /** In letters, as a comparison of texts passes over what looks like a checksum. */
  static String checksumOf(Screenshot picture) {
    return "pixels "
        + StringUtils.replaceChars(picture.digest().substring(0, 16), "0123456789", "ghijklmnop");
  }
}

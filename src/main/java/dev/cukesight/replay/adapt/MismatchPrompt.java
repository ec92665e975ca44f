package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.without;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukesight.model.Prompt;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.DeclaredFunction;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.replay.match.StepPurpose;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells a model of a mismatch: the journey, the recorded screen, and the target's controls. */
record MismatchPrompt(ScreenMismatch mismatch) {
  private static final int STEPS_EACH_WAY = 15;
  private static final int MOST_TEXTS = 12;
  private static final int MOST_CONTROLS = 50;

  /** A long page is cut to the controls in view or, if it is the recorded page, to the new ones. */
  List<LiveControl> controls() {
    ReplayScreen now = mismatch.now();
    List<LiveControl> all = concat(now.drawnIcons(), now.controls());
    FuzzyTextSet recorded =
        FuzzyTextSet.of(mismatch.showsTheWantedScreen() ? mismatch.wanted().offered() : List.of());
    String wanted = mismatch.step().control().label();
    Predicate<LiveControl> isKnown =
        each ->
            recorded.has(each.label())
                && !Words.contains(each.label(), wanted)
                && each.declares() != DeclaredFunction.EXPANDS;
    Set<LiveControl> kept =
        all.stream()
            .sorted(Comparator.comparing(isKnown::test))
            .limit(MOST_CONTROLS)
            .collect(toSet());
    return Stream.concat(
            mismatch.suggestion().map(ControlMatch::control).stream(),
            all.stream().filter(kept::contains))
        .distinct()
        .toList();
  }

  List<Prompt.Part> parts(List<LiveControl> controls) {
    ActionStep step = mismatch.step();
    boolean rough = !mismatch.now().isDrawn();
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(recorded())));
    mismatch
        .bundle()
        .picture(mismatch.done() ? step.result() : step.screenshot())
        .map(
            picture ->
                mismatch.done()
                    ? picture
                    : picture.numbered(
                        step.controls().stream().map(each -> each.boxIn(picture.box())).toList()))
        .ifPresent(picture -> parts.add(new Prompt.Image(picture, rough)));
    parts.add(new Prompt.Text(target(controls)));
    parts.add(new Prompt.Image(mismatch.now().screenshot(), rough));
    return parts;
  }

  private String recorded() {
    Recording recording = mismatch.bundle().recording();
    List<Recording.Step> steps = recording.steps();
    int position = mismatch.position();
    ActionStep step = mismatch.step();
    StringJoiner lines =
        new StringJoiner("\n").add("THE JOURNEY, recorded on " + Prompt.quote(recording.device()));
    for (int at = Math.max(0, position - STEPS_EACH_WAY);
        at < Math.min(steps.size(), position + STEPS_EACH_WAY);
        at++) {
      lines.add((at == position ? "> " : "- ") + describe(steps.get(at)));
    }
    lines.add("THE STEP: " + describe(step));
    if (mismatch.done()) {
      return lines
          .add(
              "It has been done on the target. In the recording it led to: "
                  + snapshot(step.after()))
          .add(
              "Answer insert to get there, skip if the target is there in all but wording, or broken.")
          .toString();
    }
    List<String> appeared = concat(step.after().toasts(), step.change().appeared());
    return lines
        .add("The screen before it: " + snapshot(step.before()))
        .add(
            "Text that appeared after it: "
                + texts(appeared.stream().limit(MOST_TEXTS / 2).toList()))
        .toString();
  }

  private String target(List<LiveControl> controls) {
    ReplayScreen now = mismatch.now();
    TextSnapshot shown = now.snapshot();
    StringJoiner lines =
        new StringJoiner("\n").add("TARGET: " + Prompt.quote(mismatch.target()) + addressOf(shown));
    if (mismatch.kind() == ScreenMismatch.Kind.COVERED) {
      lines.add("The step's control is there, and something lies over it.");
    }
    if (!mismatch.inserted().isEmpty()) {
      lines.add("Already inserted here: " + texts(mismatch.insertedActions()));
    }
    if (!mismatch.refused().isEmpty()) {
      lines.add("Your last answer was not followed: " + mismatch.refused() + ".");
    }
    String heading =
        shown.hasDialog()
            ? "An overlay is in front. Its other text: "
            : "Other text on the screen: ";
    List<String> labels = controls.stream().map(LiveControl::label).toList();
    lines.add(heading + texts(without(shown.front(), labels))).add("Controls:");
    for (int at = 0; at < controls.size(); at++) {
      lines.add((at + 1) + ". " + describe(controls.get(at)));
    }
    if (now.isDrawn()) {
      Box size = now.screenshot().box();
      lines.add(
          "The screen has no element tree, and measures %d by %d:"
              .formatted(Math.round(size.width()), Math.round(size.height())));
    }
    return lines.toString();
  }

  private String describe(LiveControl control) {
    ReplayScreen now = mismatch.now();
    StringBuilder line = new StringBuilder(control.isDrawn() ? "" : control.role().word() + " ");
    line.append(
        control.label().isEmpty()
            ? (control.icon() + " icon").strip()
            : Prompt.quote(StringUtils.left(control.label(), 60))
                + (control.icon().isEmpty() ? "" : " (" + control.icon() + " icon)"));
    // A control that has words and a role is found in the picture without its place.
    if (control.label().isEmpty() || control.isDrawn()) {
      line.append(
          " at %d,%d"
              .formatted(Math.round(control.box().centreX()), Math.round(control.box().centreY())));
    }
    List<LiveControl> twins = now.twinsOf(control);
    if (twins.size() > 1) {
      firstOnly(now.contextOf(control, twins))
          .forEach(row -> line.append(" of ").append(Prompt.quote(StringUtils.left(row, 40))));
    }
    Stream.of(Trait.SELECTED, Trait.EXPANDED, Trait.COLLAPSED)
        .filter(control.holder()::is)
        .forEach(state -> line.append(" (" + state.name().toLowerCase(Locale.ROOT) + ")"));
    return line.toString();
  }

  private static String describe(Recording.Step any) {
    if (any instanceof ActionStep step) {
      UnaryOperator<String> escape =
          text -> StringUtils.substring(Prompt.quote(StringUtils.left(text, 80)), 1, -1);
      return step.action().describe(escape.apply(step.text()), step.control().reworded(escape))
          + " ("
          + StepPurpose.of(step).name().toLowerCase(Locale.ROOT)
          + ")";
    } else if (any instanceof Recording.Ask ask) {
      return "check " + Prompt.quote(ask.sentence());
    }
    return any instanceof Recording.Wait ? "wait" : "open the app";
  }

  private static String snapshot(TextSnapshot snapshot) {
    return (snapshot.hasDialog() ? "an overlay with " : "")
        + texts(snapshot.identifyingTexts())
        + addressOf(snapshot);
  }

  private static String addressOf(TextSnapshot snapshot) {
    return snapshot.address().length() <= 1
        ? ""
        : " at " + Prompt.quote(StringUtils.left(snapshot.address(), 80));
  }

  private static String texts(List<String> texts) {
    return texts.stream()
        .distinct()
        .limit(MOST_TEXTS)
        .map(text -> Prompt.quote(StringUtils.left(text, 80)))
        .collect(joining(", ", "[", "]"));
  }
}

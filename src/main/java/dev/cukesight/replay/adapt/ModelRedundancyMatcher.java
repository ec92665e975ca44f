package dev.cukesight.replay.adapt;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.replay.format.RecordedControl;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.ScreenChange;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/**
 * Shows the model both screens and the steps around the difference, and reads one of four answers.
 */
@API(status = INTERNAL)
public final class ModelRedundancyMatcher implements RedundancyMatcher {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelRedundancyMatcher.class, "instructions.txt");
  private static final int NEIGHBOURS = 3;
  private static final int MOST_TEXTS = 12;
  private static final int MOST_CONTROLS = 40;

  private final Model model;

  public ModelRedundancyMatcher(Model model) {
    this.model = model;
  }

  @Override
  public String name() {
    return "the model " + Words.quote(model.name());
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    List<LiveControl> controls =
        Stream.of(
                mismatch.suggestion().map(ControlMatch::control).stream(),
                now.drawnIcons().stream(),
                now.controls().stream())
            .flatMap(Function.identity())
            .distinct()
            .limit(MOST_CONTROLS)
            .toList();
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(recorded(mismatch))));
    mismatch
        .script()
        .picture(mismatch.step().screenshot())
        .filter(screenshot -> !mismatch.done())
        .ifPresent(screenshot -> parts.add(new Prompt.Image(screenshot, true)));
    parts.add(new Prompt.Text(target(mismatch, controls)));
    parts.add(new Prompt.Image(now.picture(), true));
    MatcherReplyParser reading = new MatcherReplyParser(controls);
    String reply =
        model.ask(new Prompt(INSTRUCTIONS, List.copyOf(parts), MatcherReplyParser.schema()));
    return reading
        .of(reply)
        .or(
            () -> {
              parts.add(
                  new Prompt.Text(
                      "Your reply had none of the four answers, or named no control of the list. Answer in the form that was given."));
              return reading.of(
                  model.ask(new Prompt(INSTRUCTIONS, parts, MatcherReplyParser.schema())));
            })
        .orElseGet(
            () ->
                new MatcherAdvice.Unsure(
                    "the reply is not one of the four answers, or names no control on the screen: "
                        + Words.quote(reply),
                    "name a larger model in cukesight.model."));
  }

  private static String recorded(ScreenMismatch mismatch) {
    List<Recording.Step> steps = mismatch.script().recording().steps();
    int at = mismatch.position();
    Recording.ActionStep step = mismatch.step();
    return String.join(
        "\n",
        "RECORDED on " + Prompt.quote(mismatch.script().recording().device()),
        "Steps before: " + steps(steps.subList(Math.max(0, at - NEIGHBOURS), at)),
        "THE STEP: " + describe(step),
        "Steps after: " + steps(steps.subList(at + 1, Math.min(steps.size(), at + 1 + NEIGHBOURS))),
        mismatch.done()
            ? "It has been done on the target. In the recording it led to: "
                + snapshot(step.after())
                + "\nAnswer insert to get there, skip if the target is there in all but wording, or broken."
            : "The screen before it: "
                + snapshot(step.before())
                + "\nText that appeared after it: "
                + texts(
                    Stream.concat(
                            step.after().toasts().stream(),
                            new ScreenChange(step).appeared().stream())
                        .limit(MOST_TEXTS / 2)
                        .toList()));
  }

  private static String target(ScreenMismatch mismatch, List<LiveControl> controls) {
    ReplayScreen now = mismatch.now();
    TextSnapshot shown = now.snapshot();
    return Stream.of(
            "TARGET: " + Prompt.quote(mismatch.target().name()),
            mismatch.inserted().isEmpty()
                ? ""
                : "Already inserted here: " + texts(mismatch.inserted()),
            mismatch.refused().isEmpty()
                ? ""
                : "Your last answer was not followed: " + mismatch.refused() + ".",
            (shown.dialog().isEmpty()
                    ? "Other text on the screen: "
                    : "An overlay is in front. Its other text: ")
                + texts(
                    FuzzyTextSet.of(controls.stream().map(LiveControl::label).toList())
                        .lacks(shown.front())),
            "Controls:",
            IntStream.range(0, controls.size())
                .mapToObj(at -> (at + 1) + ". " + describe(controls.get(at), now))
                .collect(joining("\n")))
        .filter(line -> !line.isEmpty())
        .collect(joining("\n"));
  }

  /** Only a control without words needs its place, to be found in the picture. */
  private static String describe(LiveControl control, ReplayScreen now) {
    List<LiveControl> twins = now.twinsOf(control);
    return (control.isDrawn() ? "" : control.role().word() + " ")
        + (control.label().isEmpty()
            ? (control.icon() + " icon at %d,%d")
                .formatted(Math.round(control.box().centreX()), Math.round(control.box().centreY()))
                .strip()
            : Prompt.quote(StringUtils.left(control.label(), 60))
                + (control.icon().isEmpty() ? "" : " (" + control.icon() + " icon)"))
        + (twins.size() < 2
            ? ""
            : now.contextOf(control, twins).stream()
                .limit(1)
                .map(text -> " of " + Prompt.quote(StringUtils.left(text, 40)))
                .collect(joining()))
        + (control.holder().is(Trait.SELECTED) ? " (selected)" : "");
  }

  private static String steps(List<Recording.Step> steps) {
    return steps.isEmpty()
        ? "none"
        : steps.stream().map(ModelRedundancyMatcher::describe).collect(joining("; "));
  }

  private static String describe(Recording.Step step) {
    if (step instanceof Recording.ActionStep touch) {
      UnaryOperator<String> escape = text -> StringUtils.substring(Prompt.quote(text), 1, -1);
      RecordedControl control =
          touch.controls().isEmpty() ? RecordedControl.NONE : touch.control().reworded(escape);
      return touch.action().describe(escape.apply(touch.text()), control);
    }
    return step instanceof Recording.Ask ask
        ? "check " + Prompt.quote(ask.sentence())
        : step instanceof Recording.Wait ? "wait" : "open the app";
  }

  private static String snapshot(TextSnapshot snapshot) {
    return (snapshot.dialog().isEmpty() ? "" : "an overlay with ") + texts(snapshot.front());
  }

  private static String texts(List<String> texts) {
    return texts.stream()
        .distinct()
        .limit(MOST_TEXTS)
        .map(text -> Prompt.quote(StringUtils.left(text, 80)))
        .collect(joining(", ", "[", "]"));
  }
}

package dev.cukesight.replay;

import static java.util.stream.Collectors.joining;

import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Shows the model both screens and the steps around the difference, and reads one of four answers.
 */
final class LlmMatcher implements RedundancyMatcher {
  private static final String INSTRUCTIONS = Resources.text(LlmMatcher.class, "instructions.txt");
  private static final int NEIGHBOURS = 3;
  private static final int MOST_TEXTS = 12;
  private static final int MOST_CONTROLS = 40;

  private final Model model;

  LlmMatcher(Model model) {
    this.model = model;
  }

  @Override
  public String name() {
    return "the model " + Words.quote(model.name());
  }

  @Override
  public Advice advise(Difference difference) {
    Outlook now = difference.now();
    List<Touchable> controls =
        Stream.of(
                difference.suggestion().map(Match::touchable).stream(),
                now.drawnIcons().stream(),
                now.controls().stream())
            .flatMap(Function.identity())
            .distinct()
            .limit(MOST_CONTROLS)
            .toList();
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(recorded(difference))));
    difference
        .script()
        .picture(difference.step().screenshot())
        .filter(picture -> !difference.done())
        .ifPresent(picture -> parts.add(new Prompt.Image(picture, true)));
    parts.add(new Prompt.Text(target(difference, controls)));
    parts.add(new Prompt.Image(now.picture(), true));
    MatcherReply reading = new MatcherReply(controls);
    String reply = model.ask(new Prompt(INSTRUCTIONS, List.copyOf(parts), MatcherReply.schema()));
    return reading
        .of(reply)
        .or(
            () -> {
              parts.add(
                  new Prompt.Text(
                      "Your reply had none of the four answers, or named no control of the list. Answer in the form that was given."));
              return reading.of(model.ask(new Prompt(INSTRUCTIONS, parts, MatcherReply.schema())));
            })
        .orElseGet(
            () ->
                new Advice.Unsure(
                    "the reply is not one of the four answers, or names no control on the screen: "
                        + Words.quote(reply),
                    "name a larger model in cukesight.model."));
  }

  private static String recorded(Difference difference) {
    List<Recording.Step> steps = difference.script().recording().steps();
    int at = difference.position();
    Recording.Touch step = difference.step();
    return String.join(
        "\n",
        "RECORDED on " + Prompt.quote(difference.script().recording().device()),
        "Steps before: " + steps(steps.subList(Math.max(0, at - NEIGHBOURS), at)),
        "THE STEP: " + describe(step),
        "Steps after: " + steps(steps.subList(at + 1, Math.min(steps.size(), at + 1 + NEIGHBOURS))),
        difference.done()
            ? "It has been done on the target. In the recording it led to: "
                + snapshot(step.after())
                + "\nAnswer insert to get there, skip if the target is there in all but wording, or broken."
            : "The screen before it: "
                + snapshot(step.before())
                + "\nText that appeared after it: "
                + texts(
                    Stream.concat(
                            step.after().toasts().stream(), new Change(step).appeared().stream())
                        .limit(MOST_TEXTS / 2)
                        .toList()));
  }

  private static String target(Difference difference, List<Touchable> controls) {
    Outlook now = difference.now();
    Snapshot shown = now.snapshot();
    return Stream.of(
            "TARGET: " + Prompt.quote(difference.target().name()),
            difference.inserted().isEmpty()
                ? ""
                : "Already inserted here: " + texts(difference.inserted()),
            difference.refused().isEmpty()
                ? ""
                : "Your last answer was not followed: " + difference.refused() + ".",
            (shown.dialog().isEmpty()
                    ? "Other text on the screen: "
                    : "An overlay is in front. Its other text: ")
                + texts(
                    Texts.of(controls.stream().map(Touchable::label).toList())
                        .lacks(shown.front())),
            "Controls:",
            IntStream.range(0, controls.size())
                .mapToObj(at -> (at + 1) + ". " + describe(controls.get(at), now))
                .collect(joining("\n")))
        .filter(line -> !line.isEmpty())
        .collect(joining("\n"));
  }

  /** Only a control without words needs its place, to be found in the picture. */
  private static String describe(Touchable control, Outlook now) {
    List<Touchable> twins = now.twinsOf(control);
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
        : steps.stream().map(LlmMatcher::describe).collect(joining("; "));
  }

  private static String describe(Recording.Step step) {
    if (step instanceof Recording.Touch touch) {
      UnaryOperator<String> escape = text -> StringUtils.substring(Prompt.quote(text), 1, -1);
      Control control =
          touch.controls().isEmpty() ? Control.NONE : touch.control().reworded(escape);
      return touch.action().describe(escape.apply(touch.text()), control);
    }
    return step instanceof Recording.Ask ask
        ? "check " + Prompt.quote(ask.sentence())
        : step instanceof Recording.Wait ? "wait" : "open the app";
  }

  private static String snapshot(Snapshot snapshot) {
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

package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.concat;
import static dev.cukesight.replay.format.TextLists.firstOnly;
import static dev.cukesight.replay.format.TextLists.without;
import static java.util.stream.Collectors.joining;

import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.format.ActionStep;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.replay.format.TextSnapshot;
import dev.cukesight.replay.match.ControlMatch;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Screenshot;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Asks the model, which sees both screens and the steps around the mismatch. */
record ModelRedundancyMatcher(Model model) implements RedundancyMatcher {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelRedundancyMatcher.class, "instructions.txt");
  private static final String ASK_AGAIN =
      "Your reply had none of the four answers, or named no control of the list. Answer in the form that was given.";
  private static final int NEIGHBOURS = 3;
  private static final int MOST_TEXTS = 12;
  private static final int MOST_CONTROLS = 40;

  @Override
  public String name() {
    return "the model " + Words.quote(model.name());
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    List<LiveControl> suggested =
        mismatch.suggestion().map(ControlMatch::control).stream().toList();
    List<LiveControl> controls =
        concat(suggested, now.drawnIcons(), now.controls()).stream()
            .distinct()
            .limit(MOST_CONTROLS)
            .toList();
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(recorded(mismatch))));
    if (!mismatch.done()) {
      Optional<Screenshot> before = mismatch.bundle().picture(mismatch.step().screenshot());
      before.ifPresent(picture -> parts.add(new Prompt.Image(picture, true)));
    }
    parts.add(new Prompt.Text(target(mismatch, controls)));
    parts.add(new Prompt.Image(now.screenshot(), true));
    MatcherReplyParser parser = new MatcherReplyParser(controls);
    ModelReply<MatcherReplyParser.Reply> reply = ask(parts);
    Unsure unreadable =
        new Unsure(
            "the reply is not one of the four answers, or names no control on the screen: "
                + Words.quote(reply.text()),
            "name a larger model in cukesight.model.");
    return parser
        .parse(reply)
        .or(() -> parser.parse(ask(concat(parts, List.of(new Prompt.Text(ASK_AGAIN))))))
        .orElse(unreadable);
  }

  private ModelReply<MatcherReplyParser.Reply> ask(List<Prompt.Part> parts) {
    return model.ask(INSTRUCTIONS, List.copyOf(parts), MatcherReplyParser.Reply.class);
  }

  private static String recorded(ScreenMismatch mismatch) {
    Recording recording = mismatch.bundle().recording();
    List<Recording.Step> steps = recording.steps();
    int at = mismatch.position();
    ActionStep step = mismatch.step();
    List<String> appeared = concat(step.after().toasts(), step.change().appeared());
    return String.join(
        "\n",
        "RECORDED on " + Prompt.quote(recording.device()),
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
                + texts(appeared.stream().limit(MOST_TEXTS / 2).toList()));
  }

  private static String target(ScreenMismatch mismatch, List<LiveControl> controls) {
    TextSnapshot shown = mismatch.now().snapshot();
    StringJoiner lines = new StringJoiner("\n").add("TARGET: " + Prompt.quote(mismatch.target()));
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
      lines.add((at + 1) + ". " + describe(controls.get(at), mismatch.now()));
    }
    return lines.toString();
  }

  private static String describe(LiveControl control, ReplayScreen now) {
    StringBuilder line = new StringBuilder(control.isDrawn() ? "" : control.role().word() + " ");
    if (control.label().isEmpty()) {
      // Only a control without words needs its place, to be found in the picture.
      String place =
          Math.round(control.box().centreX()) + "," + Math.round(control.box().centreY());
      line.append((control.icon() + " icon at " + place).strip());
    } else {
      line.append(Prompt.quote(StringUtils.left(control.label(), 60)));
      line.append(control.icon().isEmpty() ? "" : " (" + control.icon() + " icon)");
    }
    List<LiveControl> twins = now.twinsOf(control);
    if (twins.size() > 1) {
      firstOnly(now.contextOf(control, twins))
          .forEach(row -> line.append(" of ").append(Prompt.quote(StringUtils.left(row, 40))));
    }
    return line + (control.holder().is(Trait.SELECTED) ? " (selected)" : "");
  }

  private static String describe(Recording.Step any) {
    if (any instanceof ActionStep step) {
      UnaryOperator<String> escape = text -> StringUtils.substring(Prompt.quote(text), 1, -1);
      return step.action().describe(escape.apply(step.text()), step.control().reworded(escape));
    } else if (any instanceof Recording.Ask ask) {
      return "check " + Prompt.quote(ask.sentence());
    }
    return any instanceof Recording.Wait ? "wait" : "open the app";
  }

  private static String steps(List<Recording.Step> steps) {
    return steps.isEmpty()
        ? "none"
        : steps.stream().map(ModelRedundancyMatcher::describe).collect(joining("; "));
  }

  private static String snapshot(TextSnapshot snapshot) {
    return (snapshot.hasDialog() ? "an overlay with " : "") + texts(snapshot.front());
  }

  private static String texts(List<String> texts) {
    return texts.stream()
        .distinct()
        .limit(MOST_TEXTS)
        .map(text -> Prompt.quote(StringUtils.left(text, 80)))
        .collect(joining(", ", "[", "]"));
  }
}

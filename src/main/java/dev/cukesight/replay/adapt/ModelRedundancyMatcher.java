package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.TextLists.concat;

import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
import dev.cukesight.replay.adapt.MatcherAdvice.Unsure;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.ReplayScreen;
import dev.cukesight.screen.Words;
import dev.cukesight.store.ClasspathResources;
import java.util.List;
import java.util.Optional;

/** Asks the model, which sees both screens and the whole journey. */
record ModelRedundancyMatcher(Model model) implements RedundancyMatcher {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ModelRedundancyMatcher.class, "instructions.txt");
  private static final String POINTING =
      ClasspathResources.text(ModelRedundancyMatcher.class, "pointing.txt");
  private static final String ASK_AGAIN =
      "Your reply had none of the four answers, or named no control of the list. Answer in the form that was given.";

  @Override
  public String name() {
    return "the model " + Words.quote(model.name());
  }

  @Override
  public MatcherAdvice advise(ScreenMismatch mismatch) {
    ReplayScreen now = mismatch.now();
    MismatchPrompt prompt = new MismatchPrompt(mismatch);
    List<LiveControl> controls = prompt.controls();
    List<Prompt.Part> parts = prompt.parts(controls);
    MatcherReplyParser parser =
        new MatcherReplyParser(
            controls, Optional.of(now.screenshot().box()).filter(any -> now.isDrawn()));
    String instructions = now.isDrawn() ? INSTRUCTIONS + "\n" + POINTING : INSTRUCTIONS;
    ModelReply<MatcherReplyParser.Reply> reply = ask(instructions, parts);
    Unsure unreadable =
        new Unsure(
            "the reply is not one of the four answers, or names no control on the screen: "
                + Words.quote(reply.text()),
            "name a larger model in cukesight.model.");
    return parser
        .parse(reply)
        .or(
            () ->
                parser.parse(ask(instructions, concat(parts, List.of(new Prompt.Text(ASK_AGAIN))))))
        .orElse(unreadable);
  }

  private ModelReply<MatcherReplyParser.Reply> ask(String instructions, List<Prompt.Part> parts) {
    return model.ask(instructions, List.copyOf(parts), MatcherReplyParser.Reply.class);
  }
}

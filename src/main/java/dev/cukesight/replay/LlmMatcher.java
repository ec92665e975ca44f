package dev.cukesight.replay;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJson;
import dev.cukesight.model.Schemas;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Shows the model both screens and the steps around the difference, and reads one of four answers.
 */
final class LlmMatcher implements RedundancyMatcher {
  private static final String INSTRUCTIONS = Resources.text(LlmMatcher.class, "instructions.txt");
  private static final int NEIGHBOURS = 3;
  private static final int MOST_TEXTS = 25;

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
    List<Element> controls = difference.controls();
    List<Prompt.Part> parts = new ArrayList<>(List.of(new Prompt.Text(recorded(difference))));
    difference
        .script()
        .pictureBefore(difference.step())
        .ifPresent(picture -> parts.add(new Prompt.Image(picture, true)));
    parts.add(new Prompt.Text(target(difference, controls)));
    parts.add(new Prompt.Image(difference.frame().picture(), true));
    String reply = model.ask(new Prompt(INSTRUCTIONS, parts, schema()));
    return ReplyJson.objectWith("answer", reply)
        .flatMap(answer -> read(answer, controls))
        .orElseGet(
            () ->
                new Advice.Unsure(
                    "the reply is not one of the four answers, or names no control on the screen: "
                        + Words.quote(reply),
                    "name a larger model in cukesight.model."));
  }

  private static Optional<Advice> read(JsonNode answer, List<Element> controls) {
    String reason = StringUtils.abbreviate(answer.path("reason").asText(""), "…", 400);
    int number = answer.path("control").asInt(-1);
    Optional<Element> control =
        number >= 1 && number <= controls.size()
            ? Optional.of(controls.get(number - 1))
            : Optional.empty();
    return switch (answer.path("answer").asText().toLowerCase(Locale.ROOT)) {
      case "skip" -> Optional.of(new Advice.Skip(reason));
      case "broken" -> Optional.of(new Advice.Broken(reason));
      case "same" -> control.map(element -> new Advice.Same(element, reason));
      case "insert" ->
          control.isPresent() || number == 0
              ? Optional.of(new Advice.Insert(control, reason))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static String recorded(Difference difference) {
    Recording recording = difference.script().recording();
    int at = difference.position();
    Recording.Touch step = difference.step();
    return String.join(
        "\n",
        "RECORDED on " + Prompt.quote(recording.device()),
        "Steps before: " + steps(recording.steps().subList(Math.max(0, at - NEIGHBOURS), at)),
        "THE STEP: %s (a %s)".formatted(describe(step), Prompt.quote(step.control().role())),
        "Text that appeared after it: " + texts(new Effect(step).appeared()),
        "Steps after: "
            + steps(
                recording
                    .steps()
                    .subList(at + 1, Math.min(recording.steps().size(), at + 1 + NEIGHBOURS))),
        "The screen before the step: " + snapshot(step.before()));
  }

  private static String target(Difference difference, List<Element> controls) {
    Screen screen = difference.screen();
    return String.join(
        "\n",
        "TARGET: " + Prompt.quote(difference.target().name()),
        "Already inserted for this step: " + texts(difference.inserted()),
        "The screen now: " + snapshot(difference.now()),
        "Controls that can be touched:",
        IntStream.range(0, controls.size())
            .mapToObj(
                i -> {
                  Element control = controls.get(i);
                  return "%d. %s %s at %d,%d%s"
                      .formatted(
                          i + 1,
                          control.role().word(),
                          Prompt.quote(StringUtils.left(screen.labelOf(control), 80)),
                          Math.round(control.box().centreX()),
                          Math.round(control.box().centreY()),
                          control.is(Trait.SELECTED) ? " (selected)" : "");
                })
            .collect(joining("\n")));
  }

  private static String steps(List<Recording.Step> steps) {
    return steps.isEmpty()
        ? "none"
        : steps.stream().map(LlmMatcher::describe).collect(joining("; "));
  }

  private static String describe(Recording.Step step) {
    if (step instanceof Recording.Touch touch) {
      return (touch.action() == Recording.Action.CLICK ? "click " : "type into ")
          + Prompt.quote(touch.control().label());
    }
    return step instanceof Recording.Ask ask
        ? "check " + Prompt.quote(ask.sentence())
        : "open the app";
  }

  private static String snapshot(Recording.Snapshot snapshot) {
    return (snapshot.dialog().isEmpty()
            ? ""
            : "an overlay with " + texts(snapshot.dialog()) + ", in front of ")
        + texts(snapshot.page());
  }

  private static String texts(List<String> texts) {
    return texts.stream()
        .limit(MOST_TEXTS)
        .map(text -> Prompt.quote(StringUtils.left(text, 100)))
        .collect(joining(", ", "[", "]"));
  }

  private static JsonNode schema() {
    return Schemas.object(
        List.of(
            Map.entry("reason", Schemas.of("string").put("maxLength", 400)),
            Map.entry("answer", Schemas.oneOf("skip", "insert", "same", "broken")),
            Map.entry("control", Schemas.of("integer"))));
  }
}

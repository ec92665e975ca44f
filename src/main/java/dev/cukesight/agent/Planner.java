package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.Notice;
import dev.cukesight.find.Chooser;
import dev.cukesight.find.ScreenIndex;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJson;
import dev.cukesight.model.Schemas;
import dev.cukesight.observe.Secrets;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Asks the model what to do next for a goal. */
record Planner(Model model, Secrets secrets) {
  private static final String INSTRUCTIONS = Resources.text(Planner.class, "planning.txt");

  enum Answer {
    ACT,
    DONE,
    BROKEN,
    UNSURE
  }

  record Move(Answer answer, String reason, List<String> steps) {}

  Move next(String goal, List<String> history, View view) {
    Screen screen = view.now().screen();
    List<Element> controls =
        Stream.concat(
                Chooser.candidatesOn(screen).stream(),
                new ScreenIndex(screen)
                        .reach()
                        .among(
                            screen.elements().stream()
                                .filter(e -> e.role().isControl() && !screen.isInView(e))
                                .toList())
                        .stream())
            .limit(Inventory.MOST_THINGS)
            .toList();
    String text =
        String.join(
            "\n",
            "The goal: " + Prompt.quote(goal),
            "Steps so far:" + (history.isEmpty() ? " none" : "\n" + String.join("\n", history)),
            Stream.concat(
                        view.notices().stream().map(Notice::describe),
                        view.gone().stream()
                            .map(glimpse -> "A message came and went: " + glimpse.layer().text()))
                    .map(notice -> "After the last step: " + Prompt.quote(notice) + "\n")
                    .collect(joining())
                + "Controls:",
            Inventory.of(controls, screen, secrets, false),
            "The screen now:");
    String reply =
        model.ask(
            new Prompt(
                INSTRUCTIONS,
                List.of(new Prompt.Text(text), new Prompt.Image(view.now().picture(), false)),
                schema()));
    JsonNode move =
        ReplyJson.objectWith("answer", reply).orElse(JsonNodeFactory.instance.objectNode());
    Answer answer = EnumUtils.getEnumIgnoreCase(Answer.class, move.path("answer").asText());
    List<String> steps = move.path("steps").valueStream().map(JsonNode::asText).toList();
    return answer == null || (answer == Answer.ACT) == steps.isEmpty()
        ? new Move(
            Answer.UNSURE,
            "its reply is not in the form that was asked for: " + Words.quote(reply),
            List.of())
        : new Move(answer, StringUtils.abbreviate(move.path("reason").asText(""), "…", 400), steps);
  }

  private static JsonNode schema() {
    ObjectNode steps = Schemas.of("array");
    steps.set("items", Schemas.of("string"));
    return Schemas.object(
        List.of(
            Map.entry("reason", Schemas.of("string").put("maxLength", 400)),
            Map.entry("answer", Schemas.oneOf("act", "done", "broken", "unsure")),
            Map.entry("steps", steps)));
  }
}

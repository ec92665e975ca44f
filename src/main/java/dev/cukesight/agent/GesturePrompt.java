package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.Notice;
import dev.cukesight.find.UsableElements;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJson;
import dev.cukesight.model.Schemas;
import dev.cukesight.observe.Secrets;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Irreversible;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.store.Resources;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Asks the model for the next gestures of a step. */
record GesturePrompt(Model model, Secrets secrets) {
  private static final String INSTRUCTIONS = Resources.text(GesturePrompt.class, "gestures.txt");

  enum Answer {
    ACT,
    DONE,
    ABSENT,
    UNSURE,
    UNUSABLE
  }

  record Reply(Answer answer, String reason, List<ChosenGesture> gestures, boolean completes) {}

  /**
   * @param history what has been tried for this step
   */
  Reply ask(String task, StepContext step, List<String> history, View view) {
    ElementList elements = new ElementList(view.now(), secrets);
    String text =
        listed("The steps before it", step.earlierSteps().stream().map(step::fill))
            + "The step: "
            + Prompt.quote(task)
            + "\n"
            + listed(
                "The next step, which is not yours to do",
                step.nextAction().stream().map(step::fill))
            + listed("So far in this step", history.stream())
            + listed(
                "After the last gesture",
                Stream.concat(
                    view.notices().stream().map(Notice::describe),
                    view.gone().stream()
                        .map(glimpse -> "A message came and went: " + glimpse.layer().text())));
    String reply =
        model.ask(
            new Prompt(
                INSTRUCTIONS,
                Stream.concat(Stream.of(new Prompt.Text(text)), elements.asPromptParts().stream())
                    .toList(),
                schema()));
    JsonNode json =
        ReplyJson.objectWith("answer", reply).orElse(JsonNodeFactory.instance.objectNode());
    Answer answer =
        EnumUtils.getEnumIgnoreCase(Answer.class, json.path("answer").asText(), Answer.UNUSABLE);
    List<ChosenGesture> gestures =
        json.path("gestures")
            .valueStream()
            .flatMap(gesture -> read(gesture, elements).stream())
            .toList();
    return answer == Answer.UNUSABLE
            || gestures.size() != json.path("gestures").size()
            || (answer == Answer.ACT) == gestures.isEmpty()
        ? new Reply(
            Answer.UNUSABLE,
            "its reply is not in the form that was asked for, or names no listed element: "
                + Words.quote(reply),
            List.of(),
            false)
        : new Reply(
            answer,
            StringUtils.abbreviate(json.path("reason").asText(""), "…", 400),
            gestures,
            json.path("completes").booleanValue());
  }

  private String listed(String title, Stream<String> items) {
    String lines =
        items.map(item -> "- " + Prompt.quote(secrets.redact(item)) + "\n").collect(joining());
    return lines.isEmpty() ? "" : title + ":\n" + lines;
  }

  /** A gesture that does not declare its effect is unusable. */
  private static Optional<ChosenGesture> read(JsonNode json, ElementList list) {
    Verb verb = EnumUtils.getEnumIgnoreCase(Verb.class, json.path("do").asText().replace('-', '_'));
    List<Integer> numbers =
        Stream.of("element", "to")
            .limit(verb == Verb.DRAG ? 2 : 1)
            .filter(json::hasNonNull)
            .map(field -> json.path(field).asInt(-1))
            .filter(number -> number != 0)
            .toList();
    List<Element> elements = numbers.stream().flatMap(number -> list.at(number).stream()).toList();
    String text = json.path("text").asText("");
    String effect = json.path("effect").asText();
    List<Irreversible> declared =
        Stream.ofNullable(EnumUtils.getEnumIgnoreCase(Irreversible.class, effect)).toList();
    if (verb == null
        || elements.size() != numbers.size()
        || !verb.takes(elements.size(), text)
        || (declared.isEmpty() && !effect.equalsIgnoreCase("none"))) {
      return Optional.empty();
    }
    ChosenGesture gesture =
        new ChosenGesture(
            verb,
            list.screenIndex(),
            elements,
            text,
            declared,
            json.path("confirms").booleanValue());
    return verb == Verb.CLICK_AT ? anchored(gesture) : Optional.of(gesture);
  }

  /**
   * A point is kept as a place in the smallest element there, which may lie elsewhere next time.
   */
  private static Optional<ChosenGesture> anchored(ChosenGesture click) {
    String[] given = StringUtils.split(click.text(), ", ");
    Box point = new Box(Double.parseDouble(given[0]), Double.parseDouble(given[1]), 1, 1);
    Box viewport = click.screenIndex().screen().viewport();
    Optional<Element> there =
        new UsableElements(click.screenIndex())
            .all().stream()
                .filter(e -> point.shareIn(e.box()) > 0 && !e.is(Trait.BLOCKED))
                .min(Comparator.comparingDouble(e -> e.box().area()));
    Box box = there.map(Element::box).orElse(viewport);
    String shares =
        String.format(
            Locale.ROOT,
            "%.3f,%.3f",
            Math.max(0, point.x() - box.x()) / box.width(),
            Math.max(0, point.y() - box.y()) / box.height());
    return Optional.of(
            new ChosenGesture(
                Verb.CLICK_AT,
                click.screenIndex(),
                there.stream().toList(),
                shares,
                click.declared(),
                click.confirms()))
        .filter(inView -> point.shareIn(viewport) > 0);
  }

  private static JsonNode schema() {
    ObjectNode gestures = Schemas.of("array");
    gestures.set(
        "items",
        Schemas.object(
            List.of(
                Map.entry(
                    "do",
                    Schemas.oneOf(Stream.of(Verb.values()).map(Verb::word).toArray(String[]::new))),
                Map.entry("element", Schemas.of("integer")),
                Map.entry("to", Schemas.of("integer")),
                Map.entry("text", Schemas.of("string")),
                Map.entry("effect", Schemas.oneOf("none", "pays", "deletes", "sends")),
                Map.entry("confirms", Schemas.of("boolean")))));
    return Schemas.object(
        List.of(
            Map.entry("reason", Schemas.of("string")),
            Map.entry("answer", Schemas.oneOf("act", "done", "absent", "unsure")),
            Map.entry("gestures", gestures),
            Map.entry("completes", Schemas.of("boolean"))));
  }
}

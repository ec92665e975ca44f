package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.UsableElementFinder;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.Model;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.ReplyJsonExtractor;
import dev.cukesight.observe.Observation;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.IrreversibleAction;
import dev.cukesight.screen.Trait;
import dev.cukesight.screen.Words;
import dev.cukesight.secrets.ScenarioSecrets;
import dev.cukesight.store.ClasspathResources;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** Asks the model for the next gestures of a step. */
record GesturePrompt(Model model, ScenarioSecrets secrets) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(GesturePrompt.class, "gestures.txt");

  enum Decision {
    ACT,
    DONE,
    ABSENT,
    UNSURE,
    UNUSABLE
  }

  record GestureReply(
      Decision answer, String reason, List<RequestedGesture> gestures, boolean completes) {}

  /**
   * @param history what has been tried for this step
   */
  GestureReply ask(String task, StepContext step, List<String> history, Observation observation) {
    NumberedElementList elements = new NumberedElementList(observation.now(), secrets);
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
                    observation.notices().stream().map(DeviceEvent::describe),
                    observation.goneOverlays().stream()
                        .map(
                            transientOverlay ->
                                "A message came and went: " + transientOverlay.overlay().text())));
    String reply =
        model.ask(
            new Prompt(
                INSTRUCTIONS,
                Stream.concat(Stream.of(new Prompt.Text(text)), elements.asPromptParts().stream())
                    .toList(),
                schema()));
    JsonNode json =
        ReplyJsonExtractor.objectWith("answer", reply)
            .orElse(JsonNodeFactory.instance.objectNode());
    Decision decision =
        EnumUtils.getEnumIgnoreCase(
            Decision.class, json.path("answer").asText(), Decision.UNUSABLE);
    List<RequestedGesture> gestures =
        json.path("gestures")
            .valueStream()
            .flatMap(gesture -> read(gesture, elements).stream())
            .toList();
    return decision == Decision.UNUSABLE
            || gestures.size() != json.path("gestures").size()
            || (decision == Decision.ACT) == gestures.isEmpty()
        ? new GestureReply(
            Decision.UNUSABLE,
            "its reply is not in the form that was asked for, or names no listed element: "
                + Words.quote(reply),
            List.of(),
            false)
        : new GestureReply(
            decision,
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
  private static Optional<RequestedGesture> read(JsonNode json, NumberedElementList list) {
    GestureType gestureType =
        EnumUtils.getEnumIgnoreCase(GestureType.class, json.path("do").asText().replace('-', '_'));
    List<Integer> numbers =
        Stream.of("element", "to")
            .limit(gestureType == GestureType.DRAG ? 2 : 1)
            .filter(json::hasNonNull)
            .map(field -> json.path(field).asInt(-1))
            .filter(number -> number != 0)
            .toList();
    List<Element> elements = numbers.stream().flatMap(number -> list.at(number).stream()).toList();
    String text = json.path("text").asText("");
    String effect = json.path("effect").asText();
    List<IrreversibleAction> declared =
        Stream.ofNullable(EnumUtils.getEnumIgnoreCase(IrreversibleAction.class, effect)).toList();
    if (gestureType == null
        || elements.size() != numbers.size()
        || !gestureType.takes(elements.size(), text)
        || (declared.isEmpty() && !effect.equalsIgnoreCase("none"))) {
      return Optional.empty();
    }
    RequestedGesture gesture =
        new RequestedGesture(
            gestureType,
            list.screenIndex(),
            elements,
            text,
            declared,
            json.path("confirms").booleanValue());
    return gestureType == GestureType.CLICK_AT ? anchored(gesture) : Optional.of(gesture);
  }

  /**
   * A point is kept as a place in the smallest element there, which may lie elsewhere next time.
   */
  private static Optional<RequestedGesture> anchored(RequestedGesture click) {
    String[] given = StringUtils.split(click.text(), ", ");
    Box point = new Box(Double.parseDouble(given[0]), Double.parseDouble(given[1]), 1, 1);
    Box viewport = click.screenIndex().screen().viewport();
    Optional<Element> there =
        new UsableElementFinder(click.screenIndex())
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
            new RequestedGesture(
                GestureType.CLICK_AT,
                click.screenIndex(),
                there.stream().toList(),
                shares,
                click.declared(),
                click.confirms()))
        .filter(inView -> point.shareIn(viewport) > 0);
  }

  private static JsonNode schema() {
    ObjectNode gestures = JsonSchemas.of("array");
    gestures.set(
        "items",
        JsonSchemas.object(
            List.of(
                Map.entry(
                    "do",
                    JsonSchemas.oneOf(
                        Stream.of(GestureType.values())
                            .map(GestureType::word)
                            .toArray(String[]::new))),
                Map.entry("element", JsonSchemas.of("integer")),
                Map.entry("to", JsonSchemas.of("integer")),
                Map.entry("text", JsonSchemas.of("string")),
                Map.entry("effect", JsonSchemas.oneOf("none", "pays", "deletes", "sends")),
                Map.entry("confirms", JsonSchemas.of("boolean")))));
    return JsonSchemas.object(
        List.of(
            Map.entry("reason", JsonSchemas.of("string")),
            Map.entry("answer", JsonSchemas.oneOf("act", "done", "absent", "unsure")),
            Map.entry("gestures", gestures),
            Map.entry("completes", JsonSchemas.of("boolean"))));
  }
}

package dev.cukesight.agent;

import static java.util.stream.Collectors.joining;

import dev.cukesight.device.DeviceEvent;
import dev.cukesight.find.UsableElementFinder;
import dev.cukesight.model.AnswerField;
import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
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
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Asks the model for the next gestures of a step. */
record GesturePrompt(Model model, ScenarioSecrets secrets) {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(GesturePrompt.class, "gestures.txt");

  enum Decision {
    ACT,
    DONE,
    ABSENT,
    UNSURE
  }

  /** A reply with its gestures checked. The decision is empty if the reply is unusable. */
  record GestureReply(
      Optional<Decision> decision,
      String reason,
      List<RequestedGesture> gestures,
      boolean completes) {}

  private record ReplyJson(
      String reason,
      @AnswerField(key = true) Optional<Decision> answer,
      List<GestureJson> gestures,
      boolean completes) {}

  private record GestureJson(
      @AnswerField(name = "do") Optional<GestureType> type,
      int element,
      int to,
      String text,
      Optional<DeclaredEffect> effect,
      boolean confirms) {}

  enum DeclaredEffect {
    NONE,
    PAYS,
    DELETES,
    SENDS
  }

  /** The history is what has been tried for this step. */
  GestureReply ask(String task, StepContext step, List<String> history, Observation observation) {
    NumberedElementList elements = new NumberedElementList(observation.now(), secrets);
    Stream<String> events =
        Stream.concat(
            observation.events().stream().map(DeviceEvent::describe),
            observation.goneOverlays().stream()
                .map(gone -> "A message came and went: " + gone.overlay().text()));
    String text =
        listed("The steps before it", step.earlierSteps().stream().map(step::fill))
            + "The step: %s\n".formatted(Prompt.quote(task))
            + listed(
                "The next step, which is not yours to do",
                step.nextAction().stream().map(step::fill))
            + listed("So far in this step", history.stream())
            + listed("After the last gesture", events);
    ModelReply<ReplyJson> reply =
        model.ask(INSTRUCTIONS, elements.asPromptAfter(text), ReplyJson.class);
    String unusable =
        "its reply is not in the form that was asked for, or names no listed element: "
            + Words.quote(reply.text());
    return reply
        .answer()
        .flatMap(json -> read(json, elements))
        .orElse(new GestureReply(Optional.empty(), unusable, List.of(), false));
  }

  private String listed(String title, Stream<String> items) {
    String lines =
        items.map(item -> "- " + Prompt.quote(secrets.redact(item)) + "\n").collect(joining());
    return lines.isEmpty() ? "" : title + ":\n" + lines;
  }

  private static Optional<GestureReply> read(ReplyJson json, NumberedElementList list) {
    List<RequestedGesture> gestures =
        json.gestures().stream().flatMap(gesture -> read(gesture, list).stream()).toList();
    String reason = StringUtils.abbreviate(json.reason(), "…", 400);
    return json.answer()
        .filter(decision -> gestures.size() == json.gestures().size())
        .filter(decision -> (decision == Decision.ACT) != gestures.isEmpty())
        .map(decision -> new GestureReply(json.answer(), reason, gestures, json.completes()));
  }

  /** A gesture that does not declare its effect is unusable. */
  private static Optional<RequestedGesture> read(GestureJson json, NumberedElementList list) {
    if (json.type().isEmpty() || json.effect().isEmpty()) {
      return Optional.empty();
    }
    GestureType type = json.type().get();
    List<Integer> numbers =
        Stream.of(json.element(), json.to())
            .limit(type == GestureType.DRAG ? 2 : 1)
            .filter(number -> number != 0)
            .toList();
    List<Element> elements = numbers.stream().flatMap(number -> list.at(number).stream()).toList();
    if (elements.size() != numbers.size() || !type.takes(elements.size(), json.text())) {
      return Optional.empty();
    }
    DeclaredEffect effect = json.effect().get();
    List<IrreversibleAction> declared =
        effect == DeclaredEffect.NONE
            ? List.of()
            : List.of(IrreversibleAction.valueOf(effect.name()));
    RequestedGesture gesture =
        new RequestedGesture(
            type, list.screenIndex(), elements, json.text(), declared, json.confirms());
    return type == GestureType.CLICK_AT ? anchored(gesture) : Optional.of(gesture);
  }

  /** A point is kept as a place in the smallest element there, as the element may move. */
  private static Optional<RequestedGesture> anchored(RequestedGesture click) {
    Box point = new Box(click.textAsAPoint().x(), click.textAsAPoint().y(), 1, 1);
    Box viewport = click.screen().viewport();
    if (point.shareIn(viewport) == 0) {
      return Optional.empty();
    }
    Optional<Element> anchor =
        new UsableElementFinder(click.screenIndex())
            .all().stream()
                .filter(e -> point.shareIn(e.box()) > 0 && !e.is(Trait.BLOCKED))
                .min(Comparator.comparingDouble(e -> e.box().area()));
    Box box = anchor.map(Element::box).orElse(viewport);
    double across = Math.max(0, point.x() - box.x()) / box.width();
    double down = Math.max(0, point.y() - box.y()) / box.height();
    String place = String.format(Locale.ROOT, "%.3f,%.3f", across, down);
    return Optional.of(
        new RequestedGesture(
            click.verb(),
            click.screenIndex(),
            anchor.stream().toList(),
            place,
            click.declared(),
            click.confirms()));
  }
}

package dev.cukesight.manual;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.eval.Exam;
import dev.cukesight.golden.KnownClaim;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Answers for the model of the manual's examples. It proves that they run, and nothing of a model.
 */
final class ScriptedModel implements Endpoint.Script {
  private static final Map<String, List<String>> GOALS =
      Map.of(
          "log in with the demo account",
          List.of(
              "I click \"Sign in\"",
              "I type \"shopper@example.com\" into \"Email\"",
              "I type \"terracotta\" into \"Password\" and press Enter"));

  /** Each description, and which of the controls with a label it is. */
  private record Choice(String description, String label, int index) {}

  private static final List<Choice> CHOICES =
      List.of(new Choice("the green button under the leafy plant", "Add to cart", 2));

  private final Predicate<String> passes;

  /** The exam's claims get the exam's answers. */
  ScriptedModel(Predicate<String> passes) {
    this.passes = passes;
  }

  @Override
  public Site.Reply answer(Endpoint.Request request) throws IOException {
    String text = request.text();
    ObjectNode reply = Endpoint.JSON.createObjectNode().put("reason", "It is scripted.");
    Optional<String> goal = GOALS.keySet().stream().filter(text::contains).findAny();
    Optional<Choice> choice =
        CHOICES.stream().filter(each -> text.contains(each.description())).findAny();
    if (text.startsWith("RECORDED")) {
      Optional<Integer> close = numbersOf("Close", text).findFirst();
      reply.put("answer", close.isPresent() ? "insert" : "skip").put("control", close.orElse(0));
    } else if (text.contains("Steps so far:") && goal.isPresent()) {
      boolean first = text.contains("Steps so far: none");
      (first ? GOALS.get(goal.get()) : List.<String>of())
          .forEach(reply.put("answer", first ? "act" : "done").putArray("steps")::add);
    } else if (choice.isPresent()) {
      reply
          .put("answer", "one")
          .put("confidence", .9)
          .put("number", numbersOf(choice.get().label(), text).toList().get(choice.get().index()));
    } else {
      return verdicts(request);
    }
    return Endpoint.completion(reply.toString(), "stop");
  }

  private Site.Reply verdicts(Endpoint.Request request) throws IOException {
    Map<List<String>, Map<String, Boolean>> screens = new HashMap<>();
    for (KnownClaim known : Exam.claims()) {
      screens
          .computeIfAbsent(known.steps(), steps -> new HashMap<>())
          .put(known.claim(), known.expected());
    }
    Map<String, Boolean> exam =
        screens.values().stream()
            .filter(screen -> request.claims().containsAll(screen.keySet()))
            .findAny()
            .orElse(Map.of());
    return Endpoint.verdicts(
        request,
        claim -> !Endpoint.isControl(claim) && exam.getOrDefault(claim, passes.test(claim)));
  }

  private static Stream<Integer> numbersOf(String label, String text) {
    return Pattern.compile("(\\d+)\\. button \"" + label + "\"")
        .matcher(text)
        .results()
        .map(found -> Integer.valueOf(found.group(1)));
  }
}

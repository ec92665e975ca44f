package dev.cukesight.manual;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.eval.GoldenClaim;
import dev.cukesight.eval.ModelFitnessExam;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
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
  /** The words of a step, and the gestures for it on each of its screens. */
  private static final Map<String, List<List<String>>> GESTURES =
      Map.of(
          "log in with the demo account",
          List.of(
              List.of("click | link \"Sign in\""),
              List.of(
                  "type | field \"Email\" | shopper@example.com",
                  "type | field \"Password\" | terracotta",
                  "press | | Enter")),
          "the green button under the leafy plant",
          List.of(List.of("click | button \"Add to cart\" #3")));

  private final Predicate<String> passes;

  /** The exam's claims get the exam's answers. */
  ScriptedModel(Predicate<String> passes) {
    this.passes = passes;
  }

  @Override
  public Site.Reply answer(Endpoint.Request request) throws IOException {
    String text = request.text();
    ObjectNode reply = Endpoint.JSON.createObjectNode().put("reason", "It is scripted.");
    Optional<List<List<String>>> screens =
        GESTURES.entrySet().stream()
            .filter(
                step ->
                    text.lines()
                        .anyMatch(
                            line -> line.startsWith("The step: ") && line.contains(step.getKey())))
            .map(Map.Entry::getValue)
            .findAny();
    if (text.startsWith("THE JOURNEY")) {
      Optional<Integer> close = numbersOf("Close", text).findFirst();
      reply
          .put("answer", close.isPresent() ? "insert" : "skip")
          .put("gesture", "tap")
          .put("control", close.orElse(0));
    } else if (screens.isPresent()) {
      int at = text.contains(": done") ? 1 : 0;
      String[] gestures = screens.get().get(at).toArray(String[]::new);
      return at + 1 == screens.get().size()
          ? Gestures.act(request, gestures)
          : Gestures.begin(request, gestures);
    } else {
      return verdicts(request);
    }
    return Endpoint.completion(reply.toString(), "stop");
  }

  private Site.Reply verdicts(Endpoint.Request request) throws IOException {
    Map<List<String>, Map<String, Boolean>> screens = new HashMap<>();
    for (GoldenClaim known : ModelFitnessExam.claims()) {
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

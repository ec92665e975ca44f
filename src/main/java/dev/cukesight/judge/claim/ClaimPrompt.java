package dev.cukesight.judge.claim;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.model.Prompt;
import dev.cukesight.model.Schemas;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.View;
import dev.cukesight.screen.Box;
import dev.cukesight.store.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes the request for one batch: the role, the context, the numbered claims and the answer's
 * form.
 */
final class ClaimPrompt {
  private static final String INSTRUCTIONS = Resources.text(ClaimPrompt.class, "instructions.txt");
  private static final int MOST_EARLIER_PICTURES = 3;
  private static final int LONGEST_EVIDENCE = 300;

  private ClaimPrompt() {}

  static Prompt of(List<String> claims, Scene scene) {
    Frame now = scene.view().now();
    List<Prompt.Part> parts = new ArrayList<>();
    parts.add(new Prompt.Text(context(scene) + "\nThe CURRENT picture:"));
    parts.add(new Prompt.Image(now.picture(), false));
    scene.view().gone().stream()
        .map(View.Glimpse::frame)
        .distinct()
        .limit(MOST_EARLIER_PICTURES)
        .forEach(
            frame -> {
              parts.add(
                  new Prompt.Text(
                      "An EARLIER picture, taken after the last action, of a short-lived message that has since gone."
                          + leftOvers(frame)));
              parts.add(new Prompt.Image(frame.picture(), false));
            });
    scene
        .page()
        .ifPresent(
            page -> {
              parts.add(new Prompt.Text("The WHOLE PAGE, including what scrolling would show:"));
              parts.add(new Prompt.Image(page, false));
            });
    parts.add(
        new Prompt.Text(
            IntStream.range(0, claims.size())
                .mapToObj(i -> (i + 1) + ". " + oneLine(claims.get(i)))
                .collect(
                    joining(
                        "\n",
                        "Claims:\n",
                        "\n\nGive one result for each of the %d claims."
                            .formatted(claims.size())))));
    return new Prompt(INSTRUCTIONS, parts, schema(claims.size()));
  }

  /** A claim cannot start a line of its own, where it could pose as another claim. */
  private static String oneLine(String claim) {
    return claim.replaceAll("\\R", " ⏎ ");
  }

  private static String context(Scene scene) {
    Box viewport = scene.view().now().screen().viewport();
    return "Device: %s, %dx%d."
            .formatted(
                scene.device().name(), Math.round(viewport.width()), Math.round(viewport.height()))
        + (scene.lastAction().isEmpty()
            ? ""
            : "\nThe last action: " + Prompt.quote(scene.lastAction()))
        + scene.view().notices().stream()
            .map(notice -> "\nAfter it, and in no picture: " + Prompt.quote(notice.describe()))
            .collect(joining())
        + leftOvers(scene.view().now());
  }

  /** Gives places only: the screen's own text never enters the prompt. */
  private static String leftOvers(Frame frame) {
    return frame.layers().stream()
        .filter(layer -> layer.leftOver() && layer.mayBeShortLived())
        .map(
            layer ->
                "\nLEFT OVER: the box at %s was already there before the last action."
                    .formatted(layer.surface().box()))
        .collect(joining());
  }

  private static JsonNode schema(int count) {
    ObjectNode id = Schemas.of("integer");
    ArrayNode ids = id.putArray("enum");
    IntStream.rangeClosed(1, count).forEach(ids::add);
    ObjectNode results = Schemas.of("array").put("minItems", count).put("maxItems", count);
    results.set(
        "items",
        Schemas.object(
            List.of(
                Map.entry("id", id),
                Map.entry("evidence", Schemas.of("string").put("maxLength", LONGEST_EVIDENCE)),
                Map.entry("passed", Schemas.of("boolean")),
                Map.entry("confidence", Schemas.of("number")))));
    return Schemas.object(List.of(Map.entry("results", results)));
  }
}

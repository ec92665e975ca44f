package dev.cukesight.replay.adapt;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.model.JsonSchemas;
import dev.cukesight.model.ReplyJsonExtractor;
import dev.cukesight.phrase.Action;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.screen.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a redundancy matcher's reply: as JSON or, from an endpoint that keeps to no form, as the
 * paper does.
 *
 * @param controls those that the model was offered, numbered from 1
 */
record MatcherReplyParser(List<LiveControl> controls) {
  private static final Pattern KEYWORD =
      Pattern.compile(
          "\\b(record redundancy|replay redundancy|skip|insert|same|broken)\\b|录制冗余|回放冗余|(?<![\\d-])-1[ ,]+-1(?!\\d)");
  private static final Pattern PLACE =
      Pattern.compile("(?<![\\d.-])(\\d{1,5})(?:[ ,]+(\\d{1,5}))?(?!\\d)");

  static JsonNode schema() {
    return JsonSchemas.object(
        List.of(
            Map.entry("reason", JsonSchemas.of("string").put("maxLength", 400)),
            Map.entry("answer", JsonSchemas.oneOf("skip", "insert", "same", "broken")),
            Map.entry(
                "gesture", JsonSchemas.oneOf("tap", "long-press", "swipe-left", "scroll", "back")),
            Map.entry("control", JsonSchemas.of("integer"))));
  }

  /** Empty when it has no answer, or names a control that is not there. */
  Optional<MatcherAdvice> of(String reply) {
    Optional<JsonNode> json = ReplyJsonExtractor.objectWith("answer", reply);
    if (json.isPresent()) {
      int number = json.get().path("control").asInt(-1);
      String gesture = json.get().path("gesture").asText(number == 0 ? "scroll" : "tap");
      return advice(
          json.get().path("answer").asText().toLowerCase(Locale.ROOT),
          gesture,
          numbered(number),
          json.get().path("reason").asText(""));
    }
    // JSON that was cut off or contradicts itself is no prose to pick words from.
    return reply.contains("\"answer\"") ? Optional.empty() : ofProse(reply);
  }

  private Optional<MatcherAdvice> ofProse(String reply) {
    String prose = reply.toLowerCase(Locale.ROOT);
    Optional<MatchResult> keyword =
        KEYWORD.matcher(prose).results().reduce((earlier, later) -> later);
    Optional<MatchResult> place =
        PLACE
            .matcher(prose.substring(keyword.map(MatchResult::end).orElse(0)))
            .results()
            .reduce((earlier, later) -> later);
    String answer =
        keyword
            .map(MatchResult::group)
            .map(
                word ->
                    word.startsWith("-") || word.startsWith("record") || word.startsWith("录")
                        ? "skip"
                        : word.startsWith("replay") || word.startsWith("回") ? "insert" : word)
            .orElse(prose.strip().matches("\\d+[ ,]+\\d+") ? "insert" : "");
    return advice(
        answer,
        "tap",
        place.flatMap(
            found ->
                found.group(2) == null
                    ? numbered(Integer.parseInt(found.group(1)))
                    : at(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2)))),
        reply.strip());
  }

  private static Optional<MatcherAdvice> advice(
      String answer, String gesture, Optional<LiveControl> control, String said) {
    String reason = StringUtils.abbreviate(said, "…", 400);
    return switch (answer) {
      case "skip" -> Optional.of(new MatcherAdvice.Skip(reason));
      case "broken" -> Optional.of(new MatcherAdvice.Broken(reason));
      case "same" -> control.map(same -> new MatcherAdvice.Same(same, reason));
      case "insert" ->
          switch (gesture) {
            case "scroll" -> Optional.of(MatcherAdvice.Insert.scroll(reason));
            case "back" -> Optional.of(MatcherAdvice.Insert.back(reason));
            case "long-press" ->
                control.map(
                    on ->
                        new MatcherAdvice.Insert(
                            RecordedActionType.LONG_PRESS, "", control, reason));
            case "swipe-left" ->
                control.map(
                    on ->
                        new MatcherAdvice.Insert(
                            RecordedActionType.SWIPE,
                            Action.Direction.LEFT.name(),
                            control,
                            reason));
            default -> control.map(on -> MatcherAdvice.Insert.click(on, reason));
          };
      default -> Optional.empty();
    };
  }

  private Optional<LiveControl> numbered(int number) {
    return number >= 1 && number <= controls.size()
        ? Optional.of(controls.get(number - 1))
        : Optional.empty();
  }

  private Optional<LiveControl> at(int x, int y) {
    return controls.stream()
        .filter(control -> new Box(x, y, 1, 1).shareIn(control.holder().box()) > 0)
        .min(Comparator.comparingDouble(control -> control.holder().box().area()));
  }
}

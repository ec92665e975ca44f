package dev.cukesight.replay.adapt;

import static dev.cukesight.replay.format.RecordedActionType.BACK;
import static dev.cukesight.replay.format.RecordedActionType.LONG_PRESS;
import static dev.cukesight.replay.format.RecordedActionType.SCROLL;
import static dev.cukesight.replay.format.RecordedActionType.SWIPE;

import dev.cukesight.language.Lexicon;
import dev.cukesight.model.AnswerField;
import dev.cukesight.model.ModelReply;
import dev.cukesight.phrase.Action.Direction;
import dev.cukesight.replay.adapt.MatcherAdvice.Broken;
import dev.cukesight.replay.adapt.MatcherAdvice.Insert;
import dev.cukesight.replay.adapt.MatcherAdvice.Same;
import dev.cukesight.replay.adapt.MatcherAdvice.Skip;
import dev.cukesight.replay.format.RecordedActionType;
import dev.cukesight.replay.match.LiveControl;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.screen.Box;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a model's advice: as JSON or, from an endpoint that keeps to no schema, as the plain text
 * of the paper that docs/replay.md cites.
 *
 * @param controls the controls that the model was offered, numbered from 1
 * @param canvas the area in which the model may name a point instead, if the screen has no tree
 */
record MatcherReplyParser(List<LiveControl> controls, Optional<Box> canvas) {
  private static final int LONGEST_REASON = 400;
  private static final int LONGEST_LABEL = 60;
  private static final Lexicon WORDS = Lexicon.of("matcher-replies");
  private static final Pattern PLACE =
      Pattern.compile("(?<![\\d.-])(\\d{1,5})(?:[ ,]+(\\d{1,5}))?(?!\\d)");

  record Reply(
      @AnswerField(maxLength = LONGEST_REASON) String reason,
      @AnswerField(key = true) Optional<AdviceWord> answer,
      Optional<GestureWord> gesture,
      Optional<Integer> control,
      String point,
      String label) {}

  enum AdviceWord {
    SKIP,
    INSERT,
    SAME,
    BROKEN
  }

  enum GestureWord {
    TAP,
    LONG_PRESS,
    SWIPE_LEFT,
    HOVER,
    SCROLL,
    SCROLL_UP,
    BACK;

    @Override
    public String toString() {
      return name().replace('_', '-');
    }
  }

  /** Empty when the reply has no answer, or names a control that is not there. */
  Optional<MatcherAdvice> parse(ModelReply<Reply> reply) {
    if (reply.answer().isEmpty()) {
      // JSON that was cut off or contradicts itself must not be searched for keywords.
      return reply.text().contains("\"answer\"") ? Optional.empty() : parseProse(reply.text());
    }
    Reply json = reply.answer().get();
    int number = json.control.orElse(-1);
    Optional<LiveControl> control = pointedAt(json).or(() -> numbered(number));
    GestureWord gesture =
        json.gesture.orElse(
            control.isEmpty() && number == 0 ? GestureWord.SCROLL : GestureWord.TAP);
    return json.answer.flatMap(word -> advice(word, gesture, control, json.reason));
  }

  /** What was read at the point counts too, as the model may call "Pay" something harmless. */
  private Optional<LiveControl> pointedAt(Reply json) {
    Matcher place = PLACE.matcher(json.point);
    if (canvas.isEmpty() || !place.find() || place.group(2) == null) {
      return Optional.empty();
    }
    Box point = new Box(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)), 1, 1);
    String label =
        at(place)
            .map(LiveControl::meaning)
            .filter(StepRiskClassifier::isIrreversible)
            .orElse(StringUtils.left(json.label, LONGEST_LABEL));
    return Optional.of(LiveControl.pointedAt(point.x(), point.y(), label))
        .filter(any -> point.shareIn(canvas.get()) > 0);
  }

  /** The last keyword counts, with the last number or point after it. A bare point inserts. */
  private Optional<MatcherAdvice> parseProse(String reply) {
    String prose = reply.toLowerCase(Locale.ROOT);
    AdviceWord last = prose.strip().matches("\\d+[ ,]+\\d+") ? AdviceWord.INSERT : null;
    int end = 0;
    for (AdviceWord word : AdviceWord.values()) {
      for (MatchResult keyword : WORDS.pattern(word.name()).matcher(prose).results().toList()) {
        if (keyword.end() > end) {
          last = word;
          end = keyword.end();
        }
      }
    }
    Optional<LiveControl> control =
        PLACE
            .matcher(prose.substring(end))
            .results()
            .reduce((earlier, later) -> later)
            .flatMap(this::at);
    return last == null ? Optional.empty() : advice(last, GestureWord.TAP, control, reply.strip());
  }

  private static Optional<MatcherAdvice> advice(
      AdviceWord answer, GestureWord gesture, Optional<LiveControl> control, String said) {
    String reason = StringUtils.abbreviate(said, "…", LONGEST_REASON);
    return switch (answer) {
      case SKIP -> Optional.of(new Skip(reason));
      case BROKEN -> Optional.of(new Broken(reason));
      case SAME -> control.map(same -> new Same(same, reason));
      case INSERT ->
          switch (gesture) {
            case TAP -> control.map(on -> Insert.click(on, reason));
            case LONG_PRESS -> control.map(on -> new Insert(LONG_PRESS, "", control, reason));
            case SWIPE_LEFT ->
                control.map(on -> new Insert(SWIPE, Direction.LEFT.name(), control, reason));
            case HOVER ->
                control.map(on -> new Insert(RecordedActionType.HOVER, "", control, reason));
            case SCROLL -> Optional.of(Insert.scroll(reason));
            case SCROLL_UP ->
                Optional.of(
                    new Insert(
                        RecordedActionType.SCROLL, Direction.UP.name(), Optional.empty(), reason));
            case BACK -> Optional.of(Insert.back(reason));
          };
    };
  }

  private Optional<LiveControl> numbered(int number) {
    return number >= 1 && number <= controls.size()
        ? Optional.of(controls.get(number - 1))
        : Optional.empty();
  }

  private Optional<LiveControl> at(MatchResult place) {
    int first = Integer.parseInt(place.group(1));
    if (place.group(2) == null) {
      return numbered(first);
    }
    Box point = new Box(first, Integer.parseInt(place.group(2)), 1, 1);
    return controls.stream()
        .filter(control -> point.shareIn(control.holder().box()) > 0)
        .min(Comparator.comparingDouble(control -> control.holder().box().area()));
  }
}

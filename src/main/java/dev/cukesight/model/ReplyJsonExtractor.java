package dev.cukesight.model;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CharSequenceReader;

/** Finds the JSON in a reply that may have reasoning, a code fence or prose around it. */
final class ReplyJsonExtractor {
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
  private static final Pattern OBJECT_OR_TAG =
      Pattern.compile("\\{|</?(?:think|thinking|thought)>");
  private static final int MOST_ATTEMPTS = 200;

  private ReplyJsonExtractor() {}

  /**
   * The one object that has the field. A reply with two different ones has no answer. All that
   * comes before the end of a model's reasoning is a draft, even with no opening tag, which some
   * servers put into the prompt. A tag inside an object is only quoted from the screen.
   */
  static Optional<JsonNode> objectWith(String field, String reply) {
    Pattern answerStart = Pattern.compile("\\{\\s*\"" + Pattern.quote(field) + "\"");
    Set<JsonNode> found = new HashSet<>();
    boolean doubtful = false;
    int attempts = 0;
    Matcher next = OBJECT_OR_TAG.matcher(reply);
    for (int from = 0; next.find(from); ) {
      from = next.end();
      if (next.group().startsWith("</")) {
        found.clear();
        doubtful = false;
        attempts = 0;
      } else if (next.group().startsWith("<") || ++attempts > MOST_ATTEMPTS) {
        doubtful = true;
      } else {
        try (JsonParser parser = JSON.createParser(new CharSequenceReader(reply, next.start()))) {
          JsonNode object = JSON.readTree(parser);
          if (object.has(field)) {
            found.add(object);
          }
          from = next.start() + (int) parser.currentLocation().getCharOffset();
        } catch (IOException notJson) {
          // A broken answer may be the one that the model meant.
          doubtful |= answerStart.matcher(reply).region(next.start(), reply.length()).lookingAt();
        }
      }
    }
    return !doubtful && found.size() == 1 ? found.stream().findFirst() : Optional.empty();
  }
}

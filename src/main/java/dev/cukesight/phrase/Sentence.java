package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/**
 * One step as it was written, without its keyword.
 *
 * @param table the rows under the step; empty when there are none
 * @param docString the text under the step; empty when there is none
 * @param expectsOutcome it follows "Then"; a hint, used only when the words leave it open
 */
@API(status = INTERNAL)
public record Sentence(
    String text, List<List<String>> table, String docString, boolean expectsOutcome) {
  public static Sentence of(String text) {
    return new Sentence(text, List.of(), "", true);
  }
}

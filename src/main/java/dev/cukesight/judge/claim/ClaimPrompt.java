package dev.cukesight.judge.claim;

import dev.cukesight.model.Model;
import dev.cukesight.model.ModelReply;
import dev.cukesight.model.Prompt;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.store.Digests;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts numbered claims to a model, after the screenshots and the context. Ollama drops the first
 * parts of a request that is too long, and says nothing. So the picture with the control's code
 * comes first: a model that reads the code has got all the rest.
 */
final class ClaimPrompt {
  private static final String INSTRUCTIONS =
      ClasspathResources.text(ClaimPrompt.class, "instructions.txt");

  /**
   * Changes with the instructions. Raise the number when anything else changes what a model is
   * asked.
   */
  static final String VERSION = Digests.of(List.of("1", INSTRUCTIONS.replace("\r", "")));

  private ClaimPrompt() {}

  static ModelReply<ClaimReply> ask(
      Model model, List<String> claims, String context, List<Prompt.Part> images) {
    StringBuilder list = new StringBuilder("Claims:\n");
    for (int i = 0; i < claims.size(); i++) {
      // A claim cannot start a line of its own, where it could pose as another claim.
      list.append(i + 1).append(". ").append(claims.get(i).replaceAll("\\R", " ⏎ ")).append('\n');
    }
    list.append("\nGive one result for each of the %d claims.".formatted(claims.size()));
    List<Prompt.Part> parts = new ArrayList<>(images);
    parts.add(new Prompt.Text(context));
    parts.add(new Prompt.Text(list.toString()));
    return model.ask(INSTRUCTIONS, parts, ClaimReply.class, claims.size());
  }
}

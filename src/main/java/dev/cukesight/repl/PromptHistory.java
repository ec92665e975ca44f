package dev.cukesight.repl;

import dev.cukesight.draft.DraftStep;
import dev.cukesight.gherkin.GherkinWords;
import dev.cukesight.gherkin.TypedStep;
import dev.cukesight.phrase.Sentence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What one prompt adds to the history file: the steps that passed. A line that was not understood
 * may hold a password that nothing can tell from other words, so it is never written. The file is
 * written last, as a later step may show that an earlier one holds a password.
 */
final class PromptHistory {
  private final List<DraftStep> entries = new ArrayList<>();

  synchronized void add(DraftStep step) {
    entries.add(step);
  }

  synchronized void rewrite(UnaryOperator<DraftStep> withoutSecrets) {
    entries.replaceAll(withoutSecrets);
  }

  synchronized void write() {
    try {
      if (!entries.isEmpty()) {
        HistoryFile.usual().add(entries.stream().map(PromptHistory::lineOf).toList());
      }
    } catch (IOException onlyAConvenience) {
      // A home folder that cannot be written to is no fault of the scenario's.
    }
    entries.clear();
  }

  /** With a keyword only where the words alone would be read otherwise. */
  static String lineOf(DraftStep step) {
    TypedStep bare = new TypedStep(step.sentence().after(Sentence.Keyword.NONE), false);
    boolean needsAKeyword = !DraftStep.typed(bare, true).equals(step);
    GherkinWords words = GherkinWords.DEFAULT;
    return (needsAKeyword ? step.isCheck() ? words.then() : words.when() : "") + step.written();
  }
}

package dev.cukesight.run;

import dev.cukesight.agent.StepTranslator;
import dev.cukesight.evidence.AttachmentSink;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rewords a scenario's steps in other languages into English, before the first of them runs. */
final class StepTranslations {
  private final List<ExpandedStep> steps;
  private final StepTranslator translator;
  private final AttachmentSink evidence;
  private final Map<ExpandedStep, StepTranslator.Translated> byStep = new HashMap<>();
  private boolean tried;

  StepTranslations(List<ExpandedStep> steps, StepTranslator translator, AttachmentSink evidence) {
    this.steps = steps;
    this.translator = translator;
    this.evidence = evidence;
  }

  /** Returns whether this call reworded any. */
  boolean translateOnce() {
    if (tried || !translator.isAvailable()) {
      return false;
    }
    tried = true;
    Map<ExpandedStep, Truth> isForeign = new LinkedHashMap<>();
    steps.stream()
        .flatMap(ExpandedStep::leaves)
        .filter(ExpandedStep::isOurs)
        .forEach(step -> isForeign.put(step, SentenceParser.isForeign(step.sentence())));
    // A short sentence is taken to be in the language of the longer ones around it.
    List<ExpandedStep> foreign =
        isForeign.keySet().stream()
            .filter(
                step -> isForeign.containsValue(Truth.TRUE) && isForeign.get(step) != Truth.FALSE)
            .toList();
    Map<Sentence, StepTranslator.Translated> translated =
        translator.translate(foreign.stream().map(ExpandedStep::sentence).toList());
    for (ExpandedStep step : foreign) {
      StepTranslator.Translated found = translated.get(step.sentence());
      if (found != null) {
        byStep.put(step, found);
        step.replace(found.english());
      }
    }
    return !byStep.isEmpty();
  }

  void attachNote(ExpandedStep step) {
    if (byStep.containsKey(step)) {
      evidence.note("Translated by a model", step.sentence().text());
    }
  }

  void noteDecided(ExpandedStep step) {
    Optional.ofNullable(byStep.get(step)).ifPresent(translated -> translated.save().run());
  }
}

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
  private final Map<ExpandedStep, StepTranslator.Translated> byLine = new HashMap<>();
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
    Map<ExpandedStep, Truth> verdicts = new LinkedHashMap<>();
    steps.stream()
        .flatMap(ExpandedStep::leaves)
        .filter(ExpandedStep::isOurs)
        .forEach(line -> verdicts.put(line, SentenceParser.isForeign(line.sentence())));
    // A short sentence is taken to be in the language of the longer ones around it.
    List<ExpandedStep> foreign =
        verdicts.keySet().stream()
            .filter(line -> verdicts.containsValue(Truth.TRUE) && verdicts.get(line) != Truth.FALSE)
            .toList();
    Map<Sentence, StepTranslator.Translated> translated =
        translator.translate(foreign.stream().map(ExpandedStep::sentence).toList());
    foreign.forEach(
        line ->
            Optional.ofNullable(translated.get(line.sentence()))
                .ifPresent(found -> byLine.put(line, found)));
    byLine.forEach((line, found) -> line.replace(found.english()));
    return !byLine.isEmpty();
  }

  void show(ExpandedStep line) {
    if (byLine.containsKey(line)) {
      evidence.note("Translated by a model", line.sentence().text());
    }
  }

  void noteDecided(ExpandedStep line) {
    Optional.ofNullable(byLine.get(line)).ifPresent(translated -> translated.save().run());
  }
}

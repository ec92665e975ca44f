package dev.cukesight.run;

import dev.cukesight.agent.Translator;
import dev.cukesight.evidence.Evidence;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.screen.Truth;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rewords a scenario's steps in other languages into English, before the first of them runs. */
final class Translations {
  private final List<Line> steps;
  private final Translator translator;
  private final Evidence evidence;
  private final Map<Line, Translator.Translated> byLine = new HashMap<>();
  private boolean tried;

  Translations(List<Line> steps, Translator translator, Evidence evidence) {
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
    Map<Line, Truth> verdicts = new LinkedHashMap<>();
    steps.stream()
        .flatMap(Line::leaves)
        .filter(Line::isOurs)
        .forEach(line -> verdicts.put(line, Parser.isForeign(line.sentence())));
    // A short sentence is taken to be in the language of the longer ones around it.
    List<Line> foreign =
        verdicts.keySet().stream()
            .filter(line -> verdicts.containsValue(Truth.TRUE) && verdicts.get(line) != Truth.FALSE)
            .toList();
    Map<Sentence, Translator.Translated> translated =
        translator.translate(foreign.stream().map(Line::sentence).toList());
    foreign.forEach(
        line ->
            Optional.ofNullable(translated.get(line.sentence()))
                .ifPresent(found -> byLine.put(line, found)));
    byLine.forEach((line, found) -> line.replace(found.english()));
    return !byLine.isEmpty();
  }

  void show(Line line) {
    if (byLine.containsKey(line)) {
      evidence.note("Translated by a model", line.sentence().text());
    }
  }

  void noteDecided(Line line) {
    Optional.ofNullable(byLine.get(line)).ifPresent(translated -> translated.save().run());
  }
}

package dev.cukesight.run;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.KnownSecrets;
import dev.cukesight.observe.Occurrence;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Parser;
import dev.cukesight.phrase.Quotes;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.Setup;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apiguardian.api.API;

/**
 * What a suite is going to type. Until a step has typed it, only the page knows whether its field
 * is one for passwords, so what is written out during a run hides all of it.
 */
@API(status = INTERNAL)
public final class Suspects {
  private final KnownSecrets values = new KnownSecrets();
  private final Map<String, Set<Sentence>> typedBy = new HashMap<>();

  public Suspects(List<Plan> plans) {
    TeamSteps teamSteps = new TeamSteps();
    Set<Sentence> seen = new HashSet<>();
    for (Plan plan : plans) {
      for (Line step : teamSteps.expandIfPossible(plan)) {
        if (seen.add(step.sentence())) {
          step.leaves()
              .flatMap(line -> mayType(line.sentence()))
              .forEach(
                  value ->
                      typedBy
                          .computeIfAbsent(value, first -> new HashSet<>())
                          .add(step.sentence().after(Sentence.Keyword.NONE)));
        }
      }
    }
    typedBy.keySet().forEach(values::addPassword);
  }

  /** Leaves out the values that one of those steps, given with no keyword, has typed. */
  public List<Occurrence> in(String text, Predicate<Sentence> hasPassed) {
    return values.in(
        text, value -> typedBy.getOrDefault(value, Set.of()).stream().noneMatch(hasPassed));
  }

  private static Stream<String> mayType(Sentence sentence) {
    Instruction instruction = Parser.parse(sentence);
    if ((instruction instanceof Instruction.ActThenCheck both ? both.action() : instruction)
        instanceof Action action) {
      return action.parts().stream()
          .flatMap(
              part ->
                  Stream.ofNullable(
                      part instanceof Action.Type type
                          ? type.text()
                          : part instanceof Action.Fill fill
                              ? fill.value()
                              : part instanceof Action.SignIn signIn ? signIn.password() : null));
    }
    if (instruction instanceof Setup.RememberText remembered) {
      return Stream.of(remembered.text());
    }
    // A goal or a team's Java may type anything that it is given.
    boolean open =
        instruction instanceof Instruction.Goal
            || instruction instanceof Instruction.Unreadable
            || (instruction instanceof Instruction.Question
                && sentence.keyword() == Sentence.Keyword.GIVEN_OR_WHEN);
    return open
        ? Stream.concat(
            Quotes.in(sentence.text()).literals().stream(),
            sentence.table().stream().flatMap(List::stream))
        : Stream.empty();
  }
}

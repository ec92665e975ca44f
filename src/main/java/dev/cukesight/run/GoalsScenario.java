package dev.cukesight.run;

import dev.cukesight.agent.Pursuit;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.Exact;
import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A scenario as the pursuit of one of its goals sees it.
 *
 * @param performer does an action, given what comes after it, and says whether it typed a password
 */
record GoalsScenario(
    BiPredicate<Action, Supplier<Stream<Instruction>>> performer,
    Supplier<Stream<Instruction>> coming,
    Variables variables)
    implements Pursuit.Scenario {
  @Override
  public boolean perform(Action action, Optional<Action> next) {
    return performer.test(action, () -> Stream.concat(next.stream(), coming.get()));
  }

  @Override
  public boolean goesOnWithAnAction() {
    return coming
        .get()
        .dropWhile(next -> next instanceof Exact check && !check.needsQuiet())
        .findFirst()
        .filter(Action.class::isInstance)
        .isPresent();
  }

  @Override
  public String filled(String step) {
    return variables.fill(Sentence.of(step)).text();
  }

  @Override
  public String generalised(String step, String asWritten) {
    return variables.generalise(step, asWritten);
  }
}

package dev.cukesight.cli;

import dev.cukesight.phrase.StepCatalogue;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "steps")
final class StepsCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    System.out.print(StepCatalogue.markdown());
    return Main.ALL_PASSED;
  }
}

package dev.cukesight.cli;

import dev.cukesight.phrase.Catalogue;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "steps", description = "Lists the vocabulary.")
final class StepsCommand implements Callable<Integer> {
  @Override
  public Integer call() {
    System.out.print(Catalogue.markdown());
    return Main.ALL_PASSED;
  }
}

package dev.cukesight.cli;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.SettingsException;
import java.util.logging.LogManager;
import org.apiguardian.api.API;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code cukesight} command. */
@Command(
    subcommands = {
      InitCommand.class,
      RunCommand.class,
      ReportCommand.class,
      CheckCommand.class,
      TryCommand.class,
      RecordCommand.class,
      StepsCommand.class,
      EvalCommand.class,
      GoldenCommand.class,
      PruneCommand.class,
      RoutesCommand.class,
      BrowserCommand.class,
      DoctorCommand.class
    })
@API(status = INTERNAL)
public final class Main extends RootCommand {
  static final int ALL_PASSED = 0;
  static final int NOT_ALL_PASSED = 1;
  static final int COULD_NOT_RUN = 2;

  private Main() {}

  public static void main(String[] args) {
    // JUnit and Cucumber would log, with stack traces, what we report in plain words.
    LogManager.getLogManager().reset();
    // Appium's client would ask for a logger.
    System.setProperty("slf4j.internal.verbosity", "ERROR");
    CommandLine line = commandLineFor(args).setExpandAtFiles(false);
    line.setExecutionExceptionHandler((error, command, parsed) -> report(error));
    System.exit(line.execute(args));
  }

  /** Picocli is slow to read a command's class, so it gets only the command that is named. */
  private static CommandLine commandLineFor(String[] args) {
    for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
      if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
        return new CommandLine(new RootCommand()).addSubcommand(command);
      }
    }
    return new CommandLine(new Main());
  }

  private static int report(Exception error) {
    if (error instanceof SettingsException || error instanceof StepUndecided) {
      System.err.println(error.getMessage());
    } else {
      error.printStackTrace();
    }
    return COULD_NOT_RUN;
  }
}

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
    name = "cukesight",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = BundledPom.class,
    subcommands = {
      InitCommand.class,
      RunCommand.class,
      ReportCommand.class,
      CheckCommand.class,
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
public final class Main {
  static final int ALL_PASSED = 0;
  static final int NOT_ALL_PASSED = 1;
  static final int COULD_NOT_RUN = 2;

  private Main() {}

  public static void main(String[] args) {
    LogManager.getLogManager()
        .reset(); // JUnit and Cucumber log, with stack traces, what we report in plain words.
    System.setProperty(
        "slf4j.internal.verbosity", "ERROR"); // Appium's client would ask for a logger.
    System.exit(
        new CommandLine(new Main())
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler(
                (error, command, parsed) -> {
                  if (error instanceof SettingsException || error instanceof StepUndecided) {
                    System.err.println(error.getMessage());
                  } else {
                    error.printStackTrace(command.getErr());
                  }
                  return COULD_NOT_RUN;
                })
            .execute(args));
  }
}

package dev.cukesight.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukesight.cli.Main;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import dev.cukesight.support.Quick;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;

/**
 * A folder in which the manual's commands can be typed, with stand-ins for the app and the model.
 */
final class Checkout implements AutoCloseable {
  private static final String SHORTCUT =
      """
      #!/bin/sh
      exec '%s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 '%s':"$CLASSPATH" %s "$@"
      """;

  /**
   * {@code record} serves its page until it is stopped, and then exits as a signalled process does.
   */
  private static final String UNTIL_IT_SERVES =
      """
      %s >served.txt 2>&1 &
      until grep -qs 'http://127.0.0.1' served.txt; do kill -0 $! || { cat served.txt; exit 1; }; sleep 0.2; done
      kill $!; wait $!; [ $? = 143 ]""";

  /** The prompt reads its input to the end. */
  private static final String TYPED = "echo /screen | ";

  private final Path scratch;
  private final Path root;
  private final boolean real;
  private final Maven maven;
  private final ExampleApp app = new ExampleApp();
  private final Endpoint model;

  /**
   * A real one has all the files, and builds itself. Another has the examples, and this JVM's
   * classes.
   */
  Checkout(Path scratch, boolean real, Predicate<String> passedClaims) throws IOException {
    this.scratch = scratch;
    this.real = real;
    root = scratch.resolve("home/cukesight");
    maven = new Maven(scratch);
    model = new Endpoint(new ScriptedModel(passedClaims));
  }

  /** Forgets all that commands have left, but for the build. */
  Path reset() throws Exception {
    Files.createDirectories(root);
    for (Path folder : List.of(root.getParent(), root)) {
      for (File left :
          folder
              .toFile()
              .listFiles(
                  file ->
                      !file.toPath().equals(root)
                          && !file.toPath().equals(root.resolve("target")))) {
        FileUtils.forceDelete(left);
      }
    }
    if (real) {
      Launched.process(
              Path.of("").toAbsolutePath(),
              scratch,
              List.of(
                  "bash",
                  "-o",
                  "pipefail",
                  "-c",
                  "git ls-files -z -co --exclude-standard | tar -c --null -T - | tar -x -C \"$0\"",
                  root.toString()))
          .exited(0);
      // The launcher would build again, as the folders are newer than its build.
      root.resolve("target/classpath.txt").toFile().setLastModified(System.currentTimeMillis());
    } else {
      FileUtils.copyDirectory(new File("features"), root.resolve("features").toFile());
      Files.setPosixFilePermissions(
          write(
              "bin/cukesight",
              SHORTCUT.formatted(
                  System.getProperty("java.home"),
                  String.join("' '", Quick.classes()),
                  Main.class.getName())),
          PosixFilePermissions.fromString("rwx------"));
    }
    return root;
  }

  Path write(String file, String text) throws IOException {
    FileUtils.writeStringToFile(root.resolve(file).toFile(), text, UTF_8);
    return root.resolve(file);
  }

  /** In one shell, which stops at the first whose exit code is not the manual's. */
  Launched type(List<ShownCommand> commands) throws Exception {
    return shell(commands.stream().map(Checkout::checked).collect(joining("\n")));
  }

  /** Lines for a shell, which exit unless the command's exit code is the manual's. */
  static String checked(ShownCommand command) {
    String typed = command.isCukesight("try") ? TYPED + command.text() : command.text();
    return "%1$s\n[ $? = %2$d ] || { echo 'A command of %3$s did not exit with %2$d.'; exit 1; }"
        .formatted(
            command.isCukesight("record") ? UNTIL_IT_SERVES.formatted(typed) : typed,
            command.exitCode(),
            command.block());
  }

  Launched shell(String script) throws Exception {
    return maven.run(
        root,
        "PATH=" + root.resolve("bin") + ":" + System.getenv("PATH"),
        "CUKESIGHT_MODEL_URL=" + model.url(),
        "HF_HUB_OFFLINE=1",
        // The launcher would else spend seconds on a class archive that is soon thrown away.
        "JAVA_OPTS=-Xshare:auto",
        "GITHUB_STEP_SUMMARY=" + scratch.resolve("job.md"),
        "PASSWORD=terracotta",
        "TOKEN=" + ExampleApp.TOKEN,
        "bash",
        "-c",
        script.replace(ShownCommand.YOUR_APP, app.url()));
  }

  @Override
  public void close() throws IOException {
    model.close();
    app.close();
    maven.close();
  }
}

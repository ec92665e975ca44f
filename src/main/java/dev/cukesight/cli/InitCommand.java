package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.settings.SettingsException;
import dev.cukesight.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.SystemUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "init")
final class InitCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "FOLDER")
  private Path folder = Path.of("");

  @Override
  public Integer call() {
    VendoredMavenRepository repository = new VendoredMavenRepository();
    StarterProject starter = new StarterProject(folder, repository.version());
    try {
      Optional<ExistingBuild> theirs = ExistingBuild.in(folder);
      for (Map.Entry<String, byte[]> file : repository.files().entrySet()) {
        writeIfAbsent(file.getKey(), file.getValue());
      }
      System.out.printf(
          "Cukesight %s is in %s. Commit it with the project.%n",
          repository.version(), folder.resolve(VendoredMavenRepository.FOLDER));
      if (theirs.isPresent()) {
        join(theirs.get(), starter);
      } else {
        writeProject(starter);
      }
    } catch (IOException e) {
      throw new SettingsException(
          "Could not write the project to %s (%s). Name a folder that can be written to."
              .formatted(folder.toAbsolutePath(), e));
    }
    return Main.ALL_PASSED;
  }

  private void join(ExistingBuild build, StarterProject starter) throws IOException {
    boolean isNew = build.isGradle() && !build.hasCucumber() && !build.hasCukesight();
    if (isNew) {
      write(starter.tests("src/test/resources"));
    }
    System.out.println();
    build.advice(starter).lines().forEach(System.out::println);
    if (isNew) {
      System.out.printf("%nThen run Gradle's test task, and open reports/index.html.%n");
    }
  }

  /** Whether the example was among what it wrote. */
  private boolean write(Map<String, String> files) throws IOException {
    boolean hasExample = false;
    for (Map.Entry<String, String> file : files.entrySet()) {
      boolean written = writeIfAbsent(file.getKey(), file.getValue().getBytes(UTF_8));
      hasExample |= written && file.getKey().equals(StarterProject.EXAMPLE);
      System.out.printf(
          written ? "  wrote  %s%n" : "  kept   %s, which was there%n", file.getKey());
    }
    return hasExample;
  }

  private void writeProject(StarterProject starter) throws IOException {
    boolean hasExample = write(starter.files());
    System.out.printf("%nNext:%n");
    if (!folder.toAbsolutePath().normalize().equals(Path.of("").toAbsolutePath())) {
      System.out.println("  cd " + forTheShell(folder.toString()));
    }
    System.out.println(
        "  mvn test" + (hasExample ? " " + forTheShell("-Dcucumber.filter.tags=@smoke") : ""));
    System.out.println("or, with no build: cukesight run features");
    System.out.println(
        "Then open reports/index.html. Your app's address goes into cukesight.properties.");
  }

  private boolean writeIfAbsent(String path, byte[] content) throws IOException {
    Path file = folder.resolve(path);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    AtomicFile.write(file, content);
    return true;
  }

  /** PowerShell would split an option at its first dot. */
  private static String forTheShell(String word) {
    if (SystemUtils.IS_OS_WINDOWS) {
      return '"' + word + '"';
    }
    return word.matches("[\\w./@=-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

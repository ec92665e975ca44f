package dev.cukesight.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs Maven with a local repository that has all of this machine's libraries, as links, and no
 * Cukesight. So a build must get Cukesight by itself, and leaves none behind.
 */
public final class Maven implements AutoCloseable {
  private final Path repository;
  private final List<Path> links = new ArrayList<>();

  public Maven(Path scratch) throws IOException {
    repository = scratch.resolve("maven-repository");
    Path real =
        Path.of(
            System.getProperty(
                "localRepository", System.getProperty("user.home") + "/.m2/repository"));
    link(real, repository, "dev");
    if (Files.isDirectory(real.resolve("dev"))) {
      link(real.resolve("dev"), repository.resolve("dev"), "cukesight");
    }
  }

  private void link(Path from, Path to, String allBut) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.filter(child -> !child.endsWith(allBut)).toList()) {
        links.add(Files.createSymbolicLink(to.resolve(child.getFileName()), child));
      }
    }
  }

  /** For {@code env}, before any command that may start Maven. */
  public List<String> environment() {
    return List.of(
        "MAVEN_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dmaven.repo.local=" + repository,
        "CUKESIGHT_BROWSER=" + System.getProperty("cukesight.browser", ""));
  }

  /** Any command. Its output and its reports are in the folder. */
  public Launched run(Path folder, String... command) throws Exception {
    return Launched.process(
        folder,
        folder,
        Stream.of(List.of("env"), environment(), List.of(command)).flatMap(List::stream).toList());
  }

  /** The options are separated by spaces. */
  public Launched test(Path project, String options) throws Exception {
    return run(
        project,
        ("mvn -B --no-transfer-progress test -DargLine=-XX:TieredStopAtLevel=1 " + options)
            .split(" "));
  }

  /** JUnit would warn of each link as it empties a temporary folder. */
  @Override
  public void close() throws IOException {
    for (Path link : links) {
      Files.delete(link);
    }
  }
}

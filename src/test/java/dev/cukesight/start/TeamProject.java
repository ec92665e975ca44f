package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** A team's Maven project from the tests' resources. */
final class TeamProject {
  private TeamProject() {}

  /** A copy with what {@code init} says to add, and nothing else. */
  static Path afterInit(String name, Path scratch) throws Exception {
    Path project = scratch.resolve(name);
    FileUtils.copyDirectory(
        new File("src/test/resources/dev/cukesight/start", name), project.toFile());
    Path pom = project.resolve("pom.xml");
    String theirs = Files.readString(pom);

    String advice = Launched.cli(scratch, "init", name).exited(0).output();

    assertThat(pom).hasContent(theirs);
    assertThat(project.toFile().list()).containsOnly("pom.xml", "src", ".cukesight");
    Files.writeString(
        pom,
        theirs
            .replace("<repositories>", "<repositories>" + element("repository", advice))
            .replace("\n  <dependencies>", "\n  <dependencies>" + element("dependency", advice)));
    return project;
  }

  private static String element(String name, String text) {
    return "<%s>%s</%s>"
        .formatted(
            name, StringUtils.substringBetween(text, "<" + name + ">", "</" + name + ">"), name);
  }
}

package dev.cukesight.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Maven;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code init}, and then real builds of what it wrote, by a Maven that has never seen Cukesight.
 */
@Tag("slow")
class StartTest {
  private static final Pattern CLASS_PATH =
      Pattern.compile("\"surefire.test.class.path\" value=\"([^\"]+)");

  @TempDir Path scratch;

  @Test
  void aNewProjectPassesAtOnceOnTheLibrariesThatWeTestWith() throws Exception {
    Path project = Files.createDirectory(scratch.resolve("Shop's tests & more"));
    Files.writeString(project.resolve(".gitignore"), "mine");

    assertThat(Launched.cli(scratch, "init", "Shop's tests & more").exited(0).output())
        .contains(
            "kept   .gitignore",
            "cd 'Shop'\\''s tests & more'\n  mvn test -Dcucumber.filter.tags=@smoke\n");
    assertThat(project.resolve(".gitignore")).hasContent("mine");

    Launched build = build(project, "-Dcucumber.filter.tags=@smoke").exited(0);
    assertThat(build.output()).containsOnlyOnce("1 scenario: 1 passed");
    assertThat(build.reports().resolve("index.html"))
        .content()
        .contains("Adding a product is confirmed");
    Matcher theirs =
        CLASS_PATH.matcher(
            Files.readString(
                project.resolve("target/surefire-reports/TEST-acceptance.RunFeaturesTest.xml")));
    assertThat(theirs.find()).isTrue();
    assertThat(librariesIn(theirs.group(1)))
        .hasSizeGreaterThan(50)
        .isSubsetOf(librariesIn(System.getProperty("java.class.path")));
  }

  @Test
  void anExistingProjectKeepsItsGlueItsPluginsAndItsSuite() throws Exception {
    Launched build =
        build(
                TeamProject.afterInit("existing", scratch),
                "-Dcukesight.base-url=demo:/ -Dgroups=smoke")
            .exited(0);

    assertThat(build.output())
        .containsOnlyOnce("The team's own click on a button that no page has")
        .containsOnlyOnce("1 scenario: 1 passed");
    assertThat(scratch.resolve("existing/target/theirs.json"))
        .content()
        .contains("Their step beside ours");
    assertThat(build.reports().resolve("index.html")).content().contains("Their step beside ours");
  }

  @Test
  void aTeamsSettingsAreNotHiddenAndASecondInitChangesNothing() throws Exception {
    Path project = scratch.resolve("project");
    Files.writeString(
        Files.createDirectories(project.resolve("features")).resolve("cukesight.properties"), "");

    assertThat(Launched.cli(scratch, "init", "project").exited(0).output())
        .contains("  mvn test\n");
    assertThat(project.resolve("cukesight.properties")).doesNotExist();
    assertThat(project.resolve("features/cart.feature")).doesNotExist();

    List<File> first = List.copyOf(FileUtils.listFiles(project.toFile(), null, true));
    first.forEach(file -> assertThat(file.setLastModified(0)).isTrue());
    assertThat(Launched.cli(scratch, "init", "project").exited(0).output())
        .contains("names this version already");
    assertThat(FileUtils.listFiles(project.toFile(), null, true))
        .hasSameElementsAs(first)
        .allMatch(file -> file.lastModified() == 0);
  }

  @Test
  void aFileInPlaceOfTheFolderIsRefused() throws Exception {
    Files.writeString(scratch.resolve("notes"), "mine");

    assertThat(Launched.cli(scratch, "init", "notes").exited(2).output())
        .contains("Could not write the project to")
        .doesNotContain("\tat ");
    assertThat(scratch.resolve("notes")).hasContent("mine");
  }

  private Launched build(Path project, String options) throws Exception {
    try (Maven maven = new Maven(scratch)) {
      return maven.test(project, options);
    }
  }

  private static List<String> librariesIn(String classPath) {
    return Stream.of(StringUtils.split(classPath, File.pathSeparatorChar))
        .map(FilenameUtils::getName)
        .filter(name -> name.endsWith(".jar") && !name.startsWith("cukesight-"))
        .toList();
  }
}

package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.store.Digests;
import java.io.File;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * What -Dquick=true saves in a run of many tests, as bin/test asks for: a lighter browser, and the
 * loading of classes in each launched JVM.
 */
public final class Quick {
  private static final boolean ASKED_FOR = Boolean.getBoolean("quick");
  private static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final Path FOLDER = Path.of("target/class-archive").toAbsolutePath();

  private static List<String> archived;

  private Quick() {}

  /**
   * For cukesight.browser: the one that is named, or else Chromium's headless shell, which draws
   * the same pages and needs no window for each. Empty leaves the choice to Cukesight.
   */
  public static String browser() {
    String named = System.getProperty("cukesight.browser", "");
    return named.isEmpty() && ASKED_FOR
        ? Programs.onThePath("chromium-headless-shell")
            .map(Quick::unwrapped)
            .map(Path::toString)
            .orElse("")
        : named;
  }

  /**
   * Debian's command is a script that stays as the browser's parent, and a test would kill that.
   */
  private static Path unwrapped(Path command) {
    Path program =
        command.resolveSibling("../lib/chromium").resolve(command.getFileName()).normalize();
    return Files.isExecutable(program) ? program : command;
  }

  /** The options that give another JVM this one's classes. The class path is the last. */
  public static synchronized List<String> classes() {
    if (!ASKED_FOR) {
      return List.of("-cp", CLASS_PATH);
    }
    try {
      archived = archived != null ? archived : archive();
      return archived;
    } catch (Exception e) {
      throw ExceptionUtils.asRuntimeException(e);
    }
  }

  /** The first fork to come makes it for all. */
  private static List<String> archive() throws Exception {
    List<File> entries = Stream.of(CLASS_PATH.split(File.pathSeparator)).map(File::new).toList();
    Path home = Files.createDirectories(FOLDER.resolve(versionOf(entries)));
    Path archive = home.resolve("classes.jsa");
    try (FileChannel lock =
        FileChannel.open(
            home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      List<String> jars = new ArrayList<>();
      for (File entry : entries) {
        jars.add(
            entry.isDirectory()
                ? jarOf(entry, home.resolve(jars.size() + ".jar"))
                : entry.getPath());
      }
      String path = String.join(File.pathSeparator, jars);
      if (!Files.exists(archive)) {
        rehearse(home, List.of("-cp", path, "-XX:ArchiveClassesAtExit=" + archive));
      }
      return List.of("-XX:SharedArchiveFile=" + archive, "-cp", path);
    }
  }

  /** It changes with each compilation, so that no test meets stale classes. */
  private static String versionOf(List<File> entries) {
    String files =
        entries.stream()
            .flatMap(
                entry ->
                    entry.isDirectory()
                        ? FileUtils.listFiles(entry, null, true).stream()
                        : Stream.of(entry))
            .map(file -> file + " " + file.lastModified())
            .sorted()
            .collect(joining("\n"));
    return Digests.of((Runtime.version() + files).getBytes(UTF_8)).substring(0, 12);
  }

  /** A JVM archives no class from a folder. */
  private static String jarOf(File folder, Path jar) {
    if (!Files.exists(jar)) {
      assertThat(
              ToolProvider.findFirst("jar")
                  .orElseThrow()
                  .run(System.out, System.err, "-c0f", jar.toString(), "-C", folder.getPath(), "."))
          .isZero();
    }
    return jar.toString();
  }

  /**
   * A run that loads what most runs do: Cucumber, Playwright, the model's client and the reports.
   */
  private static void rehearse(Path home, List<String> classes) throws Exception {
    Files.writeString(
        home.resolve("rehearsal.feature"),
        """
        Feature: Rehearsal
          Scenario: Paying
            Given I open "%s"
            When I type "Mei" into "Name"
            And I click "Pay"
            Then I see "Order"
            And the "Pay" button is disabled
          Scenario: Looking
            Given I open "%1$s"
            Then the order looks complete
        """
            .formatted(Rig.SITE.page("<h1>Order</h1><input aria-label=Name><button>Pay</button>")));
    try (Endpoint model = Endpoint.passing(claim -> true)) {
      Launched.process(
          home,
          home,
          Launched.commandLine(
              classes,
              "run",
              "rehearsal.feature",
              "-Dcukesight.timeout=300ms",
              "-Dcukesight.model=scripted",
              "-Dcukesight.model.url=" + model.url()));
    }
  }
}

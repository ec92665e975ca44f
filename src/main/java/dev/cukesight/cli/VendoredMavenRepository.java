package dev.cukesight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukesight.store.Digests;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/**
 * The running Cukesight as a Maven repository, for a project to carry. Its version ends in a digest
 * of its jar, so Maven never takes another build from its cache in its place, as it would a
 * snapshot.
 */
final class VendoredMavenRepository {
  static final String FOLDER = ".cukesight/maven";

  private final byte[] jar = ownJar();
  private final String version =
      BundledPom.VERSION.replace("-SNAPSHOT", "") + "-" + sha1(jar).substring(0, 12);

  String version() {
    return version;
  }

  /** By their paths in the project. */
  Map<String, byte[]> files() {
    Map<String, byte[]> files = new LinkedHashMap<>();
    // Git must neither ignore the jar nor change a line end under its checksum.
    files.put(FOLDER + "/.gitignore", "!*.jar\n".getBytes(UTF_8));
    files.put(FOLDER + "/.gitattributes", "* -text\n".getBytes(UTF_8));
    String stem = "%s/dev/cukesight/cukesight/%s/cukesight-%s".formatted(FOLDER, version, version);
    Map.of(".jar", jar, ".pom", BundledPom.withVersion(version).getBytes(UTF_8))
        .forEach(
            (extension, content) -> {
              files.put(stem + extension, content);
              files.put(stem + extension + ".sha1", sha1(content).getBytes(UTF_8));
            });
    return files;
  }

  /** A checkout runs from a folder of classes, and has no jar yet. */
  private static byte[] ownJar() {
    try {
      CodeSource source = VendoredMavenRepository.class.getProtectionDomain().getCodeSource();
      Path code = Path.of(source.getLocation().toURI());
      return Files.isDirectory(code) ? zipped(code) : Files.readAllBytes(code);
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Could not read Cukesight's own classes", e);
    }
  }

  /** The same files give the same bytes. */
  private static byte[] zipped(Path folder) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes);
        Stream<Path> tree = Files.walk(folder)) {
      for (Path path : tree.skip(1).sorted().toList()) {
        String name = FilenameUtils.separatorsToUnix(folder.relativize(path).toString());
        ZipEntry entry = new ZipEntry(Files.isDirectory(path) ? name + "/" : name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        if (!entry.isDirectory()) {
          Files.copy(path, zip);
        }
      }
    }
    return bytes.toByteArray();
  }

  /** The checksum that every Maven looks for. */
  private static String sha1(byte[] content) {
    return Digests.of("SHA-1", content);
  }
}

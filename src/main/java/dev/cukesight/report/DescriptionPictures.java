package dev.cukesight.report;

import dev.cukesight.gherkin.CucumberMessages;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The pictures that a feature's descriptions name by a relative path. Each follows its feature in
 * the messages, as an attachment of no scenario, so that a merge on another machine has it too.
 */
final class DescriptionPictures {
  private static final Map<String, String> TYPE_BY_EXTENSION =
      Map.of("png", "image/png", "jpg", "image/jpeg", "jpeg", "image/jpeg", "gif", "image/gif");

  private DescriptionPictures() {}

  /** An attachment's name is the path as the description gives it. */
  static List<Envelope> of(GherkinDocument document) {
    String feature = document.getUri().orElse("");
    return CucumberMessages.JSON.valueToTree(document).findValuesAsText("description").stream()
        .flatMap(description -> MarkdownRenderer.picturesIn(description).stream())
        .distinct()
        .flatMap(path -> attachmentOf(feature, path).stream())
        .toList();
  }

  static boolean isOne(Attachment attachment) {
    return attachment.getTestCaseStartedId().isEmpty()
        && attachment.getMediaType().startsWith("image/");
  }

  private static Optional<Envelope> attachmentOf(String feature, String path) {
    String type =
        TYPE_BY_EXTENSION.get(StringUtils.substringAfterLast(path, '.').toLowerCase(Locale.ROOT));
    if (type == null) {
      return Optional.empty();
    }
    return read(feature, path)
        .map(
            bytes ->
                Map.of(
                    "body",
                    Base64.getEncoder().encodeToString(bytes),
                    "contentEncoding",
                    "BASE64",
                    "fileName",
                    path,
                    "mediaType",
                    type))
        .map(fields -> Envelope.of(CucumberMessages.JSON.convertValue(fields, Attachment.class)));
  }

  private static Optional<byte[]> read(String feature, String path) {
    try {
      URI picture = URI.create(path.replace(" ", "%20"));
      if (picture.isAbsolute()
          || picture.getAuthority() != null
          || picture.getPath().startsWith("/")) {
        return Optional.empty();
      }
      URI uri = URI.create(feature);
      String beside = FilenameUtils.getFullPath(uri.getSchemeSpecificPart()) + picture.getPath();
      if ("classpath".equals(uri.getScheme())) {
        return resource(
            StringUtils.stripStart(
                URI.create("/").resolve(beside.replace(" ", "%20")).getPath(), "/"));
      }
      Path file = uri.isOpaque() ? Path.of(beside) : Path.of(uri).resolveSibling(picture.getPath());
      return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    } catch (IOException | IllegalArgumentException unreadable) {
      // The report gives the picture's caption in its place.
      return Optional.empty();
    }
  }

  private static Optional<byte[]> resource(String name) throws IOException {
    try (InputStream in =
        Thread.currentThread().getContextClassLoader().getResourceAsStream(name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    }
  }
}

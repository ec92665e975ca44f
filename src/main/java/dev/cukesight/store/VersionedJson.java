package dev.cukesight.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apiguardian.api.API;

/** A JSON file whose first field is its format version. No reader sees the file half written. */
@API(status = INTERNAL)
public final class VersionedJson<T> {
  private static final long LARGEST_FILE = 20_000_000;
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  private final Class<T> type;
  private final int version;
  private final List<Consumer<ObjectNode>> migrations;

  public VersionedJson(Class<T> type, int version) {
    this(type, version, List.of());
  }

  /**
   * Each migration brings a file to the next version, the last of them to this one. Reading leaves
   * the file as it is.
   */
  public VersionedJson(Class<T> type, int version, List<Consumer<ObjectNode>> migrations) {
    this.type = type;
    this.version = version;
    this.migrations = migrations;
  }

  public void write(Path file, T value) throws IOException {
    AtomicFile.write(file, (JSON.writeValueAsString(treeOf(value)) + "\n").getBytes(UTF_8));
  }

  /** With each item of a list on a line of its own, for a file that is reviewed in diffs. */
  public void writeByLines(Path file, T value) throws IOException {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    byte[] content =
        (JSON.writer(new DefaultPrettyPrinter().withArrayIndenter(lines).withObjectIndenter(lines))
                    .writeValueAsString(treeOf(value))
                + "\n")
            .getBytes(UTF_8);
    if (content.length > LARGEST_FILE) {
      throw new IOException("it would be larger than the limit of 20 MB");
    }
    AtomicFile.write(file, content);
  }

  /** On one line, for a file that no person reads. */
  public void writeCompactly(Path file, T value) throws IOException {
    AtomicFile.write(file, (treeOf(value) + "\n").getBytes(UTF_8));
  }

  /** Whether a later release wrote the file, which is then not ours to replace. */
  public boolean isNewer(Path file) {
    try {
      return Files.size(file) <= LARGEST_FILE
          && JSON.readTree(file.toFile()).path("formatVersion").asInt() > version;
    } catch (IOException missingOrDamaged) {
      return false;
    }
  }

  private ObjectNode treeOf(T value) {
    ObjectNode root = JSON.createObjectNode().put("formatVersion", version);
    root.setAll(JSON.<ObjectNode>valueToTree(value));
    return root;
  }

  /** The exception's message says, in a user's words, why the file cannot be read. */
  public T read(Path file) throws IOException {
    if (Files.size(file) > LARGEST_FILE) {
      throw new IOException("it is larger than the limit of 20 MB");
    }
    try {
      if (!(JSON.readTree(TextFile.read(file)) instanceof ObjectNode root)
          || !root.path("formatVersion").isInt()) {
        throw new IOException("it is damaged: it has no formatVersion");
      }
      int found = root.remove("formatVersion").intValue();
      if (found > version || found < version - migrations.size()) {
        throw new IOException(
            "it has format version %d, and this release of Cukesight reads version %d"
                .formatted(found, version));
      }
      migrations.stream()
          .skip((long) found - version + migrations.size())
          .forEach(migration -> migration.accept(root));
      return JSON.treeToValue(root, type);
    } catch (JsonProcessingException e) {
      throw new IOException("it is damaged: " + e.getOriginalMessage(), e);
    }
  }
}

package dev.cukesight.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.report.StoredElementTree;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.stream.Streams;
import org.apiguardian.api.API;

/** A file of claims with known answers, one JSON object to a line. */
@API(status = INTERNAL)
public final class GoldenSet {
  private static final int FORMAT_VERSION = 1;
  private static final long LARGEST_FILE = 20_000_000;
  private static final Pattern VIEWPORT = Pattern.compile("[1-9]\\d{1,3}x[1-9]\\d{1,3}");
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private GoldenSet() {}

  /** The exception's message says, in a user's words, what is wrong and on which line. */
  public static List<GoldenClaim> read(Path file) throws IOException {
    return parse(textOf(file));
  }

  static List<GoldenClaim> parse(String text) throws IOException {
    List<String> lines = text.lines().toList();
    List<GoldenClaim> claims = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      try {
        if (!lines.get(at).isBlank()) {
          claims.add(claimOn(at + 1, JSON.readTree(lines.get(at))));
        }
      } catch (JsonProcessingException e) {
        throw new IOException(
            "line %d is not one JSON object: %s".formatted(at + 1, e.getOriginalMessage()), e);
      }
    }
    return claims;
  }

  /**
   * Copies the picture and its screen beside the set. A line about the same claim and picture is
   * replaced.
   */
  public static void add(
      Path file, LastRunVerdicts.LoggedVerdict entry, Path picture, boolean expected, String kind)
      throws IOException {
    String text = Files.exists(file) ? textOf(file) : "";
    List<String> lines = new ArrayList<>(text.lines().toList());
    List<GoldenClaim> known = parse(text);
    // From the end, so that the numbers of the earlier lines stay true.
    Collections.reverse(known);
    for (GoldenClaim claim : known) {
      if (claim.claim().equals(entry.claim()) && claim.image().equals(entry.image())) {
        lines.remove(claim.line() - 1);
      }
    }
    Path copy = file.resolveSibling(entry.image());
    AtomicFile.write(copy, Files.readAllBytes(picture));
    AtomicFile.write(
        StoredElementTree.beside(copy), Files.readAllBytes(StoredElementTree.beside(picture)));
    ObjectNode line =
        JSON.createObjectNode()
            .put("formatVersion", FORMAT_VERSION)
            .put("claim", entry.claim())
            .put("expected", expected)
            .put("kind", kind)
            .put("image", entry.image());
    lines.add(line.toString());
    AtomicFile.write(file, (String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private static String textOf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException("there is no such file");
    }
    if (Files.size(file) > LARGEST_FILE) {
      throw new IOException("it is larger than the limit of 20 MB");
    }
    return TextFile.read(file);
  }

  private static GoldenClaim claimOn(int number, JsonNode line) throws IOException {
    int version = line.path("formatVersion").asInt(FORMAT_VERSION);
    require(
        version == FORMAT_VERSION,
        number,
        "has format version "
            + version
            + ", and this release of Cukesight reads version "
            + FORMAT_VERSION);
    String expected = line.path("expected").asText().strip().toLowerCase(Locale.ROOT);
    String viewport =
        line.path("viewport")
            .asText("")
            .toLowerCase(Locale.ROOT)
            .replace('×', 'x')
            .replace(" ", "");
    GoldenClaim claim =
        new GoldenClaim(
            number,
            line.path("claim").asText("").strip(),
            expected.equals("true"),
            line.path("kind").asText("").strip().toLowerCase(Locale.ROOT),
            line.path("image").asText("").strip(),
            line.path("page").asText("").strip(),
            viewport.isEmpty() ? "1280x720" : viewport,
            Streams.of(line.path("steps")).map(JsonNode::asText).toList());
    require(
        !line.hasNonNull("steps") || line.get("steps").isArray(),
        number,
        "needs its \"steps\" as a list, such as [\"I go back\"]");
    require(!claim.claim().isEmpty(), number, "has no \"claim\"");
    require(expected.matches("true|false"), number, "needs \"expected\": true or false");
    require(
        !claim.image().isEmpty() || !claim.page().isEmpty(),
        number,
        "names no \"image\" or \"page\"");
    require(
        VIEWPORT.matcher(claim.viewport()).matches(),
        number,
        "needs a \"viewport\" such as \"1280x720\"");
    return claim;
  }

  private static void require(boolean holds, int line, String fault) throws IOException {
    if (!holds) {
      throw new IOException("line " + line + " " + fault);
    }
  }
}

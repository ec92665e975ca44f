package dev.cukesight.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.report.StoredScreen;
import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  public static List<GoldenClaim> parse(String text) throws IOException {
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
    Set<Integer> replaced =
        parse(text).stream()
            .filter(
                known -> known.claim().equals(entry.claim()) && known.image().equals(entry.image()))
            .map(GoldenClaim::line)
            .collect(toSet());
    Path copy = file.resolveSibling(entry.image());
    AtomicFile.write(copy, Files.readAllBytes(picture));
    AtomicFile.write(StoredScreen.beside(copy), Files.readAllBytes(StoredScreen.beside(picture)));
    ObjectNode line =
        JSON.createObjectNode()
            .put("formatVersion", FORMAT_VERSION)
            .put("claim", entry.claim())
            .put("expected", expected)
            .put("kind", kind)
            .put("image", entry.image());
    List<String> lines = text.lines().toList();
    AtomicFile.write(
        file,
        Stream.concat(
                IntStream.range(0, lines.size())
                    .filter(at -> !replaced.contains(at + 1))
                    .mapToObj(lines::get),
                Stream.of(line.toString()))
            .collect(joining("\n", "", "\n"))
            .getBytes(UTF_8));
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
    if (version != FORMAT_VERSION) {
      throw new IOException(
          "line %d has format version %d, and this release of Cukesight reads version %d"
              .formatted(number, version, FORMAT_VERSION));
    }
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
            line.path("steps").valueStream().map(JsonNode::asText).toList());
    String fault =
        claim.claim().isEmpty()
            ? "has no \"claim\""
            : !expected.matches("true|false")
                ? "needs \"expected\": true or false"
                : claim.image().isEmpty() && claim.page().isEmpty()
                    ? "names no \"image\" or \"page\""
                    : VIEWPORT.matcher(claim.viewport()).matches()
                        ? ""
                        : "needs a \"viewport\" such as \"1280x720\"";
    if (line.hasNonNull("steps") && !line.get("steps").isArray()) {
      throw new IOException(
          "line %d needs its \"steps\" as a list, such as [\"I go back\"]".formatted(number));
    }
    if (!fault.isEmpty()) {
      throw new IOException("line " + number + " " + fault);
    }
    return claim;
  }
}

package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.page.PageScripts;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Copies a trace without its cookies and our own calls, and searches the rest for secrets. */
final class TraceSanitizer {
  private static final int MOST_MEGABYTES = 50;
  private static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;
  private static final StreamReadConstraints NO_LIMIT =
      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();
  private static final ObjectReader EVENTS =
      new ObjectMapper(new JsonFactory().setStreamReadConstraints(NO_LIMIT))
          .readerFor(JsonNode.class);

  /** A shorter cookie is a preference, and its value would be found in any page. */
  private static final int SHORTEST_CREDENTIAL = 8;

  private final TraceSecretDetector secrets;
  private final Set<String> ourCalls = new HashSet<>();
  private final Set<String> cookieValues = new HashSet<>();
  private long bytes;

  TraceSanitizer(TraceSecretDetector secrets) {
    this.secrets = secrets;
  }

  BrowserTrace.TraceResult sanitize(Path raw) throws IOException {
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (ZipFile in = new ZipFile(raw.toFile());
        ZipOutputStream out = new ZipOutputStream(copy)) {
      List<? extends ZipEntry> entries = in.stream().toList();
      // The cookies must all be known before any other entry is searched for them.
      for (ZipEntry entry : entries) {
        if (entry.getName().endsWith(".network")) {
          MappingIterator<JsonNode> requests = EVENTS.readValues(in.getInputStream(entry));
          while (requests.hasNextValue()) {
            removeCookies(requests.nextValue());
          }
        }
      }
      for (ZipEntry entry : entries) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        Optional<String> objection =
            entry.getName().matches("[^/]*\\.(trace|network)")
                ? copyEvents(in.getInputStream(entry), out)
                : copyFile(in.getInputStream(entry), out);
        if (objection.isPresent()) {
          return new BrowserTrace.Withheld(objection.get());
        }
      }
    }
    return new BrowserTrace.Kept(ByteBuffer.wrap(copy.toByteArray()));
  }

  private Optional<String> copyFile(InputStream content, OutputStream out) throws IOException {
    byte[] file = content.readNBytes(MOST_BYTES + 1);
    return write(file, out).or(() -> secrets.in(new String(file, UTF_8)));
  }

  private Optional<String> copyEvents(InputStream content, OutputStream out) throws IOException {
    MappingIterator<JsonNode> events = EVENTS.readValues(content);
    Optional<String> objection = Optional.empty();
    while (objection.isEmpty() && events.hasNextValue()) {
      JsonNode event = events.nextValue();
      removeCookies(event);
      if (!isOurs(event)) {
        objection = write((event + "\n").getBytes(UTF_8), out).or(() -> secrets.in(event));
      }
    }
    return objection;
  }

  /** Takes the cookies out of a request's event, and notes their values. */
  private void removeCookies(JsonNode event) {
    for (JsonNode side : List.of(event.at("/snapshot/request"), event.at("/snapshot/response"))) {
      for (JsonNode cookie : side.path("cookies")) {
        if (cookie.path("value").asText().length() >= SHORTEST_CREDENTIAL) {
          cookieValues.add(cookie.path("value").asText());
        }
      }
      if (side instanceof ObjectNode object && side.path("headers") instanceof ArrayNode headers) {
        object.putArray("cookies");
        headers.removeIf(header -> header.path("name").asText().matches("(?i)(set-)?cookie"));
      }
    }
  }

  /** Our own calls would bury the actions, and return screenshots with nothing blacked out. */
  private boolean isOurs(JsonNode event) {
    String call = event.path("callId").asText();
    if (event.path("type").asText().equals("before")
        && (event.path("class").asText().equals("CDPSession")
            || event.path("method").asText().matches("newCDPSession|screenshot")
            || event.at("/params/expression").asText().contains(PageScripts.HANDLE))) {
      ourCalls.add(call);
    }
    return ourCalls.contains(call);
  }

  private Optional<String> write(byte[] part, OutputStream out) throws IOException {
    bytes += part.length;
    if (bytes > MOST_BYTES) {
      return Optional.of("it would be larger than %d MB, unpacked".formatted(MOST_MEGABYTES));
    }
    if (cookieValues.stream().anyMatch(new String(part, UTF_8)::contains)) {
      return Optional.of("a cookie's value is in a page, an address or a response");
    }
    out.write(part);
    return Optional.empty();
  }
}

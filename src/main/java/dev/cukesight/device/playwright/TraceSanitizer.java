package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.secrets.ScenarioSecrets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** Copies a trace without its secrets, its cookies and our own calls. */
final class TraceSanitizer {
  private static final int MOST_MEGABYTES = 50;
  private static final int MOST_BYTES = MOST_MEGABYTES * 1_000_000;
  private static final StreamReadConstraints NO_LIMIT =
      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();
  private static final ObjectReader EVENTS =
      new ObjectMapper(new JsonFactory().setStreamReadConstraints(NO_LIMIT))
          .readerFor(JsonNode.class);
  private static final Pattern FILE_DIGEST = Pattern.compile("\\b\\p{XDigit}{40}\\b");

  private final ScenarioSecrets secrets;
  private final TraceRedactor redactor;
  private final TraceEventFilter filter;
  private final Map<String, List<JsonNode>> eventsByFile = new LinkedHashMap<>();
  private final Map<String, byte[]> bodiesByFile = new LinkedHashMap<>();
  private long bytes;

  TraceSanitizer(ScenarioSecrets secrets) {
    this.secrets = secrets;
    this.redactor = new TraceRedactor(secrets);
    this.filter = new TraceEventFilter(secrets.areInPlay(), redactor::learn);
  }

  BrowserTrace.TraceResult sanitize(Path raw) throws IOException {
    try (ZipFile zip = new ZipFile(raw.toFile())) {
      readEvents(zip);
      readBodies(zip);
    }
    if (bytes > MOST_BYTES) {
      return new BrowserTrace.Withheld(
          "it would be larger than %d MB, unpacked".formatted(MOST_MEGABYTES));
    }
    Stream<String> bodies = bodiesByFile.values().stream().map(body -> new String(body, UTF_8));
    if (Stream.concat(events().map(JsonNode::toString), bodies)
        .anyMatch(text -> text.contains("data-cukesight-mask"))) {
      return new BrowserTrace.Withheld("the page has a masked part");
    }
    // The first pass learns credentials that an earlier part may have in another form.
    for (int pass = 0; pass < 2; pass++) {
      events().forEach(redactor::redact);
      bodiesByFile.replaceAll((name, body) -> redacted(body));
    }
    if (events().anyMatch(this::showsASecretInParts)) {
      return new BrowserTrace.Withheld("a page shows a secret in several parts");
    }
    return new BrowserTrace.Kept(ByteBuffer.wrap(zipped()));
  }

  private void readEvents(ZipFile zip) throws IOException {
    for (ZipEntry entry : zip.stream().filter(TraceSanitizer::hasEvents).toList()) {
      List<JsonNode> kept = new ArrayList<>();
      MappingIterator<JsonNode> events = EVENTS.readValues(zip.getInputStream(entry));
      while (bytes <= MOST_BYTES && events.hasNextValue()) {
        JsonNode event = events.nextValue();
        if (filter.keeps(event)) {
          kept.add(event);
          bytes += event.toString().length();
        }
      }
      eventsByFile.put(entry.getName(), kept);
    }
  }

  /** A body is kept only if an event still refers to it. */
  private void readBodies(ZipFile zip) throws IOException {
    Set<String> inUse =
        events()
            .flatMap(event -> FILE_DIGEST.matcher(event.toString()).results())
            .map(MatchResult::group)
            .collect(Collectors.toSet());
    for (ZipEntry entry : zip.stream().toList()) {
      if (bytes <= MOST_BYTES && inUse.contains(FilenameUtils.getBaseName(entry.getName()))) {
        byte[] body = zip.getInputStream(entry).readNBytes(MOST_BYTES + 1);
        bodiesByFile.put(entry.getName(), body);
        bytes += body.length;
      }
    }
  }

  private static boolean hasEvents(ZipEntry entry) {
    return entry.getName().matches("[^/]*\\.(trace|network)");
  }

  private Stream<JsonNode> events() {
    return eventsByFile.values().stream().flatMap(List::stream);
  }

  /** A body that is no text cannot be mended, and is emptied. */
  private byte[] redacted(byte[] body) {
    String text = new String(body, UTF_8);
    String redacted = redactor.redact(text);
    if (redacted.equals(text)) {
      return body;
    }
    return Arrays.equals(text.getBytes(UTF_8), body) ? redacted.getBytes(UTF_8) : new byte[0];
  }

  private boolean showsASecretInParts(JsonNode event) {
    String text = textsIn(event.at("/snapshot/html")).collect(joining());
    return !secrets.redact(text).equals(text);
  }

  /** A node of a snapshot is a text, or an array of its tag, its attributes and its children. */
  private static Stream<String> textsIn(JsonNode node) {
    return node.isArray()
        ? StreamSupport.stream(node.spliterator(), false).skip(1).flatMap(TraceSanitizer::textsIn)
        : Stream.ofNullable(node.textValue());
  }

  private byte[] zipped() throws IOException {
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(copy)) {
      for (Map.Entry<String, List<JsonNode>> file : eventsByFile.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        for (JsonNode event : file.getValue()) {
          out.write((event + "\n").getBytes(UTF_8));
        }
      }
      for (Map.Entry<String, byte[]> file : bodiesByFile.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    return copy.toByteArray();
  }
}

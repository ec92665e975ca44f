package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.BrowserTrace;
import dev.cukesight.device.page.PageScripts;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Copies a trace without cookies and Cukesight's own looks at the page, and reads all that is left
 * for secrets.
 */
final class TraceSanitizer {
  private static final int MOST_MEGABYTES = 50;
  private static final long MOST_BYTES = MOST_MEGABYTES * 1_000_000L;
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());
  private static final String TOO_LARGE =
      "it would be larger than %d MB, unpacked".formatted(MOST_MEGABYTES);

  private final TraceSecretDetector secrets;
  private final Set<String> ourCalls = new HashSet<>();
  private final TraceCookieRedactor cookies = new TraceCookieRedactor();
  private long bytes;

  TraceSanitizer(TraceSecretDetector secrets) {
    this.secrets = secrets;
  }

  BrowserTrace.TraceResult vet(Path raw) throws IOException {
    ByteArrayOutputStream copy = new ByteArrayOutputStream();
    try (ZipFile in = new ZipFile(raw.toFile());
        ZipOutputStream out = new ZipOutputStream(copy)) {
      for (ZipEntry requests :
          in.stream().filter(entry -> entry.getName().endsWith(".network")).toList()) {
        try (BufferedReader lines =
            new BufferedReader(new InputStreamReader(in.getInputStream(requests), UTF_8))) {
          for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            cookies.blank(JSON.readTree(line));
          }
        }
      }
      for (ZipEntry entry : in.stream().toList()) {
        out.putNextEntry(new ZipEntry(entry.getName()));
        try (InputStream content = in.getInputStream(entry)) {
          Optional<String> objection =
              entry.getName().matches("[^/]*\\.(trace|network)")
                  ? copyEvents(content, out)
                  : copyFile(content, out);
          if (objection.isPresent()) {
            return new BrowserTrace.Withheld(objection.get());
          }
        }
      }
    }
    return new BrowserTrace.Kept(ByteBuffer.wrap(copy.toByteArray()));
  }

  private Optional<String> copyFile(InputStream content, OutputStream out) throws IOException {
    byte[] file = content.readNBytes((int) MOST_BYTES + 1);
    return write(file, out).or(() -> secrets.in(new String(file, UTF_8)));
  }

  private Optional<String> copyEvents(InputStream content, OutputStream out) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(content, UTF_8));
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      JsonNode event = JSON.readTree(line);
      cookies.blank(event);
      Optional<String> objection =
          isOurs(event)
              ? Optional.empty()
              : write((event + "\n").getBytes(UTF_8), out).or(() -> secrets.in(event));
      if (objection.isPresent()) {
        return objection;
      }
    }
    return Optional.empty();
  }

  /** They would bury the actions, and their answers hold screenshots with nothing blacked out. */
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
      return Optional.of(TOO_LARGE);
    }
    if (cookies.areIn(new String(part, UTF_8))) {
      return Optional.of("a cookie's value is in a page, an address or a response");
    }
    out.write(part);
    return Optional.empty();
  }
}

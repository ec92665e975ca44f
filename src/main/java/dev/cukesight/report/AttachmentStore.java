package dev.cukesight.report;

import dev.cukesight.store.AtomicFile;
import dev.cukesight.store.DaemonThreads;
import dev.cukesight.store.Digests;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/**
 * The screenshots and other files of a reports folder. Each is named after its content, and so is
 * stored once however many steps show it. A screenshot is then compressed in the background, and
 * keeps its name. Thread-safe.
 */
final class AttachmentStore {
  static final Pattern URL = Pattern.compile("(?:images|files)/[0-9a-f]{20}\\.[a-z0-9]{3,4}");

  /** No file of these types runs a script when it is opened. */
  private static final Pattern KNOWN_TYPE =
      Pattern.compile("(?i)\\w+/(png|jpeg|gif|webp|mp4|webm|zip|pdf)");

  /** In bytes. A smaller screenshot is not worth the work. */
  private static final int LEAST_TO_COMPRESS = 16_000;

  private static final ExecutorService COMPRESSOR =
      Executors.newSingleThreadExecutor(DaemonThreads.named("cukesight-compressor"));

  record Size(int width, int height) {}

  private final Path folder;
  private final Map<String, Optional<Size>> sizes = new ConcurrentHashMap<>();

  AttachmentStore(Path folder) {
    this.folder = folder;
  }

  /** Empty for an attachment that holds its content, or has it somewhere else. */
  static Optional<String> urlOf(Attachment attachment) {
    return attachment.getUrl().filter(URL.asMatchPredicate());
  }

  /**
   * Stores an attachment's body that is not text, and returns the message with a link in its place.
   */
  Envelope take(Envelope message) throws IOException {
    Attachment attachment = message.getAttachment().orElse(null);
    if (attachment == null
        || attachment.getUrl().isPresent()
        || CucumberAttachments.textOf(attachment).isPresent()) {
      return message;
    }
    byte[] bytes = CucumberAttachments.bytesOf(attachment);
    Matcher type = KNOWN_TYPE.matcher(attachment.getMediaType());
    String url =
        (attachment.getMediaType().startsWith("image/") ? "images/" : "files/")
            + Digests.of(bytes).substring(0, 20)
            + (type.matches() ? "." + type.group(1).toLowerCase(Locale.ROOT) : ".bin");
    if (put(url, bytes) && url.endsWith(".png") && bytes.length >= LEAST_TO_COMPRESS) {
      COMPRESSOR.execute(() -> compress(url));
    }
    return CucumberAttachments.with(attachment, "", attachment.getFileName(), Optional.of(url));
  }

  /** Waits until the screenshots that have been taken so far are in their last form. */
  static void awaitCompression() {
    CompletableFuture.runAsync(() -> {}, COMPRESSOR).join();
  }

  void copy(String url, AttachmentStore from) throws IOException {
    if (!Files.exists(folder.resolve(url))) {
      put(url, from.bytesAt(url));
    }
  }

  byte[] bytesAt(String url) throws IOException {
    try (InputStream in = Files.newInputStream(folder.resolve(url), LinkOption.NOFOLLOW_LINKS)) {
      return in.readAllBytes();
    }
  }

  /** Empty for a file that is no image. */
  Optional<Size> sizeOf(String url) {
    return sizes.computeIfAbsent(url, this::measure);
  }

  /** Removes the files of earlier runs, and none that somebody else put there. */
  void keepOnly(Set<String> urls) throws IOException {
    for (String kind : List.of("images", "files")) {
      for (String name :
          Objects.requireNonNullElse(folder.resolve(kind).toFile().list(), new String[0])) {
        String url = kind + "/" + name;
        if (URL.matcher(url).matches() && !urls.contains(url)) {
          Files.deleteIfExists(folder.resolve(url));
        }
      }
    }
  }

  /** False if the file was there already. */
  private boolean put(String url, byte[] bytes) throws IOException {
    boolean isNew = !Files.exists(folder.resolve(url));
    if (isNew) {
      AtomicFile.write(folder.resolve(url), bytes);
    }
    return isNew;
  }

  private void compress(String url) {
    try {
      Optional<byte[]> smaller = PngCompressor.smaller(bytesAt(url));
      if (smaller.isPresent()) {
        AtomicFile.write(folder.resolve(url), smaller.get());
      }
    } catch (IOException unwritable) {
      // The screenshot stays as it came.
    }
  }

  private Optional<Size> measure(String url) {
    try (ImageInputStream in = new FileImageInputStream(folder.resolve(url).toFile())) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      return Optional.of(new Size(reader.getWidth(0), reader.getHeight(0)));
    } catch (IOException noPicture) {
      return Optional.empty();
    }
  }
}

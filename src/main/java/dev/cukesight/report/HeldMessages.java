package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.observe.KnownSecrets;
import io.cucumber.messages.types.Attachment;
import io.cucumber.messages.types.AttachmentContentEncoding;
import io.cucumber.messages.types.Envelope;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apiguardian.api.API;

/**
 * Keeps a run's messages until its end, since any step may yet show that a text in an earlier one
 * is a password. Texts wait in memory, so a run that is killed leaves none behind. Pictures and
 * videos wait in a temporary file. Messages come from one thread at a time.
 */
@API(status = INTERNAL)
public final class HeldMessages implements Closeable {
  private final List<Envelope> messages = new ArrayList<>();
  private final SeekableByteChannel pictures;

  /** A picture's body is this, its offset and its length, until a report is written. */
  private final String ticket = UUID.randomUUID().toString().replace("-", "");

  private final Pattern tickets = Pattern.compile(ticket + "(\\d{16})(\\d{12})");

  public HeldMessages(Path folder) throws IOException {
    pictures =
        Files.newByteChannel(
            Files.createTempFile(folder, ".pictures", ".tmp"), READ, WRITE, DELETE_ON_CLOSE);
  }

  public void add(Envelope message) {
    messages.add(
        message.getAttachment().filter(HeldMessages::isAPicture).map(this::stored).orElse(message));
  }

  /** Takes the secrets out of all that has come so far. */
  public void redact(KnownSecrets secrets) {
    messages.replaceAll(new MessageRedactor(secrets)::redacted);
  }

  /** Hands over the messages, with one picture in memory at a time. */
  public void forEach(Consumer<Envelope> reader) {
    for (Envelope message : messages) {
      reader.accept(message.getAttachment().flatMap(this::restored).orElse(message));
    }
  }

  /** For a formatter that keeps all it is given. Its output goes through {@link #withPictures}. */
  public void forEachWithoutPictures(Consumer<Envelope> reader) {
    messages.forEach(reader);
  }

  public void withPictures(String report, OutputStream out) throws IOException {
    Matcher found = tickets.matcher(report);
    int done = 0;
    while (found.find()) {
      out.write(report.substring(done, found.start()).getBytes(UTF_8));
      out.write(read(found));
      done = found.end();
    }
    out.write(report.substring(done).getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    pictures.close();
  }

  static boolean isAPicture(Attachment attachment) {
    return attachment.getContentEncoding() == AttachmentContentEncoding.BASE64
        && attachment.getMediaType().matches("(?i)(image|video)/(?!svg).*");
  }

  private Envelope stored(Attachment picture) {
    try {
      long offset = pictures.size();
      ByteBuffer body = ByteBuffer.wrap(picture.getBody().getBytes(UTF_8));
      pictures.position(offset);
      while (body.hasRemaining()) {
        pictures.write(body);
      }
      return MessageRedactor.with(
          picture,
          ticket + String.format(Locale.ROOT, "%016d%012d", offset, body.limit()),
          picture.getFileName());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<Envelope> restored(Attachment attachment) {
    Matcher found = tickets.matcher(attachment.getBody());
    try {
      return found.matches()
          ? Optional.of(
              MessageRedactor.with(
                  attachment, new String(read(found), UTF_8), attachment.getFileName()))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] read(Matcher place) throws IOException {
    ByteBuffer body = ByteBuffer.allocate(Integer.parseInt(place.group(2)));
    IOUtils.readFully(pictures.position(Long.parseLong(place.group(1))), body);
    return body.array();
  }
}

package dev.cukesight.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;

/** Decodes a user's file strictly: a garbled text would make "I do not see" true of any page. */
@API(status = INTERNAL)
public final class TextFile {
  /** Its message gives the line, the cause and the remedy, as a clause about the file. */
  public static final class WrongEncoding extends IOException {
    private WrongEncoding(long line, Charset charset) {
      super("line %d is not in %s; save it as UTF-8".formatted(line, charset));
    }
  }

  private TextFile() {}

  public static String read(Path file) throws IOException {
    return decode(Files.readAllBytes(file), UTF_8);
  }

  /** Without a byte order mark. */
  public static String decode(byte[] bytes, Charset charset) throws WrongEncoding {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    String text;
    try {
      text = charset.newDecoder().decode(input).toString();
    } catch (CharacterCodingException e) {
      throw new WrongEncoding(lineAfter(new String(bytes, 0, input.position(), charset)), charset);
    }
    // UTF-16 with no byte order mark is valid UTF-8, with a NUL beside each Latin letter.
    if (text.indexOf(0) >= 0) {
      throw new WrongEncoding(lineAfter(text.substring(0, text.indexOf(0))), charset);
    }
    return StringUtils.stripStart(text, "\ufeff");
  }

  private static long lineAfter(String start) {
    return StringUtils.countMatches(start, '\n') + 1L;
  }
}

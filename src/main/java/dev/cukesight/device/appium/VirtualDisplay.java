package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.openqa.selenium.Point;

/** An X display that nobody sees, for one browser. Only who can read its folder can connect. */
final class VirtualDisplay {
  private static final int WIDTH = 3840;
  private static final int HEIGHT = 2160;

  /** Where the pointer rests. With no window manager, the window under it has the focus. */
  static final Point POINTER = new Point(WIDTH / 2, HEIGHT / 2);

  private static final int ANY_HOST = 0xffff;
  private static final int KEY_BYTES = 16;
  private static final SecureRandom RANDOM = new SecureRandom();

  private VirtualDisplay() {}

  /** Returns the environment variables that put a program on the display. */
  static Map<String, String> start(Path folder, IOFunction<ProcessBuilder, Process> spawn)
      throws IOException {
    String authority = writeKey(folder.resolve("Xauthority")).toString();
    String size = WIDTH + "x" + HEIGHT + "x24";
    Process server =
        spawn.apply(
            new ProcessBuilder(
                    InstalledBrowser.XVFB,
                    "-displayfd",
                    "1",
                    "-screen",
                    "0",
                    size,
                    "-nolisten",
                    "tcp",
                    "-noreset",
                    "-auth",
                    authority)
                .redirectError(ProcessBuilder.Redirect.DISCARD));
    String number = server.inputReader(UTF_8).readLine();
    if (number == null) {
      throw new IOException("Xvfb stopped at once");
    }
    return Map.of(
        "DISPLAY",
        ":" + number.strip(),
        "XAUTHORITY",
        authority,
        "GDK_BACKEND",
        "x11",
        "GDK_SCALE",
        "1");
  }

  /**
   * The format of xauth: a family, and then the host, display, scheme and key with their lengths.
   */
  private static Path writeKey(Path file) throws IOException {
    byte[] key = new byte[KEY_BYTES];
    RANDOM.nextBytes(key);
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      out.writeShort(ANY_HOST);
      out.writeUTF("");
      out.writeUTF("");
      out.writeUTF("MIT-MAGIC-COOKIE-1");
      out.writeShort(key.length);
      out.write(key);
    }
    return file;
  }
}

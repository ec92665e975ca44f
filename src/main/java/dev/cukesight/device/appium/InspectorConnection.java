package dev.cukesight.device.appium;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.store.DaemonThreads;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A connection to WebKitGTK's Web Inspector, on the loopback port that its driver also uses. Its
 * WebDriver alone can neither run a script ahead of a page nor tell a page's status.
 *
 * <p>A packet is a length, a byte order, a name and a GVariant. A tab has a number, and within the
 * tab the commands go to its page.
 */
final class InspectorConnection {
  private static final String PORT_VARIABLE = "WEBKIT_INSPECTOR_SERVER=127.0.0.1:";
  private static final int LITTLE_ENDIAN = 1;
  private static final long UI_PROCESS = 1;

  /** The browser numbers its first tab 1, and then the driver's session, which is no tab. */
  private static final long DRIVERS_SESSION = 2;

  private static final int MOST_NEW_TABS = 16;

  /** Is told of events, on a thread that must not wait. */
  interface Listener {
    void attached(long tab);

    void event(long tab, String name, JsonNode parameters);

    void closed(long tab);
  }

  final ProtocolCalls calls;
  private final Socket socket;
  private final Listener listener;
  private final Map<Long, String> pages = new ConcurrentHashMap<>();
  private volatile long lastTab;

  InspectorConnection(DeviceInfo device, List<ProcessHandle> browser, Listener listener) {
    this.listener = listener;
    calls = new ProtocolCalls(device);
    try {
      socket = LocalDriver.connect(portOf(browser));
      socket.setTcpNoDelay(true);
    } catch (IOException e) {
      throw device.couldNot(
          "reach the browser's inspector",
          e.toString(),
          InstalledBrowser.adviceOn(DevicePlatform.WEBKIT));
    }
  }

  /** The driver chooses the port, and tells it only to the browser, by its environment. */
  private static int portOf(List<ProcessHandle> processes) throws IOException {
    for (ProcessHandle process : processes) {
      Path file = Path.of("/proc", String.valueOf(process.pid()), "environ");
      String[] variables;
      try {
        variables = StringUtils.split(new String(Files.readAllBytes(file), UTF_8), '\0');
      } catch (IOException gone) {
        continue;
      }
      for (String variable : variables) {
        if (variable.startsWith(PORT_VARIABLE)) {
          return Integer.parseInt(variable.substring(PORT_VARIABLE.length()));
        }
      }
    }
    throw new IOException("the driver has given it no port");
  }

  void start() {
    DaemonThreads.named("cukesight-inspector").newThread(this::readAll).start();
    write("SetupInspectorClient", new byte[1]);
  }

  /** The list of tabs goes to the driver alone. A number that no tab has yet is ignored. */
  void attachToNewTabs() {
    LongStream.rangeClosed(lastTab + 1, lastTab + MOST_NEW_TABS)
        .filter(tab -> tab != DRIVERS_SESSION)
        .forEach(tab -> write("Setup", addressed(tab, new byte[0])));
  }

  Set<Long> tabs() {
    return Set.copyOf(pages.keySet());
  }

  JsonNode call(long tab, String method, Map<String, ?> parameters) {
    return calls.resultOf(
        calls.call(calls.command(method, parameters), command -> toPage(tab, command)), method);
  }

  void send(long tab, String method, Map<String, ?> parameters) {
    toPage(tab, calls.command(method, parameters));
  }

  private void toPage(long tab, ObjectNode command) {
    Map<String, String> wrapped =
        Map.of("targetId", pages.getOrDefault(tab, ""), "message", command.toString());
    String text = calls.command("Target.sendMessageToTarget", wrapped) + "\0";
    write("SendMessageToBackend", addressed(tab, text.getBytes(UTF_8)));
  }

  private static byte[] addressed(long tab, byte[] rest) {
    ByteBuffer buffer =
        ByteBuffer.allocate(2 * Long.BYTES + rest.length).order(ByteOrder.LITTLE_ENDIAN);
    return buffer.putLong(UI_PROCESS).putLong(tab).put(rest).array();
  }

  private synchronized void write(String name, byte[] variant) {
    byte[] body = ArrayUtils.addAll((name + "\0").getBytes(UTF_8), variant);
    ByteBuffer packet = ByteBuffer.allocate(Integer.BYTES + 1 + body.length);
    try {
      socket
          .getOutputStream()
          .write(packet.putInt(body.length).put((byte) LITTLE_ENDIAN).put(body).array());
    } catch (IOException e) {
      calls.noteLoss();
    }
  }

  /** Ends with the browser. */
  private void readAll() {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(socket.getInputStream()))) {
      while (true) {
        byte[] body = new byte[in.readInt()];
        in.skipNBytes(1);
        in.readFully(body);
        int variant = ArrayUtils.indexOf(body, (byte) 0) + 1;
        if (new String(body, 0, variant - 1, UTF_8).equals("SendMessageToFrontend")) {
          long tab =
              ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN).getLong(variant + Long.BYTES);
          int text = variant + 2 * Long.BYTES;
          calls
              .receive(new String(body, text, body.length - text - 1, UTF_8))
              .ifPresent(event -> fromTab(tab, event));
        }
      }
    } catch (IOException closed) {
      // The next step reports it.
    } finally {
      calls.noteLoss();
    }
  }

  private void fromTab(long tab, JsonNode event) {
    JsonNode parameters = event.path("params");
    switch (event.path("method").asText()) {
      case "Target.targetCreated" -> {
        if (parameters.at("/targetInfo/type").asText().equals("page")) {
          pages.put(tab, parameters.at("/targetInfo/targetId").asText());
          lastTab = Math.max(lastTab, tab);
          listener.attached(tab);
        }
      }
      case "Target.targetDestroyed" -> {
        if (pages.remove(tab, parameters.path("targetId").asText())) {
          listener.closed(tab);
        }
      }
      case "Target.dispatchMessageFromTarget" ->
          calls
              .receive(parameters.path("message").asText())
              .ifPresent(
                  inner ->
                      listener.event(tab, inner.path("method").asText(), inner.path("params")));
      default -> {}
    }
  }
}

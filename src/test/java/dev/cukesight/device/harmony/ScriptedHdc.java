package dev.cukesight.device.harmony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.support.Rig;
import java.awt.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;

/**
 * A scripted hdc executable with a scripted phone behind it. Its words are those of OpenHarmony's
 * tools, it always exits with 0, and a command that the real tools lack fails the test.
 */
final class ScriptedHdc implements AutoCloseable {
  static final String APP = "com.example.shop";
  static final String ID = "23E0224A17000123";
  private static final String FILE = "/data/local/tmp/[\\w.-]+";
  private static final String PLACE = " [1-9]\\d* [1-9]\\d*";

  /** Each command that a tool on the phone has got. */
  final List<List<String>> commands = new CopyOnWriteArrayList<>();

  /** Answers that replace the usual ones, by how the command starts. */
  final Map<String, String> answers = new ConcurrentHashMap<>();

  final Map<String, String> parameters =
      new ConcurrentHashMap<>(Map.of("const.product.model", "ALN-AL00"));
  volatile ScriptedComponent display =
      ScriptedComponent.showing(ScriptedComponent.text("Welcome", 20, 60));
  volatile Optional<byte[]> photo = Optional.empty();
  volatile double density = 2;
  volatile String state = "";
  volatile boolean hasTextCommand = true;
  volatile boolean selectsAll = true;
  volatile boolean hasAaDump = true;
  volatile boolean screenIsOn = true;
  volatile boolean staysAwake;

  /** What the keyboard makes of keystrokes. A pasted text does not pass it. */
  volatile UnaryOperator<String> inputMethod = keys -> keys;

  /** How long a started app takes to come to the front, and then again to show its window. */
  volatile Duration startsIn = Duration.ZERO;

  volatile String unplugAt = "never";
  volatile IntConsumer onSwipeUp = pixels -> {};
  volatile Runnable onBack = () -> {};

  private final Path folder;
  private final Thread server = new Thread(this::serve);
  private final Map<String, byte[]> files = new ConcurrentHashMap<>();
  private final Map<String, byte[]> paintings = new HashMap<>();
  private final List<String> unknown = new CopyOnWriteArrayList<>();
  private boolean allSelected;
  private Instant startedAt = Instant.EPOCH;

  ScriptedHdc() {
    try (InputStream script = requireNonNull(getClass().getResourceAsStream("hdc.sh"))) {
      folder = Files.createTempDirectory("scripted hdc");
      Files.copy(script, folder.resolve("hdc"));
      assertThat(folder.resolve("hdc").toFile().setExecutable(true)).isTrue();
      new ProcessBuilder("mkfifo", "request", "reply")
          .directory(folder.toFile())
          .start()
          .onExit()
          .join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setDaemon(true);
    server.start();
  }

  String executable() {
    return folder.resolve("hdc").toString();
  }

  /** The settings are those of the device, as key and value in turn. */
  Rig rig(String... settings) {
    Rig rig =
        new Rig()
            .with("device", "harmonyos")
            .with("device.harmonyos.hdc", executable())
            .with("device.harmonyos.app", APP);
    for (int at = 0; at < settings.length; at += 2) {
      rig.with("device.harmonyos." + settings[at], settings[at + 1]);
    }
    return rig.using((name, locality) -> open(rig.settings(), locality));
  }

  /** All steps but the last pass. The screen never changes by itself, so none waits long. */
  void ends(Outcome outcome, String... steps) {
    rig().with("timeout", "100ms").run(steps).endedAt(steps[steps.length - 1], outcome);
  }

  Device open() {
    return open(rig().settings(), new LocaleSettings("", ""));
  }

  private static Device open(Settings settings, LocaleSettings locality) {
    DeviceConnection to = settings.device("harmonyos").connection().orElseThrow();
    return HarmonyDevices.open(
        new DeviceConfig(
            "HarmonyOS", "", to, to.ids().get(0), BrowserProfile.MOBILE, locality, settings));
  }

  /** The commands with that prefix, each without the prefix. */
  List<String> sent(String start) {
    return commands.stream()
        .map(words -> String.join(" ", words))
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()).strip())
        .toList();
  }

  private void serve() {
    try {
      for (String request = next(); !request.isEmpty(); request = next()) {
        List<String> words = List.of(StringUtils.chop(request).split("\0", -1));
        String reply;
        try {
          reply = answer(words);
        } catch (RuntimeException e) {
          unknown.add(words + ": " + e);
          reply = "";
        }
        Files.writeString(folder.resolve("reply"), reply.isEmpty() ? "" : reply + "\n");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String next() throws IOException {
    return new String(Files.readAllBytes(folder.resolve("request")), UTF_8);
  }

  private String answer(List<String> words) throws IOException {
    String line = String.join(" ", words);
    if (Files.exists(folder.resolve("unplugged"))) {
      return "[Fail][E001005] Device not found or connected";
    }
    if (line.startsWith(unplugAt)) {
      Files.createFile(folder.resolve("unplugged"));
      files.clear();
      return "";
    }
    if (!words.get(0).equals("hdc")) {
      commands.add(words);
    }
    Optional<String> scripted =
        answers.keySet().stream().filter(line::startsWith).findFirst().map(answers::get);
    if (scripted.isPresent()) {
      return scripted.get();
    }
    String last = words.get(words.size() - 1);
    if (line.equals("hdc list targets")) {
      return ID;
    } else if (line.matches("hdc -t " + ID + " shell [ !#-~\n]+")) {
      return "";
    } else if (line.matches("base64 " + FILE)) {
      return Base64.getMimeEncoder().encodeToString(files.getOrDefault(last, new byte[0]));
    } else if (line.matches("uitest dumpLayout -p " + FILE)) {
      files.put(last, dump().getBytes(UTF_8));
      return "DumpLayout saved to:" + last;
    } else if (line.matches("uitest screenCap -p " + FILE)) {
      files.put(
          last,
          photo.orElseGet(() -> paintings.computeIfAbsent(dump(), dump -> shown().painted())));
      return "ScreenCap saved to " + last;
    } else if (line.matches("cat " + FILE)) {
      return files.containsKey(last)
          ? new String(files.get(last), UTF_8)
          : "cat: No such file or directory";
    } else if (line.matches("rm -f " + FILE)) {
      files.remove(last);
      return "";
    } else if (line.matches("param get [\\w.]+")) {
      return parameters.getOrDefault(last, "Get parameter \"" + last + "\" fail! errNum is:106!")
          + " ";
    } else if (line.equals("hidumper -s DisplayManagerService -a -a")) {
      return "[SCREEN INFO]\nVirtualWidth:                 360\nVirtualPixelRatio:            "
          + density
          + "\nRotation: 0";
    }
    return line.startsWith("uitest uiInput ")
        ? input(words.subList(2, words.size()))
        : manage(words, line);
  }

  private ScriptedComponent shown() {
    if (Instant.now().isBefore(startedAt.plus(startsIn.multipliedBy(2)))) {
      ScriptedComponent launcher =
          ScriptedComponent.showing(ScriptedComponent.text("Gallery", 20, 200));
      launcher.children.get(0).with("bundleName", "com.ohos.launcher");
      return launcher;
    }
    return display;
  }

  /** A capture's app plays the app under test. */
  private String dump() {
    String owner = display.children.get(0).get("bundleName");
    String dump = shown().dump();
    return owner.isEmpty() || owner.startsWith("com.ohos.sceneboard")
        ? dump
        : dump.replace('"' + owner + '"', '"' + APP + '"');
  }

  private String manage(List<String> words, String line) {
    if (line.equals("power_shell wakeup")) {
      screenIsOn = true;
      return "WakeupDevice is called";
    } else if (line.matches("power_shell timeout (-o \\d+|-r)")) {
      staysAwake = words.contains("-o");
      return staysAwake ? "Override screen off time to " + words.get(3) : "Restore screen off time";
    } else if (line.startsWith("aa start") && !screenIsOn) {
      return "error: failed to start ability.\nError Code:10106102";
    } else if (line.equals("aa dump -l") && !hasAaDump) {
      return "error: unknown command.";
    } else if (line.matches("bm dump -n [\\w.]+")) {
      return !line.endsWith(" " + APP)
          ? "error: failed to get information and the parameters may be wrong."
          : APP
              + """
              :
              {"mainEntry": "entry", "hapModuleInfos": [
                {"moduleName": "pay", "mainAbility": "PayAbility"},
                {"moduleName": "entry", "mainAbility": "ShopAbility", "abilityInfos": []}]}""";
    } else if (line.equals("bm clean -n " + APP + " -d")) {
      return "clean bundle data files successfully.";
    } else if (line.equals("aa force-stop " + APP)) {
      state = "";
      return "force stop process successfully.";
    } else if (words.size() == 6 && line.matches("(?s)aa start -b " + APP + " -[aU] .+")) {
      startedAt = state.isEmpty() ? Instant.now() : startedAt;
      state = "FOREGROUND";
      return "start ability successfully.";
    } else if (line.matches("aa dump -l|hidumper -s AbilityManagerService -a -l")) {
      boolean starting = Instant.now().isBefore(startedAt.plus(startsIn));
      return "User ID #100\n  current mission lists:{\n"
          + mission(APP + ".other", "FOREGROUND")
          + (state.isEmpty() ? "" : mission(APP, starting ? "INITIAL" : state))
          + " }";
    }
    throw new IllegalArgumentException("no such command");
  }

  private static String mission(String bundle, String state) {
    return """
        Mission ID #7  mission name #[#%s:entry:Main]  lockedState #0
          AbilityRecord ID #31
            bundle name [%s]
            state #%s  start time [152523]
            app state #FOREGROUND
        """
        .formatted(bundle, bundle, state);
  }

  private String input(List<String> words) {
    String line = String.join(" ", words);
    String last = words.get(words.size() - 1);
    if (words.get(0).equals("text") && words.size() == 2) {
      if (!hasTextCommand || last.equals("help")) {
        return "USAGE : ";
      }
      type(last);
    } else if (words.size() == 4 && line.matches("(?s)inputText" + PLACE + " .+")) {
      tap(words);
      type(last);
    } else if (line.matches("click" + PLACE)) {
      tap(words);
    } else if (line.matches("(swipe|drag)" + PLACE + PLACE + " \\d+")
        && Range.of(200, 40_000).contains(Integer.valueOf(last))) {
      onSwipeUp.accept(Integer.parseInt(words.get(2)) - Integer.parseInt(words.get(4)));
    } else if (line.equals("keyEvent Home")) {
      state = "BACKGROUND";
    } else if (line.equals("keyEvent Back")) {
      onBack.run();
    } else if (line.equals("keyEvent 2072 2017")) {
      allSelected = selectsAll;
    } else if (line.equals("keyEvent 2055")) {
      focused()
          .ifPresent(
              field -> field.with("text", allSelected ? "" : StringUtils.chop(field.get("text"))));
      allSelected = false;
    } else if (!line.matches("keyEvent( 2\\d{3}){1,3}|(doubleClick|longClick)" + PLACE)) {
      throw new IllegalArgumentException("no such input");
    }
    return "No Error";
  }

  private void tap(List<String> words) {
    Point where = new Point(Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)));
    display
        .all()
        .filter(part -> part.has("clickable") && part.box().contains(where))
        .reduce((back, front) -> front)
        .ifPresent(
            part -> {
              if (part.get("type").equals("TextInput")) {
                focused().ifPresent(field -> field.with("focused", "false"));
                part.is("focused");
              } else if (part.has("checkable")) {
                part.with("checked", String.valueOf(!part.has("checked")));
              }
              part.onTap.accept(where);
            });
  }

  private void type(String given) {
    String text = StringUtils.isAsciiPrintable(given) ? inputMethod.apply(given) : given;
    focused()
        .ifPresent(
            field ->
                field.with(
                    "text",
                    field.get("text")
                        + (field.children.isEmpty() ? text : "*".repeat(text.length()))));
  }

  private Optional<ScriptedComponent> focused() {
    return display
        .all()
        .filter(part -> part.get("type").equals("TextInput") && part.has("focused"))
        .findFirst();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("request"), "");
    server.join();
    FileUtils.deleteDirectory(folder.toFile());
    assertThat(unknown).as("commands that the real tools lack").isEmpty();
    assertThat(files).as("files left on the phone").isEmpty();
  }
}

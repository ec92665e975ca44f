package dev.cukesight.device.harmony;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.phone.NativeAppDevice;
import dev.cukesight.device.phone.PhoneDriver;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** Opens HarmonyOS phones. */
@API(status = INTERNAL)
public final class HarmonyDevices {
  private static final Pattern DENSITY =
      Pattern.compile("VirtualPixelRatio:\\s*([1-9](?:\\.\\d+)?)(?!\\S)");
  private static final double USUAL_WIDTH = 384;

  @JsonIgnoreProperties("platformName")
  private record HdcCapabilities(@JsonAlias("appium:noReset") boolean noReset) {}

  private HarmonyDevices() {}

  /** The ids of the phones that are ready. With none, it throws an error that names the fix. */
  public static List<String> targets(DeviceConnection connection) {
    return new HdcCommandRunner(connection.server(), HdcCommandRunner.TIMEOUT).targets();
  }

  /** Opens the phone with its app started afresh: without its data, unless noReset is asked for. */
  public static Device open(DeviceConfig config) {
    return NativeAppDevice.open(config.title(), config.settings(), () -> start(config));
  }

  private static PhoneDriver start(DeviceConfig config) {
    String wanted = "Could not open %s.".formatted(config.title());
    DeviceConnection connection = config.connection();
    boolean keepsData = keepsData(wanted, connection);
    PhoneShell shell =
        new HdcCommandRunner(connection.server(), HdcCommandRunner.TIMEOUT).shellOf(config.id());
    requireLocale(wanted, shell, config.locality());
    HarmonyAppControl app = HarmonyAppControl.on(shell, connection.app(), config.timeout());
    Matcher told =
        DENSITY.matcher(shell.ask(wanted, "hidumper", "-s", "DisplayManagerService", "-a", "-a"));
    boolean tellsDensity = told.find();
    String model = shell.parameter(wanted, "const.product.model").orElse("an unknown model");
    String system = shell.parameter(wanted, "const.product.software.version").orElse("HarmonyOS");
    DeviceInfo.Kind kind =
        model.equals("emulator") ? DeviceInfo.Kind.VIRTUAL : DeviceInfo.Kind.PHONE;
    String caveat = tellsDensity ? "" : "; its density is a guess";
    String description = "%s, %s, through hdc%s".formatted(model, system, caveat);
    DeviceInfo info = new DeviceInfo(config.title(), config.baseUrl(), kind, description);
    ScreenWaker.wake(shell);
    try {
      double density = tellsDensity ? Double.parseDouble(told.group(1)) : guessDensity(info, app);
      PhoneDriver phone = new HarmonyPhone(info, app, density);
      phone.control(keepsData ? Action.App.RESTART_THE_APP : Action.App.RESET_THE_APP);
      return phone;
    } catch (RuntimeException | StepFailed e) {
      ScreenWaker.release(shell);
      throw e;
    }
  }

  private static boolean keepsData(String wanted, DeviceConnection connection) {
    try {
      return new ObjectMapper()
          .readValue(connection.capabilities(), HdcCapabilities.class)
          .noReset();
    } catch (JsonProcessingException e) {
      throw new StepUndecided(
          wanted,
          "it has capabilities that only Appium knows, and hdc drives it",
          "leave out all but \"noReset\": true, which keeps the app's data.");
    }
  }

  /** Touches land with any density. Only sizes in points depend on it. */
  private static double guessDensity(DeviceInfo info, HarmonyAppControl app) {
    Box pixels = new HarmonyPhone(info, app, 1).screenshot().box();
    return Math.max(1, Math.min(pixels.width(), pixels.height()) / USUAL_WIDTH);
  }

  /** hdc can change neither the locale nor the time zone, so the phone must have them already. */
  private static void requireLocale(String wanted, PhoneShell shell, LocaleSettings asked) {
    if (!asked.languageTag().isEmpty()) {
      Optional<String> locale =
          shell
              .parameter(wanted, "persist.global.locale")
              .or(() -> shell.parameter(wanted, "persist.global.language"));
      List<String> subtags = List.of(locale.orElse("").split("-", -1));
      if (!subtags.containsAll(List.of(asked.languageTag().split("-", -1)))) {
        throw unchangeable(wanted, "locale", asked.languageTag(), locale);
      }
    }
    if (!asked.zoneId().isEmpty()) {
      Optional<String> zone = shell.parameter(wanted, "persist.time.timezone");
      if (!zone.equals(Optional.of(asked.zoneId()))) {
        throw unchangeable(wanted, "time zone", asked.zoneId(), zone);
      }
    }
  }

  private static StepUndecided unchangeable(
      String wanted, String what, String asked, Optional<String> actual) {
    String has = actual.map(own -> "has " + own).orElse("does not tell its own");
    return new StepUndecided(
        wanted,
        "hdc cannot set the %s to %s, and the phone %s".formatted(what, asked, has),
        "change it in the phone's Settings, or ask for no %s on this device.".formatted(what));
  }
}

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
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.LocaleSettings;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The way to HarmonyOS phones. */
@API(status = INTERNAL)
public final class HarmonyDevices {
  private static final Pattern DENSITY =
      Pattern.compile("VirtualPixelRatio:\\s*([1-9](?:\\.\\d+)?)\\s");
  private static final double USUAL_WIDTH = 384;

  @JsonIgnoreProperties("platformName")
  private record Capabilities(@JsonAlias("appium:noReset") boolean noReset) {}

  private HarmonyDevices() {}

  /**
   * The ids of the phones that are ready: one at least.
   *
   * @throws StepUndecided naming the fix, when there is no hdc or no such phone
   */
  public static List<String> targets(DeviceConnection connection) {
    return new HdcCommandRunner(connection.server(), HdcCommandRunner.TIMEOUT).targets();
  }

  /** The phone, with its app started afresh: without its data, unless noReset is asked for. */
  public static Device open(DeviceConfig deviceConfig) {
    return NativeAppDevice.open(
        deviceConfig.title(), deviceConfig.settings(), () -> start(deviceConfig));
  }

  private static PhoneDriver start(DeviceConfig deviceConfig) {
    String wanted = "Could not open %s.".formatted(deviceConfig.title());
    Action.App start =
        keepsData(wanted, deviceConfig.connection())
            ? Action.App.RESTART_THE_APP
            : Action.App.RESET_THE_APP;
    PhoneShell shell =
        new HdcCommandRunner(deviceConfig.connection().server(), HdcCommandRunner.TIMEOUT)
            .shellOf(deviceConfig.id());
    requireLocality(wanted, shell, deviceConfig.locality());
    HarmonyAppControl bundle =
        HarmonyAppControl.on(
            shell, deviceConfig.connection().app(), deviceConfig.settings().timeout());
    Optional<Double> density =
        DENSITY
            .matcher(shell.ask(wanted, "hidumper", "-s", "DisplayManagerService", "-a", "-a") + " ")
            .results()
            .map(match -> Double.parseDouble(match.group(1)))
            .findFirst();
    String model = shell.parameter(wanted, "const.product.model").orElse("an unknown model");
    DeviceInfo info =
        new DeviceInfo(
            deviceConfig.title(),
            deviceConfig.baseUrl(),
            model.equals("emulator") ? DeviceInfo.Kind.VIRTUAL : DeviceInfo.Kind.PHONE,
            "%s, %s, through hdc%s"
                .formatted(
                    model,
                    shell.parameter(wanted, "const.product.software.version").orElse("HarmonyOS"),
                    density.isPresent() ? "" : "; its density is a guess"));
    PhoneDriver phone =
        new HarmonyPhone(
            info, new UiTestTool(shell, density.orElseGet(() -> guess(shell))), bundle);
    phone.control(start);
    return phone;
  }

  private static boolean keepsData(String wanted, DeviceConnection connection) {
    try {
      return new ObjectMapper().readValue(connection.capabilities(), Capabilities.class).noReset();
    } catch (JsonProcessingException e) {
      throw new StepUndecided(
          wanted,
          "it has capabilities that only Appium knows, and hdc drives it",
          "leave out all but \"noReset\": true, which keeps the app's data.");
    }
  }

  /** Touches land whatever it is: only sizes in points depend on it. */
  private static double guess(PhoneShell shell) {
    Box pixels = new UiTestTool(shell, 1).screenshot().box();
    return Math.max(1, Math.min(pixels.width(), pixels.height()) / USUAL_WIDTH);
  }

  /** hdc can change neither, so the phone must have the ones that are asked for. */
  private static void requireLocality(String wanted, PhoneShell shell, LocaleSettings asked) {
    if (!asked.languageTag().isEmpty()) {
      Optional<String> locale =
          shell
              .parameter(wanted, "persist.global.locale")
              .or(() -> shell.parameter(wanted, "persist.global.language"));
      if (locale
          .filter(
              tag ->
                  List.of(tag.split("-", -1))
                      .containsAll(List.of(asked.languageTag().split("-", -1))))
          .isEmpty()) {
        throw unchangeable(wanted, "locale", asked.languageTag(), locale);
      }
    }
    if (!asked.zoneId().isEmpty()) {
      Optional<String> zone = shell.parameter(wanted, "persist.time.timezone");
      if (zone.filter(asked.zoneId()::equals).isEmpty()) {
        throw unchangeable(wanted, "time zone", asked.zoneId(), zone);
      }
    }
  }

  private static StepUndecided unchangeable(
      String wanted, String what, String asked, Optional<String> actual) {
    return new StepUndecided(
        wanted,
        "hdc cannot set the %s to %s, and the phone %s"
            .formatted(what, asked, actual.map(it -> "has " + it).orElse("does not tell its own")),
        "change it in the phone's Settings, or ask for no %s on this device.".formatted(what));
  }
}

package dev.cukesight.device.harmony;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Loan;
import dev.cukesight.device.phone.NativeDevice;
import dev.cukesight.device.phone.Phone;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import dev.cukesight.screen.Box;
import dev.cukesight.settings.Connection;
import dev.cukesight.settings.Locality;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apiguardian.api.API;

/** The way to HarmonyOS phones. */
@API(status = INTERNAL)
public final class Harmony {
  private static final Pattern DENSITY =
      Pattern.compile("VirtualPixelRatio:\\s*([1-9](?:\\.\\d+)?)\\s");
  private static final double USUAL_WIDTH = 384;

  @JsonIgnoreProperties("platformName")
  private record Capabilities(@JsonAlias("appium:noReset") boolean noReset) {}

  private Harmony() {}

  /**
   * The ids of the phones that are ready: one at least.
   *
   * @throws StepUndecided naming the fix, when there is no hdc or no such phone
   */
  public static List<String> targets(Connection connection) {
    return new Hdc(connection.server(), Hdc.PATIENCE).targets();
  }

  /** The phone, with its app started afresh: without its data, unless noReset is asked for. */
  public static Device open(Loan loan) {
    return NativeDevice.open(loan.title(), loan.settings(), () -> start(loan));
  }

  private static Phone start(Loan loan) {
    String wanted = "Could not open %s.".formatted(loan.title());
    Action.App start =
        keepsData(wanted, loan.connection())
            ? Action.App.RESTART_THE_APP
            : Action.App.RESET_THE_APP;
    Shell shell = new Hdc(loan.connection().server(), Hdc.PATIENCE).shellOf(loan.id());
    requireLocality(wanted, shell, loan.locality());
    Bundle bundle = Bundle.on(shell, loan.connection().app(), loan.settings().timeout());
    Optional<Double> density =
        DENSITY
            .matcher(shell.ask(wanted, "hidumper", "-s", "DisplayManagerService", "-a", "-a") + " ")
            .results()
            .map(match -> Double.parseDouble(match.group(1)))
            .findFirst();
    String model = shell.parameter(wanted, "const.product.model").orElse("an unknown model");
    DeviceInfo info =
        new DeviceInfo(
            loan.title(),
            loan.baseUrl(),
            model.equals("emulator") ? DeviceInfo.Kind.VIRTUAL : DeviceInfo.Kind.PHONE,
            "%s, %s, through hdc%s"
                .formatted(
                    model,
                    shell.parameter(wanted, "const.product.software.version").orElse("HarmonyOS"),
                    density.isPresent() ? "" : "; its density is a guess"));
    Phone phone =
        new HarmonyPhone(info, new UiTest(shell, density.orElseGet(() -> guess(shell))), bundle);
    phone.control(start);
    return phone;
  }

  private static boolean keepsData(String wanted, Connection connection) {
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
  private static double guess(Shell shell) {
    Box pixels = new UiTest(shell, 1).screenshot().box();
    return Math.max(1, Math.min(pixels.width(), pixels.height()) / USUAL_WIDTH);
  }

  /** hdc can change neither, so the phone must have the ones that are asked for. */
  private static void requireLocality(String wanted, Shell shell, Locality asked) {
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

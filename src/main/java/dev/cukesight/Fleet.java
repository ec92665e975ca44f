package dev.cukesight;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.Devices;
import dev.cukesight.device.Loan;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.Pool;
import dev.cukesight.device.Profile;
import dev.cukesight.device.appium.Appium;
import dev.cukesight.device.harmony.Harmony;
import dev.cukesight.device.playwright.Browsers;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.Locality;
import dev.cukesight.settings.Platform;
import dev.cukesight.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Opens the device that a name stands for, with the adapter that its settings ask for. */
final class Fleet implements AutoCloseable {
  private static final String DEMO = "demo:";

  private final Settings settings;
  private final Browsers browsers;
  private final Pool pool = new Pool();
  private final MaskMatches maskMatches = new MaskMatches();
  private @Nullable DemoShop shop;

  Fleet(Settings settings) {
    this.settings = settings;
    this.browsers = new Browsers(settings);
  }

  /** For one scenario. */
  Devices lend(boolean mobile) {
    Pool.Borrower borrower = pool.borrower();
    List<DeviceSettings> expected = new ArrayList<>();
    List<MaskMatches> ofItsDevices = new ArrayList<>();
    return new Devices() {
      @Override
      public void expect(List<String> names) {
        names.forEach(name -> expected.add(settings.device(name)));
      }

      @Override
      public Device open(String name, Locality locality) {
        DeviceSettings device = settings.device(name);
        Device opened =
            Fleet.this.open(device, mobile, locality, () -> borrower.borrow(device, expected));
        ofItsDevices.add(opened.maskMatches());
        return opened;
      }

      @Override
      public void close() {
        ofItsDevices.forEach(maskMatches::addAll);
        borrower.close();
      }
    };
  }

  /** The id is asked for only of a device that has a connection. */
  Device open(DeviceSettings device, boolean mobile, Locality locality, Supplier<String> id) {
    Profile profile = profileOf(device, mobile);
    return device
        .connection()
        .map(
            to ->
                connect(
                    new Loan(
                        titleOf(device, profile),
                        baseUrl(device),
                        to,
                        id.get(),
                        profile,
                        locality,
                        settings)))
        .orElseGet(() -> inBrowser(device, profile, locality));
  }

  private static Device connect(Loan loan) {
    return loan.connection().platform() == Platform.HARMONYOS
        ? Harmony.open(loan)
        : Appium.open(loan);
  }

  Device inBrowser(DeviceSettings device, Profile profile, Locality locality) {
    if (!device.emulate() && !device.name().equals(DeviceSettings.WEB)) {
      throw new StepUndecided(
          "The device %s is not set up.".formatted(Words.quote(device.title())),
          Stream.concat(
                  Stream.of(DeviceSettings.WEB),
                  settings.devices().stream()
                      .filter(other -> other.emulate() || other.connection().isPresent())
                      .map(DeviceSettings::name))
              .distinct()
              .collect(Collectors.joining(", ", "the settings have ", "")),
          "set cukesight.device.%1$s.app to run an app on a phone, or cukesight.device.%1$s.emulate=true to emulate a phone in the browser. To open a page, give its path: I am on \"/path\"."
              .formatted(device.name()));
    }
    return browsers.open(
        new DeviceInfo(titleOf(device, profile), baseUrl(device), profile.hasTouch()),
        profile,
        locality,
        settings.network(),
        settings.mask());
  }

  private static Profile profileOf(DeviceSettings device, boolean mobile) {
    return switch (device.name()) {
      case "android" -> Profile.ANDROID;
      case "ios" -> Profile.IOS;

      default -> mobile || device.emulate() ? Profile.MOBILE : Profile.DESKTOP;
    };
  }

  private static String titleOf(DeviceSettings device, Profile profile) {
    return !device.name().equals(DeviceSettings.WEB)
        ? device.title()
        : profile.hasTouch() ? "the mobile web" : "the web";
  }

  List<String> unmatchedMasks() {
    return maskMatches.unmatched();
  }

  String browserVersion() {
    return browsers.version();
  }

  private synchronized String baseUrl(DeviceSettings device) {
    if (!device.baseUrl().toLowerCase(Locale.ROOT).startsWith(DEMO)) {
      return device.baseUrl();
    }
    if (shop == null) {
      shop = new DemoShop(settings.demoBugs());
    }
    return shop.url()
        + "/"
        + StringUtils.stripStart(device.baseUrl().substring(DEMO.length()), "/");
  }

  @Override
  public synchronized void close() {
    browsers.close();
    if (shop != null) {
      shop.close();
    }
  }
}

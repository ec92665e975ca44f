package dev.cukesight;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.device.DevicePool;
import dev.cukesight.device.DeviceProvider;
import dev.cukesight.device.MaskMatches;
import dev.cukesight.device.appium.AppiumDevices;
import dev.cukesight.device.harmony.HarmonyDevices;
import dev.cukesight.device.playwright.BrowserPool;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.screen.Words;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.settings.DeviceSettings;
import dev.cukesight.settings.LocaleSettings;
import dev.cukesight.settings.Settings;
import dev.cukesight.settings.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Opens the device that a name stands for, with the adapter that its settings ask for. */
final class DeviceFactory implements AutoCloseable {
  private static final String DEMO = "demo:";

  private final Settings settings;
  private final BrowserPool browsers;
  private final DevicePool pool = new DevicePool();
  private final MaskMatches maskMatches = new MaskMatches();
  private @Nullable DemoShop shop;

  DeviceFactory(Settings settings) {
    this.settings = settings;
    this.browsers = new BrowserPool(settings);
  }

  /** The devices of one scenario. */
  DeviceProvider lend(boolean mobile) {
    DevicePool.Borrower borrower = pool.borrower();
    List<DeviceSettings> expected = new ArrayList<>();
    List<MaskMatches> ofItsDevices = new ArrayList<>();
    return new DeviceProvider() {
      @Override
      public void expect(List<String> names) {
        names.forEach(name -> expected.add(settings.device(name)));
      }

      @Override
      public Device open(String name, LocaleSettings locality) {
        DeviceSettings device = settings.device(name);
        Device opened =
            DeviceFactory.this.open(
                device, mobile, locality, () -> borrower.borrow(device, expected));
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
  Device open(DeviceSettings device, boolean mobile, LocaleSettings locality, Supplier<String> id) {
    BrowserProfile profile = profileOf(device, mobile);
    if (device.connection().isEmpty()) {
      return inBrowser(device, profile, locality);
    }
    DeviceConnection to = device.connection().get();
    DeviceConfig config =
        new DeviceConfig(
            device.titleInUse(profile.hasTouch()),
            baseUrl(device),
            to,
            id.get(),
            profile,
            locality,
            settings);
    return to.platform() == DevicePlatform.HARMONYOS
        ? HarmonyDevices.open(config)
        : AppiumDevices.open(config);
  }

  Device inBrowser(DeviceSettings device, BrowserProfile profile, LocaleSettings locality) {
    if (!device.isSetUp()) {
      throw new StepUndecided(
          "The device %s is not set up.".formatted(Words.quote(device.title())),
          "the settings have " + String.join(", ", settings.deviceNames()),
          "set cukesight.device.%1$s.app to run an app on a phone, or cukesight.device.%1$s.emulate=true to emulate a phone in the browser. To open a page, give its path: I am on \"/path\"."
              .formatted(device.name()));
    }
    DeviceInfo info =
        new DeviceInfo(device.titleInUse(profile.hasTouch()), baseUrl(device), profile.hasTouch());
    return browsers.open(info, profile, locality, settings.network(), settings.mask());
  }

  private BrowserProfile profileOf(DeviceSettings device, boolean mobile) {
    BrowserProfile usual =
        switch (device.name()) {
          case "android" -> BrowserProfile.ANDROID;
          case "ios" -> BrowserProfile.IOS;
          default -> mobile || device.emulate() ? BrowserProfile.MOBILE : BrowserProfile.DESKTOP;
        };
    Optional<Viewport> size =
        usual.hasTouch()
            ? device.viewport().filter(own -> device.emulate())
            : device.viewport().or(settings::viewport);
    return size.map(usual::withSize).orElse(usual);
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
    String path = device.baseUrl().substring(DEMO.length());
    return shop.url() + "/" + StringUtils.stripStart(path, "/");
  }

  @Override
  public synchronized void close() {
    browsers.close();
    if (shop != null) {
      shop.close();
    }
  }
}

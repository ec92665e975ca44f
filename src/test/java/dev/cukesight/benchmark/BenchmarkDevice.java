package dev.cukesight.benchmark;

import dev.cukesight.device.BrowserProfile;
import java.util.Locale;

/** The devices that scripts are recorded on. They come in pairs, each the other's target. */
enum BenchmarkDevice {
  ANDROID("Android"),
  IOS("iOS"),
  DESKTOP("desktop"),
  PHONE("phone");

  final String title;

  BenchmarkDevice(String title) {
    this.title = title;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  BenchmarkDevice other() {
    return switch (this) {
      case ANDROID -> IOS;
      case IOS -> ANDROID;
      case DESKTOP -> PHONE;
      case PHONE -> DESKTOP;
    };
  }

  BrowserProfile profile() {
    return switch (this) {
      case ANDROID -> BrowserProfile.ANDROID;
      case IOS, PHONE -> BrowserProfile.IOS;
      case DESKTOP -> BrowserProfile.DESKTOP;
    };
  }
}

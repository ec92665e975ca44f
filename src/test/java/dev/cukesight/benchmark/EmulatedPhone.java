package dev.cukesight.benchmark;

import dev.cukesight.device.BrowserProfile;
import java.util.Locale;

/** The two emulated phones. Each is the other's target. */
enum EmulatedPhone {
  ANDROID("Android"),
  IOS("iOS");
  final String title;

  EmulatedPhone(String title) {
    this.title = title;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  EmulatedPhone other() {
    return this == ANDROID ? IOS : ANDROID;
  }

  BrowserProfile profile() {
    return this == ANDROID ? BrowserProfile.ANDROID : BrowserProfile.IOS;
  }
}

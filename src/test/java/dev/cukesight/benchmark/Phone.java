package dev.cukesight.benchmark;

import dev.cukesight.device.Profile;
import java.util.Locale;

/** The two emulated phones. Each is the other's target. */
enum Phone {
  ANDROID("Android"),
  IOS("iOS");
  final String title;

  Phone(String title) {
    this.title = title;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  Phone other() {
    return this == ANDROID ? IOS : ANDROID;
  }

  Profile profile() {
    return this == ANDROID ? Profile.ANDROID : Profile.IOS;
  }
}

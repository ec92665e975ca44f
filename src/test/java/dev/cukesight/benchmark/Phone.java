package dev.cukesight.benchmark;

import dev.cukesight.device.Profile;
import java.util.Locale;

/** The two emulated phones. Each is the other's target. */
enum Phone {
  ANDROID("Android", Profile.ANDROID),
  IOS("iOS", Profile.IOS);
  final String title;
  final Profile profile;

  Phone(String title, Profile profile) {
    this.title = title;
    this.profile = profile;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  Phone other() {
    return this == ANDROID ? IOS : ANDROID;
  }
}

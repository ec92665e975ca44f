package dev.cukesight.settings;

/** One setting as the user gave it, with the key that its name stands for. */
record RawSetting(String key, String typed, String source, String value) {
  static RawSetting property(String typed, String source, String value) {
    return new RawSetting(SettingKeyResolver.ofProperty(typed, source), typed, source, value);
  }

  static RawSetting variable(String typed, String value) {
    return new RawSetting(
        SettingKeyResolver.ofVariable(typed), typed, SettingKeyResolver.ENVIRONMENT, value);
  }
}

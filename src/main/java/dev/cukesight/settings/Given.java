package dev.cukesight.settings;

/** One setting as the user gave it, with the key that its name stands for. */
record Given(String key, String typed, String source, String value) {
  static Given property(String typed, String source, String value) {
    return new Given(KeyNames.ofProperty(typed, source), typed, source, value);
  }

  static Given variable(String typed, String value) {
    return new Given(KeyNames.ofVariable(typed), typed, KeyNames.ENVIRONMENT, value);
  }
}

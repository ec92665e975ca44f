package dev.cukesight.settings;

/** The settings that exist, less those of named devices, with their defaults. */
enum Key {
  BASE_URL("base-url", ""),
  REPORTS("reports", "reports"),
  RECORDINGS("recordings", "recordings"),
  CACHE_DIR("cache.dir", ".cukesight/cache"),
  CACHE_MODE("cache.mode", "read-write"),
  MODEL("model", "none"),
  MODEL_URL("model.url", ModelSettings.OPENAI_URL),
  MODEL_ASK("model.ask", "all"),
  MODEL_CONTROLS("model.controls", "2"),
  MODEL_TIMEOUT("model.timeout", "60s"),
  DEVICE("device", DeviceSettings.WEB),
  BROWSER("browser", ""),
  HEADLESS("headless", "true"),
  STEPS("steps", "free"),
  TAGS("tags", ""),
  THREADS("threads", "1"),
  TIMEOUT("timeout", "5s"),
  LOCALE("locale", ""),
  TIME_ZONE("time-zone", ""),
  PROXY("proxy", ""),
  PROXY_BYPASS("proxy.bypass", ""),
  IGNORE_CERTIFICATE_ERRORS("ignore-certificate-errors", "false"),
  DEMO_BUGS("demo.bugs", "");

  static final String PREFIX = "cukesight.";

  final String fullName;
  final String byDefault;

  Key(String name, String byDefault) {
    this.fullName = PREFIX + name;
    this.byDefault = byDefault;
  }
}

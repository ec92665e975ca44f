package dev.cukesight.settings;

/** The settings that exist, less those of named devices and tags, with their defaults. */
enum SettingKey {
  BASE_URL("base-url", ""),
  REPORTS("reports", "reports"),
  REPORT_TITLE("report.title", ""),
  REPORT_LANGUAGE("report.language", "auto"),
  REPORT_LINKS("report.links", ""),
  REPORT_TRACE("report.trace", "true"),
  REPORT_EMBED("report.embed", "failures"),
  RECORDINGS("recordings", "recordings"),
  REPLAY_EMBEDDINGS("replay.embeddings", EmbeddingSettings.USUAL_MODEL),
  CACHE_DIR("cache.dir", ".cukesight/cache"),
  CACHE_MODE("cache.mode", "read-write"),
  MODEL("model", "none"),
  MODEL_URL("model.url", ModelSettings.OPENAI_URL),
  MODEL_ASK("model.ask", "all"),
  MODEL_CONTROLS("model.controls", "2"),
  MODEL_TIMEOUT("model.timeout", "60s"),
  MODEL_CONFIDENCE("model.confidence", "0.7"),
  MODEL_IMAGE_SIZE("model.image-size", "1568"),
  MODEL_CONCURRENCY("model.concurrency", "8"),
  MODEL_PRICE("model.price", ""),
  MODEL_BODY("model.body", ""),
  MODEL_HEADERS("model.headers", ""),
  BUDGET_CALLS("model.budget.calls", ""),
  BUDGET_TOKENS("model.budget.tokens", ""),
  BUDGET_COST("model.budget.cost", ""),
  STRONGER("model.stronger", ""),
  STRONGER_URL("model.stronger.url", ""),
  STRONGER_PRICE("model.stronger.price", ""),
  STRONGER_KEY("model.stronger.key", ""),
  STRONGER_BODY("model.stronger.body", ""),
  STRONGER_HEADERS("model.stronger.headers", ""),
  MASK("mask", ""),
  MASK_IDS("mask.ids", ""),
  DEVICE("device", DeviceSettings.WEB),
  BROWSER("browser", ""),
  BROWSER_URL("browser.url", ""),
  BROWSER_EXPOSE("browser.expose", "<loopback>"),
  VIEWPORT("viewport", ""),
  HEADLESS("headless", "true"),
  STEPS("steps", "free"),
  TAGS("tags", ""),
  THREADS("threads", "1"),
  RETRIES("retries", "0"),
  SHARD("shard", ""),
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

  SettingKey(String name, String byDefault) {
    this.fullName = PREFIX + name;
    this.byDefault = byDefault;
  }
}

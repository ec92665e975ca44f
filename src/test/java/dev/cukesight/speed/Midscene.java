package dev.cukesight.speed;

import dev.cukesight.device.playwright.ProductBrowserOptions;
import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.NpmPackages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** Runs midscene.mjs in a folder, with the packages from npm and our own browser. */
record Midscene(Path folder, String shop, SlowEndpoint endpoint) {
  static final String VERSION = "1.13.1";

  private static final String PLAYWRIGHT = "@playwright/test@1.64.0";

  /** Priming makes the three taps once with the model, which fills Midscene's cache. */
  Timed run(boolean priming) throws Exception {
    Path script =
        Files.writeString(
            NpmPackages.installed("@midscene/web@" + VERSION, PLAYWRIGHT).resolve("midscene.mjs"),
            ClasspathResources.text(Midscene.class, "midscene.mjs"));
    FileUtils.deleteDirectory(folder.resolve("midscene_run/report").toFile());
    return Timed.of(
        folder,
        List.of(
            "node",
            script.toString(),
            Endpoint.JSON.writeValueAsString(
                Map.of(
                    "shop",
                    shop,
                    "priming",
                    priming,
                    "executablePath",
                    ProductBrowserOptions.executable().toString(),
                    "args",
                    ProductBrowserOptions.switches(),
                    "claims",
                    Flow.CLAIMS))),
        Map.of(
            "MIDSCENE_MODEL_BASE_URL",
            endpoint.url(),
            "MIDSCENE_MODEL_API_KEY",
            "none",
            "MIDSCENE_MODEL_NAME",
            "scripted",
            "MIDSCENE_MODEL_FAMILY",
            "gpt-5",
            "DO_NOT_TRACK",
            "1"));
  }
}

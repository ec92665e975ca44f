package dev.cukesight.device.playwright;

import java.util.List;

/** What we add to the browser's command line. */
final class ChromiumLaunchFlags {
  /**
   * Chromium heeds only the last --disable-features, so ours has to repeat Playwright's.
   * SwitchesTest says when Playwright's has grown.
   */
  private static final List<String> OFF_IN_PLAYWRIGHT =
      List.of(
          "AimEnabled",
          "AutoDeElevate",
          "AvoidCorsURLLoaderRestartOnRedirect",
          "AvoidUnnecessaryBeforeUnloadCheckSync",
          "BlockOriginHeaderModificationOnRedirect",
          "DestroyProfileOnBrowserClose",
          "DialMediaRouteProvider",
          "GlobalMediaControls",
          "HttpsUpgrades",
          "LensOverlay",
          "MediaRouter",
          "NetworkTimeServiceQuerying",
          "OptimizationHints",
          "PaintHolding",
          "ThirdPartyStoragePartitioning",
          "Translate",
          "msEdgeUpdateLaunchServicesPreferredVersion",
          "msForceBrowserSignIn");

  /**
   * Each context is a window, for which Chromium loads the address bar's pop-ups and starts a spare
   * renderer, even when headless. That is over half of what a context costs, and no page sees it.
   */
  private static final List<String> NEVER_USED =
      List.of("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess");

  static final List<String> ALL =
      List.of(
          "--disable-quic",
          "--disable-sync",
          "--disable-lcd-text",
          "--disable-partial-raster",
          "--disable-features="
              + String.join(",", OFF_IN_PLAYWRIGHT)
              + ","
              + String.join(",", NEVER_USED));

  private ChromiumLaunchFlags() {}
}

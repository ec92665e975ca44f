package dev.cukesight.replay;

import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Two pages, as an app's skins on two emulated phones. */
record AndroidAndIosPages(Path recordings, String android, String ios) {
  static final String REPLAY = "I replay recorded script on iOS";
  static final String LIST = "<h1>Notes</h1><p>Shopping</p><p id=note>Old note</p>";

  static String overlay(String text, String label) {
    return "<dialog id=o><p>%s</p><button onclick='o.close()'>%s</button></dialog><script>o.showModal()</script>"
        .formatted(text, label);
  }

  static String button(String label, String result) {
    return LIST + "<button onclick='note.textContent = `" + result + "`'>" + label + "</button>";
  }

  AndroidAndIosPages withIos(String page) {
    return new AndroidAndIosPages(recordings, android, page);
  }

  /** Records the steps on Android, and replays them in the same scenario. */
  Rig.Result replay(Rig rig, String... steps) {
    return run(
        rig,
        Stream.of(
                Stream.of("I am on Android", "I start recording \"script\""),
                Stream.of(steps),
                Stream.of(REPLAY))
            .flatMap(part -> part)
            .toArray(String[]::new));
  }

  Rig.Result run(Rig rig, String... steps) {
    return rig.with("recordings", recordings.toString())
        .with("device.android.base-url", Rig.SITE.page(android))
        .with("device.ios.base-url", Rig.SITE.page(ios))
        .run(steps);
  }
}

package dev.cukesight.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.Background;
import dev.cukesight.support.Rig;
import dev.cukesight.support.phone.CapturedPhone;
import dev.cukesight.support.phone.PhoneCaptures;
import dev.cukesight.support.phone.PhoneRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Sentences for apps that they were not written for. The phones' screens are played-back captures.
 */
@EnabledIfSystemProperty(named = "naming", matches = "true")
class NamingBenchmarkTest {
  private final ControlNamingSurvey survey = new ControlNamingSurvey();

  /** Each screen is a path and the labels to click from there. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      adminlte   | /adminlte/index.html, /adminlte/pages/forms/general.html, /adminlte/pages/forms/validation.html, /adminlte/pages/tables/data.html, /adminlte/pages/UI/modals.html>Launch Default Modal, /adminlte/pages/mailbox/mailbox.html
      framework7 | /f7/ios/, /f7/android/, /f7/ios/>Forms>Form Elements, /f7/android/>Forms>Checkboxes And Radios, /f7/ios/>Modals>Confirm, /f7/android/>Media Lists
      """)
  void webApps(String name, String screens) throws IOException {
    try (Background apps = Background.start("acceptance/serve", 0)) {
      for (String screen : screens.split(", ", -1)) {
        List<String> way = List.of(screen.split(">", -1));
        survey.add(
            rigFor(apps).tagged(screen.startsWith("/f7") ? "@mobile" : "@desktop"),
            Stream.concat(
                    Stream.of("I open " + QuotedParts.quote(way.get(0))),
                    way.stream().skip(1).map(label -> "I click " + QuotedParts.quote(label)))
                .toArray(String[]::new));
      }
    }
    assertThat(survey.report(name)).isGreaterThan(.8);
  }

  @Test
  void todoMvc() throws IOException {
    try (Background apps = Background.start("acceptance/serve", 0)) {
      survey.add(
          rigFor(apps),
          "I open \"/todomvc/vanillajs/\"",
          "I type \"Milk\" and press Enter",
          "I type \"Tea\" and press Enter",
          "I type \"Tea\" and press Enter",
          "I tick the checkbox next to \"Milk\"",
          "I hover over \"Milk\"");
    }
    assertThat(survey.report("todomvc")).isGreaterThan(.8);
  }

  @ParameterizedTest
  @CsvSource({"ANDROID, android", "IOS, ios"})
  void capturedPhones(DevicePlatform platform, String name) throws IOException {
    Path folder = PhoneCaptures.at(name);
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".xml")).sorted().toList()) {

        try (PhoneRig phone = new PhoneRig(new CapturedPhone(platform, Files.readString(file)))) {
          survey.add(phone.rig(), "I open the app");
        }
      }
    }
    assertThat(survey.report(name)).isGreaterThan(.7);
  }

  private static Rig rigFor(Background apps) {
    return new Rig().with("base-url", apps.url()).with("timeout", "10s");
  }
}

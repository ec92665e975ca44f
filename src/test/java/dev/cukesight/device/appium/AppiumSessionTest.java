package dev.cukesight.device.appium;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.BrowserProfile;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.DeviceInfo;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import dev.cukesight.support.AppiumServer;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import io.appium.java_client.AppiumDriver;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebDriverException;

@Tag("slow")
class AppiumSessionTest {
  private static final String KEY = "s3cret";

  @Test
  void withNoServerItSaysHowToStartOneAndHidesTheKey() {
    String url = Site.deadUrl();
    DeviceConfig deviceConfig = loan(DevicePlatform.CHROMIUM, url, "");

    for (Runnable attempt :
        List.<Runnable>of(
            () -> AppiumDevices.open(deviceConfig),
            () -> AppiumDevices.status(deviceConfig.connection()))) {
      assertThatThrownBy(attempt::run)
          .isInstanceOf(StepUndecided.class)
          .hasMessageContainingAll(
              "Could not reach Appium at " + url + ".", "start it with the command appium")
          .hasMessageNotContaining(KEY)
          .hasNoCause();
    }
  }

  @Test
  void theRealServerTellsItsVersionAndAWrongPath() {
    String url = AppiumServer.get().url();

    assertThat(AppiumDevices.status(loan(DevicePlatform.CHROMIUM, url, "").connection()))
        .isEqualTo(AppiumServer.VERSION);
    assertThatThrownBy(
            () ->
                AppiumDevices.status(
                    loan(DevicePlatform.CHROMIUM, url + "/wd/hub", "").connection()))
        .hasMessageContainingAll("HTTP 404", "--base-path");
  }

  @ParameterizedTest
  @EnumSource(names = {"ANDROID", "IOS"})
  void theAdviceForAMissingDriverIsTheManualsCommand(DevicePlatform platform) throws IOException {
    String url = AppiumServer.get().url();
    String driver = platform == DevicePlatform.ANDROID ? "uiautomator2" : "xcuitest";
    String command =
        Pattern.compile("appium driver install " + driver + "@\\S+")
            .matcher(Files.readString(Path.of("docs/phones.md")))
            .results()
            .findFirst()
            .orElseThrow()
            .group();

    assertThatThrownBy(() -> AppiumDevices.open(loan(platform, url, "")))
        .hasMessageContaining(command + ", ");
  }

  @Test
  void aSessionThatIsLostHalfwayEndsItsScenarioAlone() {
    AppiumServer server = AppiumServer.get();
    List<AppiumDriver> drivers = new ArrayList<>();
    String end =
        Rig.SITE.serve(
            "/end-the-session",
            request -> {
              URI session = URI.create(server.url() + "/session/" + drivers.get(0).getSessionId());
              HttpClient.newBuilder()
                  .version(HttpClient.Version.HTTP_1_1)
                  .build()
                  .send(
                      HttpRequest.newBuilder(session).DELETE().build(),
                      HttpResponse.BodyHandlers.discarding());
              return new Site.Reply(200, "text/plain", "Ended");
            });
    Rig rig =
        new Rig()
            .using(
                (name, locality) -> {
                  Device device = AppiumDevices.open(server.config(BrowserProfile.DESKTOP));
                  drivers.add(device.driver(AppiumDriver.class).orElseThrow());
                  return device;
                });

    rig.on("<button>Save</button>", "I send a GET request to \"" + end + "\"", "I click \"Save\"")
        .endedAt("I click \"Save\"", Outcome.UNDECIDED, "Lost the Appium session on phone.");
    rig.on("<button>Save</button>", "I click \"Save\"").passed();
  }

  @Test
  void theUsersCapabilitiesGoOverOursAndTheKeyGoesInAHeader() {
    List<JsonNode> asked = new ArrayList<>();
    List<String> headers = new ArrayList<>();
    try (Site cloud = new Site()) {
      cloud.serve(
          "/wd/hub/session",
          request -> {
            asked.add(
                Endpoint.JSON.readTree(request.getRequestBody()).at("/capabilities/firstMatch/0"));
            Stream.of("Authorization", "X-Appium-Is-Sensitive")
                .map(request.getRequestHeaders()::getFirst)
                .forEach(headers::add);
            return error("Could not find a connected Android device for " + KEY + " and t0ken");
          });
      String users =
          """
          {"newCommandTimeout": 5, "hideKeyboard": null, "browserVersion": "140", "cloud:options": {"accessKey": "t0ken"},
           "appium:options": {"chromeOptions": {"androidPackage": "com.chrome.beta", "args": ["--lang=de"]}}}""";
      DeviceConfig deviceConfig =
          loan(
              DevicePlatform.ANDROID,
              cloud.url() + "/wd/hub",
              users,
              "ignore-certificate-errors=true");

      assertThatThrownBy(() -> AppiumDevices.open(deviceConfig))
          .hasMessageContaining("connect the phone or start its emulator")
          .hasMessageNotContainingAny(KEY, "t0ken");
    }
    assertThat(headers).containsExactly("Basic bWVpOnMzY3JldA==", "true");
    JsonNode sent = asked.get(0);
    assertThat(sent.path("appium:automationName").asText()).isEqualTo("UiAutomator2");
    assertThat(sent.path("appium:newCommandTimeout").asInt()).isEqualTo(5);
    assertThat(sent.has("appium:hideKeyboard")).isFalse();
    assertThat(sent.path("browserVersion").asText()).isEqualTo("140");
    assertThat(sent.at("/cloud:options/accessKey").asText()).isEqualTo("t0ken");
    assertThat(sent.at("/appium:chromeOptions/androidPackage").asText())
        .isEqualTo("com.chrome.beta");
    assertThat(sent.at("/appium:chromeOptions/args").valueStream().map(JsonNode::asText))
        .containsExactly("--ignore-certificate-errors", "--lang=de");
  }

  @Test
  void capabilitiesThatAreNoJsonObjectAreNotQuoted() {
    assertThatThrownBy(
            () ->
                AppiumDevices.open(
                    loan(DevicePlatform.IOS, Site.deadUrl(), "{\"accessKey\": t0ken}")))
        .hasMessageContaining("they are not a JSON object")
        .hasMessageNotContaining("t0ken");
  }

  @ParameterizedTest
  @CsvSource({
    "ANDROID, deviceUDID, emulator-5554, VIRTUAL",
    "ANDROID, deviceUDID, R58M123ABCD, PHONE",
    "IOS, udid, 0A1B2C3D-1111-2222-3333-444455556666, VIRTUAL",
    "IOS, udid, 00008110-000A1B2C3D4E5F60, PHONE"
  })
  void anEmulatorOrASimulatorIsLabelledAsOne(
      DevicePlatform platform, String capability, String id, DeviceInfo.Kind kind) {
    try (Site server = new Site()) {
      server.serve(
          "/session",
          request ->
              started("{\"%s\": \"%s\", \"platformVersion\": \"15\"}".formatted(capability, id)));
      try (AppiumSession<AppiumDriver> session =
          new AppiumSession<>(
              loan(platform, server.url(), ""), RequestedCapabilities.none(), AppiumDriver::new)) {
        assertThat(session.info().kind()).isEqualTo(kind);
        assertThat(session.info().description())
            .matches("(Android|" + id + ", iOS) 15, through Appium");
      }
    }
  }

  @Test
  void typedTextIsInNoMessageAndAServerThatGoesAwayIsToldOf() {
    AppiumSession<AppiumDriver> session;
    try (Site server = new Site()) {
      server.serve("/session", request -> started("{}"));
      server.serve("/session/1/title", request -> error("Cannot set it to 'hunter2'"));
      session =
          new AppiumSession<>(
              loan(DevicePlatform.ANDROID, server.url(), ""),
              RequestedCapabilities.none(),
              AppiumDriver::new);

      assertThatThrownBy(() -> session.type("hunter2", AppiumDriver::getTitle))
          .hasMessageContaining("Cannot set it to '•••'");
    }
    assertThatThrownBy(() -> session.ask(AppiumDriver::getTitle))
        .hasMessageContainingAll("Lost the Appium session", "no longer answers");
    session.close();
  }

  @Test
  void aRequestThatGetsNoAnswerIsGivenUp() {
    try (Site server = new Site()) {
      server.serve(
          "/session",
          request -> {
            new CountDownLatch(1).await();
            return started("{}");
          });
      DeviceConnection connection = loan(DevicePlatform.ANDROID, server.url(), "").connection();
      AppiumErrorTranslator errors = new AppiumErrorTranslator(connection, "phone", List.of());

      assertThatThrownBy(
              () ->
                  new AppiumDriver(
                      new AppiumHttpTransport(connection, Duration.ofMillis(200)).config(),
                      new ImmutableCapabilities()))
          .isInstanceOfSatisfying(
              WebDriverException.class,
              error ->
                  assertThat(errors.fatal(error).orElseThrow().toString())
                      .contains("Appium stopped answering on phone.", "no answer for"));
    }
  }

  private static DeviceConfig loan(
      DevicePlatform platform, String url, String capabilities, String... settings) {
    return AppiumServer.config(
        platform,
        url.replace("//", "//mei:" + KEY + "@"),
        capabilities,
        BrowserProfile.MOBILE,
        settings);
  }

  private static Site.Reply started(String capabilities) {
    return new Site.Reply(
        200,
        "application/json",
        "{\"value\": {\"sessionId\": \"1\", \"capabilities\": %s}}".formatted(capabilities));
  }

  private static Site.Reply error(String message) {
    return new Site.Reply(
        500,
        "application/json",
        "{\"value\": {\"error\": \"unknown error\", \"message\": \"%s\", \"stacktrace\": \"\"}}"
            .formatted(message));
  }
}

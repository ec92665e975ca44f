package dev.cukesight.device.appium;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.phone.NativeAppDevice;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import io.appium.java_client.AppiumClientConfig;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.openqa.selenium.remote.http.Contents;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;
import org.openqa.selenium.remote.http.HttpRequest;
import org.openqa.selenium.remote.http.HttpResponse;

/** Opens devices on an Appium server, or on the WebDriver of a browser. */
@API(status = INTERNAL)
public final class AppiumDevices {
  private static final Duration STATUS_TIMEOUT = Duration.ofSeconds(15);

  private AppiumDevices() {}

  /** Opens the app that the connection names, or else a browser, in a session of its own. */
  public static Device open(DeviceConfig config) {
    DeviceConnection connection = config.connection();
    if (connection.platform().isAWebDriverBrowser()) {
      return WebDriverBrowsers.open(config);
    }
    if (connection.platform() == DevicePlatform.CHROMIUM
        || !RequestedCapabilities.nameAnApp(connection)) {
      return AppiumBrowserDevice.open(config);
    }
    boolean android = connection.platform() == DevicePlatform.ANDROID;
    return NativeAppDevice.open(
        config.title(),
        config.settings(),
        () -> android ? AndroidPhone.open(config) : IosPhone.open(config));
  }

  /** The server's version, or "unknown" for a server that is ready and does not tell it. */
  public static String status(DeviceConnection connection) {
    AppiumClientConfig config = new AppiumHttpTransport(connection, STATUS_TIMEOUT).config();
    HttpResponse answer;
    try (HttpClient client = HttpClient.Factory.createDefault().createClient(config)) {
      answer = client.execute(new HttpRequest(HttpMethod.GET, "/status"));
    } catch (RuntimeException e) {
      throw new StepUndecided(AppiumErrorTranslator.noServer(connection));
    }
    String wanted = "Could not use Appium at %s.".formatted(connection.publicServer());
    if (answer.getStatus() == 401 || answer.getStatus() == 403) {
      throw new StepUndecided(
          wanted,
          "it answered HTTP " + answer.getStatus(),
          "put the user and key into the device's appium-url, as in https://user:key@host/wd/hub.");
    }
    JsonNode status = valueOf(answer);
    if (!answer.isSuccessful() || !status.isObject()) {
      throw new StepUndecided(
          wanted,
          "it answered HTTP %d, and not with Appium's status".formatted(answer.getStatus()),
          "correct the device's appium-url. Its path must be the server's --base-path, which is empty unless it was given one.");
    }
    boolean isAGrid = status.has("nodes");
    if (!status.path("ready").asBoolean(true)) {
      throw new StepUndecided(
          wanted,
          "it takes no new sessions",
          isAGrid
              ? "start a node of this Selenium Grid and its Appium server, or wait until a phone is free."
              : "start the server again.");
    }
    String version = status.at(isAGrid ? "/nodes/0/version" : "/build/version").asText("unknown");
    return isAGrid ? StringUtils.substringBefore(version, " ") + " of Selenium Grid" : version;
  }

  private static JsonNode valueOf(HttpResponse answer) {
    try {
      return AppiumSession.JSON.readTree(Contents.utf8String(answer.getContent())).path("value");
    } catch (JsonProcessingException e) {
      return AppiumSession.JSON.missingNode();
    }
  }
}

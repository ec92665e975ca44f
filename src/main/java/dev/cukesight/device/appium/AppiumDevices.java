package dev.cukesight.device.appium;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceConfig;
import dev.cukesight.device.phone.NativeAppDevice;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.DeviceConnection;
import dev.cukesight.settings.DevicePlatform;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.openqa.selenium.remote.http.HttpClient;
import org.openqa.selenium.remote.http.HttpMethod;
import org.openqa.selenium.remote.http.HttpRequest;
import org.openqa.selenium.remote.http.HttpResponse;

/** Opens devices on an Appium server. */
@API(status = INTERNAL)
public final class AppiumDevices {
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private AppiumDevices() {}

  /** The app that the connection names, or else a browser; in a session of its own. */
  public static Device open(DeviceConfig deviceConfig) {
    DeviceConnection connection = deviceConfig.connection();
    if (connection.platform() == DevicePlatform.CHROMIUM
        || !RequestedCapabilities.nameAnApp(connection)) {
      return AppiumBrowserDevice.open(deviceConfig);
    }
    return NativeAppDevice.open(
        deviceConfig.title(),
        deviceConfig.settings(),
        () ->
            connection.platform() == DevicePlatform.ANDROID
                ? AndroidPhone.open(deviceConfig)
                : IosPhone.open(deviceConfig));
  }

  /** The server's version, or "unknown" for one that is ready and does not tell it. */
  public static String status(DeviceConnection connection) {
    AppiumHttpTransport transport = new AppiumHttpTransport(connection, PATIENCE);
    AppiumErrorTranslator errors = new AppiumErrorTranslator(connection, "", transport.secrets());
    HttpResponse answer;
    try (HttpClient client = HttpClient.Factory.createDefault().createClient(transport.config())) {
      answer = client.execute(new HttpRequest(HttpMethod.GET, "/status"));
    } catch (StepUndecided e) {
      throw e;
    } catch (RuntimeException e) {
      throw new StepUndecided(errors.noServer());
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
    return isAGrid
        ? StringUtils.substringBefore(status.at("/nodes/0/version").asText("unknown"), " ")
            + " of Selenium Grid"
        : status.at("/build/version").asText("unknown");
  }

  private static JsonNode valueOf(HttpResponse answer) {
    ObjectMapper json = new ObjectMapper();
    try {
      return json.readTree(answer.contentAsString()).path("value");
    } catch (JsonProcessingException e) {
      return json.missingNode();
    }
  }
}

package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.SetupStep;
import java.io.IOException;
import java.net.CookieHandler;
import java.net.CookieManager;
import java.net.CookiePolicy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apiguardian.api.API;

/** Sends requests from this machine for a device that cannot, and refuses the other services. */
@API(status = INTERNAL)
public class HostHttpClient implements BrowserServices {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  private final DeviceInfo device;
  private final CookieHandler jar;
  private final Supplier<Optional<Response>> page;
  private Optional<Response> last = Optional.empty();

  /** For an app, whose cookies are out of reach. */
  public HostHttpClient(DeviceInfo device) {
    this(device, new CookieManager(null, CookiePolicy.ACCEPT_NONE), Optional::empty);
  }

  /** Shares a browser's cookies. Its page is the last response until a request is sent. */
  public HostHttpClient(DeviceInfo device, CookieHandler jar, Supplier<Optional<Response>> page) {
    this.device = device;
    this.jar = jar;
    this.page = page;
  }

  @Override
  public Response send(String method, String url, List<Header> headers, String body) {
    try {
      HttpRequest.Builder request =
          HttpRequest.newBuilder(URI.create(url))
              .timeout(TIMEOUT)
              .method(method, HttpRequest.BodyPublishers.ofString(body));
      if (!body.isEmpty()) {
        request.setHeader("Content-Type", BrowserServices.mediaTypeOf(body));
      }
      headers.forEach(header -> request.setHeader(header.name(), header.value()));
      HttpResponse<String> answer =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .cookieHandler(jar)
              .followRedirects(HttpClient.Redirect.NORMAL)
              .build()
              .send(request.build(), HttpResponse.BodyHandlers.ofString());
      last = Optional.of(new Response(answer.statusCode(), answer.body()));
      return last.get();
    } catch (IOException | IllegalArgumentException | InterruptedException e) {
      if (ExceptionUtils.getRootCause(e) instanceof StepUndecided fromTheBrowser) {
        throw fromTheBrowser;
      }
      throw new StepUndecided(
          "Could not send the request to " + url + ".",
          e.toString(),
          "start the server, or correct the address. The request goes from this machine, not from the phone.");
    }
  }

  public void clearLastResponse() {
    last = Optional.empty();
  }

  @Override
  public Optional<Response> lastResponse() {
    return last.or(page);
  }

  @Override
  public void stub(SetupStep.StubResponse stub) {
    throw DeviceAbility.STUBS.unsupportedOn(device);
  }

  @Override
  public List<SetupStep.StubResponse> unusedStubs() {
    return List.of();
  }

  @Override
  public void stopClockAt(Instant time) {
    throw DeviceAbility.CLOCK.unsupportedOn(device);
  }

  @Override
  public void resize(int width, int height) {
    throw DeviceAbility.RESIZING.unsupportedOn(device);
  }

  @Override
  public List<String> consoleErrors() {
    throw DeviceAbility.CONSOLE.unsupportedOn(device);
  }

  @Override
  public List<String> downloads() {
    throw DeviceAbility.DOWNLOADS.unsupportedOn(device);
  }

  @Override
  public StoredSession saveSession() {
    throw DeviceAbility.SESSIONS.unsupportedOn(device);
  }

  @Override
  public void restore(StoredSession session) {
    throw DeviceAbility.SESSIONS.unsupportedOn(device);
  }

  @Override
  public void clearSession() {
    throw DeviceAbility.SESSIONS.unsupportedOn(device);
  }
}

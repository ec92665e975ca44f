package dev.cukesight.device;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Setup;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apiguardian.api.API;

/**
 * What a device that cannot reach into its app offers beside the screen: requests from this
 * machine. All else is refused.
 */
@API(status = INTERNAL)
public final class Requests implements Web {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final DeviceInfo device;
  private final UnaryOperator<String> cookies;
  private Optional<Response> last = Optional.empty();

  /** The function gives the Cookie header for an address, or an empty text. */
  public Requests(DeviceInfo device, UnaryOperator<String> cookies) {
    this.device = device;
    this.cookies = cookies;
  }

  @Override
  public Response send(String method, String url, List<Header> headers, String body) {
    try {
      HttpRequest.Builder request =
          HttpRequest.newBuilder(URI.create(url))
              .timeout(PATIENCE)
              .method(method, HttpRequest.BodyPublishers.ofString(body));
      if (!body.isEmpty()) {
        request.setHeader("Content-Type", Web.typeOf(body));
      }
      Optional.of(cookies.apply(url))
          .filter(cookie -> !cookie.isEmpty())
          .ifPresent(cookie -> request.setHeader("Cookie", cookie));
      headers.forEach(header -> request.setHeader(header.name(), header.value()));
      HttpResponse<String> answer =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .followRedirects(HttpClient.Redirect.NORMAL)
              .build()
              .send(request.build(), HttpResponse.BodyHandlers.ofString());
      last = Optional.of(new Response(answer.statusCode(), answer.body()));
      return last.get();
    } catch (IOException | IllegalArgumentException | InterruptedException e) {
      throw new StepUndecided(
          "Could not send the request to " + url + ".",
          e.toString(),
          "start the server, or correct the address. The request goes from this machine, not from the phone.");
    }
  }

  /** For the start of an action. */
  public void forget() {
    last = Optional.empty();
  }

  @Override
  public Optional<Response> lastResponse() {
    return last;
  }

  @Override
  public void stub(Setup.Stub stub) {
    throw Ability.STUBS.refusalOn(device);
  }

  @Override
  public List<Setup.Stub> unusedStubs() {
    return List.of();
  }

  @Override
  public void stopClockAt(Instant time) {
    throw Ability.CLOCK.refusalOn(device);
  }

  @Override
  public List<String> consoleErrors() {
    throw Ability.CONSOLE.refusalOn(device);
  }

  @Override
  public List<String> downloads() {
    throw Ability.DOWNLOADS.refusalOn(device);
  }

  @Override
  public Session saveSession() {
    throw Ability.SESSIONS.refusalOn(device);
  }

  @Override
  public void restore(Session session) {
    throw Ability.SESSIONS.refusalOn(device);
  }

  @Override
  public void clearSession() {
    throw Ability.SESSIONS.refusalOn(device);
  }
}

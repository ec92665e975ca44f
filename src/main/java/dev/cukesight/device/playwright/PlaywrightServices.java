package dev.cukesight.device.playwright;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.RequestOptions;
import com.microsoft.playwright.options.ViewportSize;
import dev.cukesight.device.BrowserServices;
import dev.cukesight.device.TempFolder;
import dev.cukesight.device.page.NavigationDriver;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.SetupStep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The network, clock and storage of a context. */
final class PlaywrightServices implements BrowserServices {
  private static final int NETWORK_FAILURE = 0;

  private final BrowserContext context;
  private final PlaywrightTabs tabs;
  private final ContextEventListener listener;
  private final List<SetupStep.StubResponse> unused = new ArrayList<>();
  private Optional<Response> lastSent = Optional.empty();

  PlaywrightServices(BrowserContext context, PlaywrightTabs tabs, ContextEventListener listener) {
    this.context = context;
    this.tabs = tabs;
    this.listener = listener;
  }

  @Override
  public Response send(String method, String url, List<Header> headers, String body) {
    RequestOptions options = RequestOptions.create().setMethod(method);
    if (!body.isEmpty()) {
      options.setData(body.getBytes(UTF_8));
      options.setHeader("Content-Type", BrowserServices.mediaTypeOf(body));
    }
    for (Header header : headers) {
      boolean isTheType = header.name().equalsIgnoreCase("content-type");
      options.setHeader(isTheType ? "Content-Type" : header.name(), header.value());
    }
    try {
      APIResponse answer = context.request().fetch(url, options);
      lastSent = Optional.of(new Response(answer.status(), answer.text()));
      answer.dispose();
      return lastSent.orElseThrow();
    } catch (PlaywrightException e) {
      throw new StepUndecided(
          "Could not send the request to " + url + ".",
          PlaywrightErrors.summary(e),
          "start the app, or correct the address.");
    }
  }

  void clearLastResponse() {
    lastSent = Optional.empty();
  }

  @Override
  public void stub(SetupStep.StubResponse stub) {
    unused.add(stub);
    context.route(stub::covers, route -> answer(route, stub));
  }

  private void answer(Route route, SetupStep.StubResponse stub) {
    if (!stub.method().isEmpty() && !stub.method().equals(route.request().method())) {
      route.fallback();
      return;
    }
    unused.remove(stub);
    if (stub.status() == NETWORK_FAILURE) {
      route.abort();
    } else {
      route.fulfill(
          reply(BrowserServices.mediaTypeOf(stub.body()), stub.body()).setStatus(stub.status()));
    }
  }

  private static Route.FulfillOptions reply(String type, String body) {
    return new Route.FulfillOptions().setContentType(type).setBody(body);
  }

  @Override
  public List<SetupStep.StubResponse> unusedStubs() {
    return List.copyOf(unused);
  }

  @Override
  public void stopClockAt(Instant time) {
    context.clock().setFixedTime(time.toEpochMilli());
  }

  @Override
  public void resize(int width, int height) {
    tabs.resize(new ViewportSize(width, height));
  }

  @Override
  public Optional<Response> lastResponse() {
    return lastSent.or(() -> tabs.reader().response());
  }

  @Override
  public List<String> consoleErrors() {
    return listener.errors();
  }

  @Override
  public List<String> downloads() {
    return listener.downloads().stream()
        .filter(download -> download.failure() == null)
        .map(Download::suggestedFilename)
        .toList();
  }

  @Override
  public StoredSession saveSession() {
    return new StoredSession(
        context.storageState(new BrowserContext.StorageStateOptions().setIndexedDB(true)),
        String.valueOf(tabs.page().evaluate("JSON.stringify(Object.entries(sessionStorage))")),
        tabs.address());
  }

  @Override
  public void restore(StoredSession session) {
    load(session.state());
    if (!session.tabState().equals("[]")) {
      // A tab's storage can be written only from a page of its site, before the app runs there.
      Page page = tabs.page();
      Predicate<String> any = url -> true;
      page.route(any, route -> route.fulfill(reply("text/html", "")));
      page.navigate(session.address().replaceFirst("^(\\w+://[^/?#]*).*", "$1/"));
      page.evaluate(
          "items => JSON.parse(items).forEach(item => sessionStorage.setItem(...item))",
          session.tabState());
      page.unroute(any);
      page.navigate(NavigationDriver.BLANK_PAGE);
    }
  }

  @Override
  public void clearSession() {
    tabs.page().evaluate("sessionStorage.clear()");
    tabs.page().navigate(NavigationDriver.BLANK_PAGE);
    load("{\"cookies\":[],\"origins\":[]}");
  }

  /** Playwright takes a state only from a file. */
  private void load(String state) {
    try (TempFolder folder = new TempFolder("cukesight-session")) {
      context.setStorageState(Files.writeString(folder.path().resolve("state.json"), state));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

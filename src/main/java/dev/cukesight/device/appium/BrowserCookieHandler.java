package dev.cukesight.device.appium;

import java.net.CookieHandler;
import java.net.HttpCookie;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes the browser's cookies those of the requests that steps send. */
final class BrowserCookieHandler extends CookieHandler {
  private final BrowserDialect browser;

  BrowserCookieHandler(BrowserDialect browser) {
    this.browser = browser;
  }

  @Override
  public Map<String, List<String>> get(URI address, Map<String, List<String>> headers) {
    return Map.of("Cookie", browser.cookiesFor(address));
  }

  @Override
  public void put(URI address, Map<String, List<String>> headers) {
    headers.entrySet().stream()
        .filter(header -> "Set-Cookie".equalsIgnoreCase(header.getKey()))
        .flatMap(header -> header.getValue().stream())
        .flatMap(BrowserCookieHandler::parse)
        .filter(
            cookie ->
                cookie.getDomain() == null
                    || ("." + address.getHost())
                        .endsWith("." + StringUtils.stripStart(cookie.getDomain(), ".")))
        .forEach(cookie -> browser.setCookie(address, cookie));
  }

  /** A browser passes over one that is ill-formed, too. */
  private static Stream<HttpCookie> parse(String header) {
    try {
      return HttpCookie.parse(header).stream();
    } catch (IllegalArgumentException e) {
      return Stream.empty();
    }
  }
}

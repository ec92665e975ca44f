package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.Route;
import org.apache.commons.lang3.StringUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * The proxy of HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Java does not read by itself. Where the
 * environment names none, Java's own proxy properties hold. Loopback is never proxied.
 */
@API(status = INTERNAL)
public final class EnvironmentProxy extends ProxySelector {
  private static final String AUTHORIZATION = "Proxy-Authorization";
  private static final String IP_V4 = "\\d{1,3}(?:\\.\\d{1,3}){3}";
  private static final Pattern NETWORK = Pattern.compile("(" + IP_V4 + ")/([12]?\\d|3[0-2])");
  private static final Pattern WITH_A_PORT = Pattern.compile("([^:]+|\\[.+]):(\\d+)");
  private static final List<String> LOOPBACK =
      List.of("localhost", "127.0.0.0/8", "::1", "0.0.0.0");

  private final Map<String, String> environment;

  public EnvironmentProxy(Map<String, String> environment) {
    this.environment = environment;
  }

  public OkHttpClient.Builder newClient() {
    return new OkHttpClient.Builder().proxySelector(this).proxyAuthenticator(this::signIn);
  }

  /** The variable that names the proxy for an address. Empty when none applies. */
  public Optional<String> variableFor(HttpUrl target) {
    return Optional.of(target.isHttps() ? "HTTPS_PROXY" : "HTTP_PROXY")
        .filter(variable -> !valueOf(variable).isEmpty() && !isExempt(target));
  }

  /**
   * What is wrong with the proxy for an address. Its value may hold a password, and is left out.
   */
  public Optional<String> faultFor(HttpUrl target) {
    return variableFor(target)
        .filter(variable -> proxyFor(target).isEmpty())
        .map(variable -> variable + " is not the address of an HTTP proxy");
  }

  public static boolean isLoopback(HttpUrl target) {
    return LOOPBACK.stream().anyMatch(entry -> covers(entry, target));
  }

  @Override
  public List<Proxy> select(URI address) {
    HttpUrl target = HttpUrl.get(address.toString());
    if (isExempt(target)) {
      return List.of(Proxy.NO_PROXY);
    }
    return proxyFor(target)
        .map(proxy -> InetSocketAddress.createUnresolved(proxy.host(), proxy.port()))
        .map(socket -> List.of(new Proxy(Proxy.Type.HTTP, socket)))
        .or(() -> Optional.ofNullable(getDefault()).map(java -> java.select(address)))
        .orElse(List.of(Proxy.NO_PROXY));
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException error) {
    // There is no other proxy to prefer, and the caller reports the error.
  }

  private @Nullable Request signIn(@Nullable Route route, Response refusal) {
    Request request = refusal.request();
    return proxyFor(request.url())
        .filter(proxy -> !proxy.username().isEmpty() && request.header(AUTHORIZATION) == null)
        .map(proxy -> Credentials.basic(proxy.username(), proxy.password()))
        .map(login -> request.newBuilder().header(AUTHORIZATION, login).build())
        .orElse(null);
  }

  private Optional<HttpUrl> proxyFor(HttpUrl target) {
    return variableFor(target)
        .map(this::valueOf)
        .map(address -> HttpUrl.parse(address.contains("://") ? address : "http://" + address));
  }

  private boolean isExempt(HttpUrl target) {
    return isLoopback(target)
        || Stream.of(StringUtils.split(valueOf("NO_PROXY").toLowerCase(Locale.ROOT), ", "))
            .anyMatch(entry -> covers(entry, target));
  }

  /** An entry is "*", an IPv4 network, or a host or domain with or without a port. */
  private static boolean covers(String entry, HttpUrl target) {
    String host = target.host();
    Matcher network = NETWORK.matcher(entry);
    if (network.matches()) {
      int hostBits = Integer.SIZE - Integer.parseInt(network.group(2));
      return host.matches(IP_V4)
          && bitsOf(host) >> hostBits == bitsOf(network.group(1)) >> hostBits;
    }
    Matcher withAPort = WITH_A_PORT.matcher(entry);
    if (withAPort.matches()) {
      return withAPort.group(2).equals(String.valueOf(target.port()))
          && covers(withAPort.group(1), target);
    }
    String name = StringUtils.strip(entry, "*.[]");
    return entry.equals("*") || host.equals(name) || host.endsWith("." + name);
  }

  private static long bitsOf(String ipV4) {
    return Stream.of(StringUtils.split(ipV4, '.'))
        .mapToLong(Long::parseLong)
        .reduce(0, (high, low) -> high << Byte.SIZE | low);
  }

  private String valueOf(String variable) {
    String lowerCase = environment.getOrDefault(variable.toLowerCase(Locale.ROOT), "");
    return (lowerCase.isBlank() ? environment.getOrDefault(variable, "") : lowerCase).strip();
  }
}

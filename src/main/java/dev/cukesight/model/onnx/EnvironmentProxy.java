package dev.cukesight.model.onnx;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.apache.commons.lang3.StringUtils;

/** The proxy of HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Java does not read by itself. */
final class EnvironmentProxy {
  private static final String AUTHORIZATION = "Proxy-Authorization";

  private EnvironmentProxy() {}

  /** Where the environment names none, Java's own proxy properties hold. */
  static void apply(OkHttpClient.Builder client, HttpUrl target, Map<String, String> environment) {
    String variable = target.isHttps() ? "HTTPS_PROXY" : "HTTP_PROXY";
    String address = valueOf(variable, environment);
    if (address.isEmpty() || isExempt(target.host(), valueOf("NO_PROXY", environment))) {
      return;
    }
    HttpUrl proxy = HttpUrl.parse(address.contains("://") ? address : "http://" + address);
    if (proxy == null) {
      throw new EmbeddingsUnavailableException(variable + " is not the address of an HTTP proxy");
    }
    client.proxy(
        new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host(), proxy.port())));
    if (!proxy.username().isEmpty()) {
      String login = Credentials.basic(proxy.username(), proxy.password());
      client.proxyAuthenticator(
          (route, refusal) ->
              refusal.request().header(AUTHORIZATION) == null
                  ? refusal.request().newBuilder().header(AUTHORIZATION, login).build()
                  : null);
    }
  }

  private static boolean isExempt(String host, String exempt) {
    return Stream.of(StringUtils.split(exempt.toLowerCase(Locale.ROOT), ", "))
        .map(name -> StringUtils.stripStart(name, "*."))
        .anyMatch(name -> name.isEmpty() || host.equals(name) || host.endsWith("." + name));
  }

  private static String valueOf(String variable, Map<String, String> environment) {
    return environment
        .getOrDefault(variable.toLowerCase(Locale.ROOT), environment.getOrDefault(variable, ""))
        .strip();
  }
}

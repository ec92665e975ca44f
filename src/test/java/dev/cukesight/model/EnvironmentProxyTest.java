package dev.cukesight.model;

import static dev.cukesight.model.ModelFixtures.replyOrMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.settings.Settings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import okhttp3.Credentials;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The host model.invalid is never looked up: only the proxy, on loopback, is connected to. */
class EnvironmentProxyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://api.corp.test/v1      | ''                   | true
          http://api.corp.test/v1       | ''                   | false
          https://api.corp.test/v1      | other.test, CORP.test | false
          https://api.corp.test/v1      | *.corp.test          | false
          https://api.corp.test/v1      | .corp.test           | false
          https://api.notcorp.test/v1   | corp.test            | true
          https://api.corp.test/v1      | *                    | false
          https://api.corp.test:8443/v1 | corp.test:8443       | false
          https://api.corp.test/v1      | corp.test:8443       | true
          https://192.0.2.7/v1          | 192.0.2.0/25         | false
          https://192.0.2.200/v1        | 192.0.2.0/25         | true
          https://[2001:db8::1]/v1      | 2001:db8::1          | false
          https://localhost:8443/v1     | ''                   | false
          https://127.0.0.2/v1          | ''                   | false
          https://[::1]:8443/v1         | ''                   | false
          https://127.corp.test/v1      | ''                   | true
          """)
  void choosesTheProxyUnlessTheHostIsExempt(String url, String exempt, boolean proxied) {
    EnvironmentProxy proxy =
        new EnvironmentProxy(Map.of("HTTPS_PROXY", "127.0.0.1:3128", "no_proxy", exempt));

    assertThat(proxy.select(URI.create(url)))
        .map(Proxy::type)
        .containsExactly(proxied ? Proxy.Type.HTTP : Proxy.Type.DIRECT);
  }

  @Test
  void aModelIsAskedThroughTheProxyWithItsLogin() {
    try (Endpoint proxy =
        new Endpoint(
            request ->
                Credentials.basic("ann", "p@ss").equals(request.header("Proxy-Authorization"))
                    ? Endpoint.completion("Hi from " + request.header("Host"), "stop")
                    : Endpoint.error(407, "Who?"))) {
      String url = "http://model.invalid/v1";

      assertThat(ask(url, "http_proxy", proxy.url().replace("//", "//ann:p%40ss@")))
          .isEqualTo("Hi from model.invalid");
      assertThat(ask(url, "http_proxy", proxy.url())).contains("the proxy's user and password");
    }
  }

  @Test
  void anHttpsModelGetsATunnelAndTheProxySeesNoKey() throws IOException {
    try (ServerSocket proxy = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      proxy.setSoTimeout(60_000);
      CompletableFuture<String> message =
          CompletableFuture.supplyAsync(
              () ->
                  ask(
                      "https://model.invalid/v1",
                      "HTTPS_PROXY",
                      "127.0.0.1:" + proxy.getLocalPort()));
      try (Socket socket = proxy.accept()) {
        List<String> head =
            new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .toList();
        socket
            .getOutputStream()
            .write("HTTP/1.1 407 Who?\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));

        assertThat(head).startsWith("CONNECT model.invalid:443 HTTP/1.1");
        assertThat(head).noneMatch(line -> line.contains("sk-usual-key"));
        assertThat(message.join()).contains("HTTPS_PROXY", "the proxy's user and password");
      }
    }
  }

  @Test
  void aModelOnThisMachineIsAskedDirectly() {
    try (Endpoint endpoint = Endpoint.saying("Hi")) {
      assertThat(ask(endpoint.url(), "HTTP_PROXY", Site.deadUrl())).isEqualTo("Hi");
      assertThat(ask(endpoint.url(), "HTTP_PROXY", "no address")).isEqualTo("Hi");
    }
  }

  @Test
  void aDeadOrMistypedProxyIsNamedWithoutItsPassword() {
    String url = "https://model.invalid/v1";

    assertThat(ask(url, "HTTPS_PROXY", Site.deadUrl().replace("//", "//ann:hunter2@")))
        .contains("after 3 attempts, could not connect through the proxy in HTTPS_PROXY")
        .doesNotContain("hunter2");
    assertThat(ask(url, "HTTPS_PROXY", "socks5://ann:hunter2@127.0.0.1"))
        .contains("HTTPS_PROXY is not the address of an HTTP proxy")
        .doesNotContain("hunter2");
  }

  private static String ask(String url, String variable, String proxy) {
    Settings settings = ModelFixtures.settings(url);
    try (ModelPool pool =
        ModelFixtures.pool(settings, Map.of(variable, proxy, "OPENAI_API_KEY", "sk-usual-key"))) {
      return replyOrMessage(pool.unmetered(settings.model().orElseThrow()));
    }
  }
}

package dev.cukesight.manual;

import dev.cukesight.demo.DemoShop;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Site;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Objects;

/** The app of the manual's examples: the demo shop, with an API and a page that calls one. */
final class ExampleApp implements AutoCloseable {
  static final String TOKEN = "example-token-4711";
  private static final String OFFERS =
      """
      <!doctype html><meta charset=utf-8><body style='font:16px sans-serif'>
      <p id=today></p><p id=prices></p><button id=pay>Pay</button><p id=paid></p>
      <script>
        today.textContent = new Date().toLocaleString();
        fetch('/api/prices/today').then(reply => prices.textContent = reply.ok ? 'Tea $3' : 'Prices are not available');
        pay.onclick = () => fetch('/api/pay', {method: 'POST'}).then(() => 'Paid', () => 'You are offline').then(text => paid.textContent = text);
      </script>
      """;

  private final DemoShop shop = new DemoShop(List.of());
  private final Site site = new Site();

  ExampleApp() {
    HttpClient client = HttpClient.newHttpClient();
    site.serve(
        "/",
        request -> {
          HttpResponse<String> reply =
              client.send(
                  HttpRequest.newBuilder(URI.create(shop.url() + request.getRequestURI())).build(),
                  HttpResponse.BodyHandlers.ofString());
          return new Site.Reply(
              reply.statusCode(),
              reply.headers().firstValue("Content-Type").orElse("text/plain"),
              reply.body());
        });
    site.serve("/offers", request -> new Site.Reply(200, "text/html", OFFERS));
    site.serve("/api/prices/", request -> Endpoint.json(200, "{}"));
    site.serve(
        "/api/orders",
        request -> {
          if (!Objects.equals(
              request.getRequestHeaders().getFirst("Authorization"), "Bearer " + TOKEN)) {
            return Endpoint.error(401, "Who is this?");
          }
          String item = Endpoint.JSON.readTree(request.getRequestBody()).path("item").asText();
          site.serve("/api/orders/7", any -> new Site.Reply(200, "text/html", "<p>" + item));
          return Endpoint.json(201, "{'order': {'id': 7}}");
        });
  }

  String url() {
    return site.url();
  }

  @Override
  public void close() {
    site.close();
    shop.close();
  }
}

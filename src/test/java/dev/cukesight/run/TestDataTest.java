package dev.cukesight.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.SelfSignedSite;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestDataTest {
  @Test
  void remembersFromTheScreenAndMakesUniqueValues() {
    String slip = "I do not see \"${ordre}\"";
    Rig.Result result =
        new Rig()
            .on(
                "<p>Order number: A-17\" and \"x</p><input placeholder=Find>",
                "I remember the order number as \"order\"",
                "I type \"${order} ${unique}\" into \"Find\"",
                "the field has the value \"A-17\\\" and \\\"x ${unique}\"",
                "the field does not contain \"${unique:other}\"",
                slip);
    result.endedAt(slip, Outcome.UNDECIDED, "Nothing has been remembered as ${ordre}");
  }

  @Test
  void aNameCannotBeUsedBeforeItIsRemembered() {
    String early = "I do not see \"${code}\"";
    new Rig()
        .on("<p>A-17</p>", early, "I remember the text \"A-17\" as \"code\"")
        .endedAt(early, Outcome.UNDECIDED, "Nothing has been remembered as ${code}");
  }

  @Test
  void aTextOnTheScreenCannotHaveASecretTyped() {
    String step = "I remember the \"Code\" as \"code\"";
    new Rig()
        .withVariable("KEY", "hush")
        .on("<p>Code: ${secret:KEY}</p>", step)
        .endedAt(step, Outcome.UNDECIDED, "reference to a secret");
  }

  @Test
  void aNameThatNothingFillsIsUndecidedAndABackslashMakesItText() {
    String step = "I do not see \"${order}\"";
    new Rig().on("<p>Order 17</p>", step).endedAt(step, Outcome.UNDECIDED, "write \\${order}");
    new Rig()
        .on(
            "<p>Dear ${name}</p><p>Total $18</p>",
            "I remember the text \"18\" as \"name\"",
            "I see \"Dear \\${name}\"",
            "I see \"Total $${name}\"")
        .passed();
  }

  @Test
  void setsUpDataWithARequest() {
    List<String> received = new CopyOnWriteArrayList<>();
    try (Site app = new Site()) {
      app.serve(
          "/orders",
          request -> {
            received.add(
                request.getRequestMethod()
                    + " "
                    + request.getRequestHeaders().getFirst("Authorization")
                    + " "
                    + request.getRequestHeaders().getFirst("Content-Type")
                    + " "
                    + new String(request.getRequestBody().readAllBytes(), UTF_8));
            return new Site.Reply(201, "application/json", "{\"order\":{\"ids\":[17]}}");
          });
      app.serve("/17", request -> new Site.Reply(200, "text/html", "Order seventeen"));
      String refused = "I send a DELETE request to \"/gone\"";
      Rig.Result result =
          new Rig()
              .with("base-url", app.url())
              .withVariable("TOKEN", "hush")
              .run(
                  "I set the header \"Authorization\" to \"${secret:TOKEN}\"",
                  "I send a POST request to \"/orders\" with:\nitem|Tea \"green\"",
                  "the response status is 201",
                  "I remember \"order.ids.0\" from the response as \"id\"",
                  "I open \"/${id}\"",
                  "I see \"Order seventeen\"",
                  "I send a GET request to \"/none\"",
                  "the response status is 404",
                  refused);
      assertThat(result.endedAt(refused, Outcome.FAILED, "HTTP 404").notes())
          .doesNotContain("hush");
    }
    assertThat(received)
        .containsExactly("POST hush application/json {\"item\":\"Tea \\\"green\\\"\"}");
  }

  @Test
  void stubsAResponseAndNotesOneThatWasNeverUsed() {
    Rig.Result result =
        new Rig()
            .on(
                Pages.LOG
                    + "<button onclick='fetch(`/api/price?id=1`).then(async r => say(`${r.status}"
                    + " ${(await r.json()).price}`), () => say(`Offline`))'>Ask</button>",
                "requests to \"/api/price\" return status 503 with:\n\"\"\"{\"price\": 9}",
                "a POST request to \"/api/*\" returns 200",
                "I click Ask",
                "I see \"503 9\"",
                "\"/api/price\" is unreachable",
                "I click Ask",
                "I see \"Offline\"");
    assertThat(result.passed().notes()).contains("never sent a request to \"/api/*\"");
  }

  @Test
  void fixesTheClockTheLocaleAndTheTimeZone() {
    String page =
        Rig.SITE.page(
            "<script>document.write(new Date().toLocaleString() + ' / ' + new"
                + " Date().toISOString())</script>");
    new Rig()
        .with("locale", "fr-FR")
        .run(
            "Given I set the clock to \"2030-03-31 09:30\"",
            "Given the locale is \"de-DE\"",
            "Given the time zone is \"Asia/Tokyo\"",
            "I open \"" + page + "\"",
            "I see \"31.3.2030, 09:30:00 / 2030-03-31T00:30:00.000Z\"",
            "Given the locale is \"zh-CN\"")
        .endedAt("Given the locale is \"zh-CN\"", Outcome.UNDECIDED, "names first");
  }

  @Test
  void goesThroughAProxy() {
    try (Site proxy = new Site()) {
      proxy.serve(
          "/", request -> new Site.Reply(200, "text/html", "Proxied " + request.getRequestURI()));
      String app = Site.deadUrl();
      new Rig()
          .with("proxy", proxy.url())
          .run("I open \"" + app + "/cart\"", "I see \"Proxied " + app + "/cart\"")
          .passed();
    }
  }

  @Test
  void acceptsASelfSignedCertificateOnlyWhenTold(@TempDir Path folder) throws Exception {
    try (SelfSignedSite site = SelfSignedSite.start(folder)) {
      String open = "I open \"" + site.url() + "\"";
      new Rig().run(open).endedAt(open, Outcome.UNDECIDED, "ignore-certificate-errors");
      new Rig()
          .with("ignore-certificate-errors", "true")
          .run(open, "the response status is 404")
          .passed();
    }
  }
}

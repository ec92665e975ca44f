package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;

import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that users of similar tools report. */
@Tag("slow")
class BrowserPitfallsTest {
  @ParameterizedTest
  @CsvSource({"300, 1", "3000, 1", "300, 2", "3000, 2"})
  void everyClickLandsHoweverTallScrolledOrScaledThePageIs(int height, int scale) {
    String page =
        "<body style='zoom:%d'><p id=log style='position:fixed;right:0;top:0'>Hit</p>"
                .formatted(scale)
            + Stream.of("Top", "Middle", "Bottom")
                .map(
                    name ->
                        "<div style='height:%dpx'><button onclick='log.append(` %s!`)'>%2$s</button></div>"
                            .formatted(height / 3, name))
                .collect(joining());
    new Rig()
        .on(
            page,
            "I click \"Bottom\"",
            "I click \"Top\"",
            "I click \"Middle\"",
            "I see \"Hit Bottom! Top! Middle!\"")
        .passed();
  }

  @Test
  void everyClickLandsAtTwoPixelsAPoint() {
    // A phone shows a page that is made for half its width at twice the size.
    String page =
        Rig.SITE.serve(
            "/doubled",
            request ->
                new Site.Reply(
                    200,
                    "text/html",
                    "<meta name=viewport content='width=195, initial-scale=2'><div style='height:3000px'></div><button onclick='textContent = `Hit`'>Bottom</button>"));
    new Rig()
        .tagged("@mobile")
        .run("I open \"" + page + "\"", "I tap \"Bottom\"", "I see \"Hit\"")
        .passed();
  }

  @Test
  void clicksInAShadowRootInAFrameAndInAFrameOfAnotherOriginThatLoadsLate() {
    try (Site other = new Site()) {
      String late =
          other.serve(
              "/late",
              request -> {
                Thread.sleep(3000);
                return new Site.Reply(
                    200, "text/html", "<button onclick='textContent = `Paid`'>Pay</button>");
              });
      String inner =
          Rig.SITE.page(
              "<div id=h></div><script>h.attachShadow({mode:'open'}).innerHTML = '<button onclick=\"textContent = `Kept`\">Keep</button>'</script>");
      new Rig()
          .with("timeout", "15s")
          .on(
              "<iframe src='%s'></iframe><iframe src='%s'></iframe>".formatted(inner, late),
              "I click \"Pay\"",
              "I click \"Keep\"",
              "I see \"Paid\" and \"Kept\"")
          .passed();
    }
  }

  @Test
  void aFieldThatFiltersOnKeyEventsGetsRealKeystrokes() {
    new Rig()
        .on(
            "<input placeholder=Code onkeydown='if (event.key.length == 1) { value += event.key.toUpperCase(); return false }'>",
            "I type \"ab1\" into \"Code\"",
            "the field has the value \"AB1\"")
        .passed();
  }

  @Test
  void aClickLandsOnceThoughLeavingAFieldMovesTheButton() {
    new Rig()
        .on(
            "<input placeholder=Name onblur='e.hidden = false'><p id=e hidden style='height:80px'>Too short</p><div><button onclick='n.append(`1`)'>Submit</button></div><p id=n>Sent </p>",
            "I type \"M\" into \"Name\"",
            "I click \"Submit\"",
            "I see \"Sent 1\"")
        .passed();
  }

  @Test
  void theExactLabelWinsAndANegationIsNeverAMatch() {
    String buttons =
        "<button onclick='say(`Wrong`)'>Buy milk powder</button><button onclick='say(`Wrong`)'>不同意</button>";
    new Rig()
        .on(
            Pages.LOG
                + buttons
                + "<button onclick='say(`Milk`)'>Buy milk</button><button onclick='say(`Agreed`)'>同 意</button>",
            "I click Buy milk",
            "I do not see \"Wrong\"",
            "点击同意",
            "I see \"Agreed\"")
        .passed();
    new Rig().on(Pages.LOG + buttons, "点击“同意”").endedAt("点击“同意”", FAILED);
    new Rig().on("<label><input type=checkbox> 不同意</label>", "勾选同意").endedAt("勾选同意", UNDECIDED);
    new Rig().on(Pages.LOG + buttons, "I click Buy milk").endedAt("I click Buy milk", UNDECIDED);
  }

  @Test
  void followsANewTabAndComesBack() {
    String help =
        Rig.SITE.page("<h1>Help centre</h1><button onclick='window.close()'>Done</button>");
    new Rig()
        .with("timeout", "3s")
        .on(
            "<h1>Shop</h1><a target=_blank href='" + help + "'>Help</a>",
            "I click Help",
            "a new tab opens",
            "I see \"Help centre\"",
            "I do not see \"Shop\"",
            "I switch to the original tab",
            "I see \"Shop\"",
            "I switch to the new tab",
            "I click Done",
            "I see \"Shop\"",
            "I close the new tab")
        .endedAt("I close the new tab", FAILED, "only one tab");
  }

  @Test
  void checksADownloadByItsName() {
    String other = "\"other.csv\" is downloaded";
    new Rig()
        .with("timeout", "2s")
        .on(
            "<a download=report.csv href='data:text/csv,a'>Export</a>",
            "I download \"Export\"",
            "\"report.csv\" is downloaded",
            other)
        .endedAt(other, FAILED, "report.csv");
  }

  @Test
  void answersANativePromptAndConfirmation() {
    new Rig()
        .on(
            Pages.LOG
                + "<button onclick='say(`Hi ${prompt(`Name?`)}`)'>Greet</button><button onclick='say(confirm(`Sure?`))'>Go</button>",
            "I click Greet",
            "I answer \"Mei\" to the prompt",
            "I see \"Hi Mei\"",
            "I click Go and accept the confirm dialog",
            "I see \"true\"")
        .passed();
  }
}

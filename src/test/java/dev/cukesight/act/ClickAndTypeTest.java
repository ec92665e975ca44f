package dev.cukesight.act;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static dev.cukesight.support.Pages.LOG;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClickAndTypeTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<button onclick='say(1)'>Buy milk powder</button><button onclick='say(`Hit`)'>Buy milk</button>",
        "<button aria-label='Buy milk' onclick='say(1)'>×</button><button onclick='say(`Hit`)'>BUY <b>MILK</b></button>",
        "<h2>Buy milk</h2><input type=button value='Buy milk' onclick='say(`Hit`)'>",
        "<button hidden>Buy milk</button><div style='cursor:pointer' onclick='say(`Hit`)'><p>Buy milk</p><p>$2</p></div>",
        "<div style='height:3000px'></div><a href='#' onclick='say(`Hit`)'><img alt='Buy milk' width=20 height=20></a>",
        "<div id=host></div><script>host.attachShadow({mode:'open'}).innerHTML = '<button onclick=say(`Hit`)>Buy milk</button>'</script>",
        "<iframe srcdoc='<button onclick=parent.log.textContent=`Hit`>Buy milk</button>'></iframe>",
        "<button>Buy milk</button><dialog id=d><button onclick='say(`Hit`); d.close()'>Buy milk</button></dialog><script>d.showModal()</script>",
        "<label><input type=checkbox style='opacity:0' onchange='say(`Hit`)'> Buy milk</label>"
      })
  void clicksWhatAPersonWould(String page) {
    new Rig().on(LOG + page, "I click \"Buy milk\"", "I see \"Hit\"").passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<section><h2>%s</h2>%s</section>",
        "<h2>%s</h2><p>Some words</p>%s",
        "<div style='border:1px solid'><div><div class=name>%s</div><small>A subtitle</small></div><div>%s</div></div>",
        "<fieldset><legend>%s</legend>%s</fieldset>"
      })
  void clicksInTheNamedSection(String section) {
    String page =
        Stream.of("Tea", "Coffee", "Milk")
            .map(
                name ->
                    section.formatted(
                        name, "<button onclick='say(`Got " + name + "`)'>Add</button>"))
            .collect(joining());
    new Rig()
        .on(LOG + page, "I click \"Add\" in the \"Coffee\" section", "I see \"Got Coffee\"")
        .passed();
  }

  @Test
  void neverTakesTheControlOfTheNextSection() {
    String step = "I click \"Add\" in the \"Tea\" section";
    new Rig()
        .on("<h2>Tea</h2><p>Sold out</p><h2>Coffee</h2><button>Add</button>", step)
        .endedAt(step, UNDECIDED, "only \"Tea\", \"Sold out\"");
    new Rig()
        .on(
            "<section><h2>Tea</h2><p>Sold out</p></section><section><h2>Coffee</h2><button>Add</button></section>",
            step)
        .endedAt(step, FAILED);
  }

  @Test
  void reportsATieWithItsCandidates() {
    new Rig()
        .on("<h2>Tea</h2><button>Add</button><h2>Milk</h2><button>Add</button>", "I click \"Add\"")
        .endedAt(
            "I click \"Add\"",
            UNDECIDED,
            "Undecided:",
            "1. I click \"Add\" in the \"Tea\" section",
            "2. I click ");
  }

  @Test
  void neverHealsALabelIntoAnother() {
    Rig.Result result =
        new Rig()
            .on("<button>Cards</button>", "I click \"Chips\"")
            .endedAt("I click \"Chips\"", FAILED, "\"Cards\"");
    assertThat(result.shotsOfStep(1)).hasSize(1);
  }

  @Test
  void waitsForAControlToBeEnabled() {
    String page = LOG + "<button id=b disabled onclick='say(`Paid`)'>Pay</button>";
    new Rig().on(page, "I click \"Pay\"").endedAt("I click \"Pay\"", FAILED, "not enabled");
    new Rig()
        .with("timeout", "10s")
        .on(
            page + "<script>setTimeout(() => b.disabled = false, 800)</script>",
            "I click \"Pay\"",
            "I see \"Paid\"")
        .passed();
  }

  @Test
  void aClickOnPlainTextThatDoesNothingIsNotGreen() {
    new Rig()
        .on("<h1>Sign in</h1>", "I click \"Sign in\"")
        .endedAt("I click \"Sign in\"", UNDECIDED, "plain text");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<label>Name: * <input %s></label>",
        "<input placeholder=Name %s>",
        "<div>Name</div><input value=old %s>",
        "<textarea aria-label=Name %s></textarea>"
      })
  void typesWithRealKeystrokes(String field) {
    new Rig()
        .on(
            LOG + field.formatted("onkeyup='say(`Hello ${this.value}!`)'"),
            "I type \"Mei\" into \"Name\"",
            "I see \"Hello Mei!\"")
        .passed();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "onkeydown='return false'",
        "readonly value=old",
        "onkeydown='return false' value=old"
      })
  void typingThatDoesNotTakeFails(String attribute) {
    String step = "I type \"Mei\" into \"Name\"";
    new Rig().on("<label>Name <input " + attribute + "></label>", step).endedAt(step, FAILED);
  }

  @Test
  void aFieldThatHandsTheFocusOnMayBeAWidgetThatIsNotKnown() {
    String step = "I type \"Mei\" into \"Name\"";
    new Rig()
        .on("<label>Name <input onfocus='other.focus()'></label><input id=other>", step)
        .endedAt(step, UNDECIDED, "did not take the focus");
  }

  @Test
  void aFieldMayFilterWhatIsTypedButNotGarbleIt() {
    String step = "I type \"2a5b0\" into \"Amount\"";
    assertThat(
            new Rig()
                .on(
                    "<input placeholder=Amount onkeypress='return /[0-9]/.test(event.key)'>",
                    step,
                    "the \"Amount\" field has the value \"250\"")
                .passed()
                .notes())
        .contains("changed what was typed to \"250\"");
    new Rig()
        .on("<input placeholder=Amount oninput='value = value.slice(-1)'>", step)
        .endedAt(step, UNDECIDED, "holds \"0\"");
  }

  @Test
  void followsALinkToASlowPage() {
    String slow =
        Rig.SITE.serve(
            "/slow-page",
            request -> {
              Thread.sleep(1200);
              return new Site.Reply(200, "text/html", "<p>Access denied</p>");
            });
    String check = "I do not see \"Access denied\"";
    new Rig()
        .with("timeout", "3s")
        .on("<a href='" + slow + "'>Next</a>", "I click \"Next\"", check)
        .endedAt(check, FAILED);
  }

  @Test
  void aServerErrorIsNotAnOpenedPage() {
    String step =
        "I open \""
            + Rig.SITE.serve("/down", request -> new Site.Reply(503, "text/html", "Down"))
            + "\"";
    new Rig().run(step).endedAt(step, FAILED, "HTTP 503");
  }

  @Test
  void aPathNeedsABaseUrl() {
    new Rig().run("I open \"/\"").endedAt("I open \"/\"", UNDECIDED, "set cukesight.base-url");
  }

  @Test
  void aNamedLandmarkWithNoHeightOfItsOwnIsAPlace() {
    String page =
        "<nav aria-label='Main menu'><ul style='float:left'><li><a href=# onclick='o.append(`Opened`)'>Posts</a></ul></nav><p><a href=#>Posts</a><p id=o>";
    new Rig().on(page, "I click \"Posts\" in the \"Main menu\"", "I see \"Opened\"").passed();
  }
}

package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * When the model is asked, what it is shown, and what confirms its gestures. The endpoint is
 * scripted.
 */
@Tag("slow")
class ModelTakeoverTest {
  private static final String BUTTONS =
      Pages.GROWING_LOG
          + "<button style='background:red' onclick='say(`Stopped`)'>A</button><button style='background:lime' onclick='say(`Started`)'>B</button>";
  private static final String RED = "I click the red button";
  private static final String ROWS =
      Pages.GROWING_LOG + "<table>" + row("Ann") + row("Bob") + "</table>";

  private static String row(String name) {
    return "<tr><td>%1$s<td><button onclick='say(`Deleted %1$s`)'>Delete</button><td><button aria-label='Explore the pages of %1$s' onclick='say(`Exploring %1$s`)'><svg width=16 height=16></svg></button>"
        .formatted(name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I click \"C\"",
        "I type \"x\" into \"C\"",
        "I click \"A\" in the \"Carol\" row",
        "I click \"Off\""
      })
  void whatProvesTheAppWrongIsNeverPutToTheModel(String step) {
    try (Endpoint model = Gestures.making("click | button \"A\"")) {
      new Rig()
          .withModel(model.url())
          .on(BUTTONS + "<button disabled>Off</button>", step, "I see \"Stopped\"")
          .endedAt(step, FAILED);
      assertThat(model.requests).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I click Cancel",
        "I click the red \"Delete\" button",
        "I click \"+\"",
        "I click \"#save\"",
        "I click Off",
        "I open the profile menu"
      })
  void aGuessNeverBlamesTheApp(String step) {
    new Rig()
        .on(
            BUTTONS
                + "<button disabled>Off</button><a href=/me><img class=avatar width=20 height=20></a>",
            step,
            "I see \"Stopped\"")
        .endedAt(step, UNDECIDED, "name a model");
  }

  @Test
  void theModelSeesRowsIconsPlainTextAndWhatIsOutOfView() {
    String page =
        ROWS
            + "<p>Plain words</p><div style='height:60px;overflow:auto'><p style='height:300px'>Top</p><a href=/far>Inside</a></div><p style='height:2000px'></p><label>Town <input value=Leeds></label>";
    try (Endpoint model = new Endpoint(request -> Gestures.answer("unsure"))) {
      new Rig()
          .withModel(model.url())
          .on(page, "I do the rest", "I see \"Done\"")
          .endedAt("I do the rest", UNDECIDED, "the model is unsure");
      assertThat(model.requests.get(0).text())
          .contains(
              "The step: \"I do the rest\"",
              "row \"Bob Delete\"",
              "button \"Explore the pages of Bob\"",
              "button \"Delete\" near \"Bob\"",
              "text \"Plain words\"",
              "link \"Inside\"",
              "field \"Town\" value \"Leeds\" (out of view)")
          .doesNotContain("Done");
    }
  }

  @Test
  void wordsThatAreThereButNotMadeOutGoToTheModelWhichIsHeldToTheRow() {
    String step = "I click \"Explore\" in the \"Bob\" row";
    try (Endpoint model = Gestures.making("click | button \"Explore the pages of Bob\"")) {
      assertThat(new Rig().withModel(model.url()).on(ROWS, step).passed().notes())
          .contains("Worked out by the model");
    }
    try (Endpoint model = Gestures.making("click | button \"Explore the pages of Ann\"")) {
      new Rig()
          .withModel(model.url())
          .on(ROWS, step, "I see \"Exploring\"")
          .endedAt(step, UNDECIDED, "what the model chose is not");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Store", "Save and close"})
  void aQuotedLabelIsNeverSwappedForAnother(String label) {
    try (Endpoint model = Gestures.making("click | button")) {
      new Rig()
          .withModel(model.url())
          .on(
              Pages.GROWING_LOG
                  + "<p>Save your work often</p><button onclick='say(`Kept`)'>"
                  + label
                  + "</button>",
              "I click \"Save\"",
              "I see \"Kept\"")
          .endedAt("I click \"Save\"", UNDECIDED, "what the model chose is not");
    }
  }

  @Test
  void aBareDeleteInATableIsNeverGuessedAndEachSentenceOfferedPicksItsRow() {
    try (Endpoint model = Gestures.making("click | button \"Delete\"")) {
      Rig.Result tie =
          new Rig()
              .withModel(model.url())
              .on(ROWS, "I click \"Delete\"", "I see \"Deleted\"")
              .endedAt("I click \"Delete\"", UNDECIDED, "2 things fit");
      assertThat(model.requests).isEmpty();
      assertThat(tie.shotsOfStep(1))
          .extracting(Attachment.Image::title)
          .contains("The things that fit");
      List<String> offered =
          Pattern.compile("\\d\\. (I .*)")
              .matcher(tie.message())
              .results()
              .map(line -> line.group(1))
              .toList();
      new Rig()
          .on(
              ROWS,
              offered.get(0),
              "I see \"Deleted Ann\"",
              offered.get(1),
              "I see \"Deleted Bob\"")
          .passed();
    }
  }

  @Test
  void aTieThatAnEarlierStepTellsApartGoesToTheModel() {
    try (Endpoint model = Gestures.making("click | button \"Delete\" #2 | | deletes")) {
      new Rig()
          .withModel(model.url())
          .on(ROWS, "I see \"Bob\"", "I click \"Delete\"", "I see \"Deleted Bob\"")
          .passed();
    }
  }

  @Test
  void aModelsWordAloneNeverPassesAnAction() {
    try (Endpoint model = new Endpoint(request -> Gestures.answer("done"))) {
      Rig rig = new Rig().withModel(model.url());
      rig.on(BUTTONS, RED).endedAt(RED, UNDECIDED, "no later check could");
      rig.on(BUTTONS, RED, "I see \"A\"", "I do not see \"Error\"")
          .endedAt(RED, UNDECIDED, "each holds already");
      assertThat(model.requests).isEmpty();
      rig.on(BUTTONS, RED, "I see \"Stopped\"").endedAt("I see \"Stopped\"", FAILED);
    }
  }

  @Test
  void aClaimThatHeldBeforeConfirmsNothing() {
    try (Endpoint model =
        new Endpoint(
            request ->
                Gestures.asksForGestures(request)
                    ? Gestures.answer("done")
                    : Endpoint.verdicts(request, claim -> !Endpoint.isControl(claim)))) {
      new Rig()
          .withModel(model.url())
          .on(BUTTONS, RED, "Then the page looks friendly")
          .endedAt(RED, UNDECIDED, "each holds already");
    }
  }

  @Test
  void aModelThatFindsNoWayDoesNotBlameTheApp() {
    try (Endpoint model = new Endpoint(request -> Gestures.answer("absent"))) {
      new Rig()
          .withModel(model.url())
          .on(BUTTONS, RED, "I see \"Stopped\"")
          .endedAt(RED, UNDECIDED, "finds no way");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sure, click it!",
        "{\"answer\":\"act\",\"gestures\":[]}",
        "{\"answer\":\"act\",\"gestures\":[{\"do\":\"click\",\"element\":99,\"effect\":\"none\"}],\"completes\":true}",
        "{\"answer\":\"act\",\"gestures\":[{\"do\":\"click\",\"element\":1}],\"completes\":true}",
        "{\"answer\":\"act\",\"gestures\":[{\"do\":\"open\",\"text\":\"/x\",\"effect\":\"none\"}]}",
        "{\"answer\":\"act\",\"gestures\":[{\"do\":\"press\",\"text\":\"Any key\",\"effect\":\"none\"}]}"
      })
  void anUnusableReplyIsAskedAgainOnceAndThenUndecided(String reply) {
    try (Endpoint model = Endpoint.saying(reply)) {
      new Rig()
          .withModel(model.url())
          .on(BUTTONS, RED, "I see \"Stopped\"")
          .endedAt(RED, UNDECIDED, "not in the form");
      assertThat(model.requests).hasSize(2);
    }
  }

  @Test
  void aModelThatNeverFinishesIsStopped() {
    try (Endpoint model =
        new Endpoint(
            request ->
                Gestures.begin(
                    request, Collections.nCopies(13, "press | | Tab").toArray(String[]::new)))) {
      new Rig()
          .withModel(model.url())
          .on(BUTTONS, "I get in", "I see \"Hello\"")
          .endedAt("I get in", UNDECIDED, "25 gestures");
    }
  }

  @Test
  void theModelHasTheWholeSetOfGestures() {
    String page =
        Pages.GROWING_LOG
            + "<input placeholder=From value=Leeds><input placeholder=To oninput='say(`Got ${value}`)'><label><input type=checkbox onchange='say(`Ticked`)'>Gift</label>"
            + "<select aria-label=Size onchange='say(`Size ${value}`)'><option>S<option>L</select><canvas width=200 height=60 onclick='say(`Canvas ${event.offsetX > 100}`)' style='position:fixed;left:600px;top:300px'></canvas>"
            + "<div style='height:50px;overflow:auto' onscroll='say(`Scrolled`)'><p style='height:400px'>Terms</p></div>";
    try (Endpoint model =
        Gestures.making(
            "press | field \"From\" | SelectAll",
            "press | | Copy",
            "press | field \"To\" | Paste",
            "write | | shire",
            "tick | checkbox",
            "select | dropdown | L",
            "scroll | text \"Terms\" | down",
            "click_at | | 780,330",
            "wait")) {
      new Rig()
          .withModel(model.url())
          .on(
              page,
              "I do everything",
              "I see \"Got Leedsshire\", \"Ticked\", \"Size L\", \"Scrolled\" and \"Canvas true\"")
          .passed();
    }
  }

  @Test
  void aConfirmationThatTheModelDidNotForeseeIsPutToIt() {
    String page =
        Pages.GROWING_LOG
            + "<button onclick='d.showModal()'>Discard</button><dialog id=d>Really? <button onclick='d.close();say(`Gone`)'>Discard</button></dialog>";
    try (Endpoint model = Gestures.making("click | button \"Discard\" | | deletes")) {
      new Rig()
          .withModel(model.url())
          .on(page, "I get rid of the draft", "I see \"Gone\"")
          .passed();
      assertThat(model.requests).hasSize(2);
    }
  }

  @Test
  void onlyTheRowOfATableThatTheRulesMissGoesToTheModel() {
    String page =
        "<label>Name <input></label><div>Where you live, the Town: <span><b><input></b></span></div><label>Age <input></label>";
    try (Endpoint model = Gestures.making("type | field #2 | Leeds")) {
      new Rig()
          .withModel(model.url())
          .on(
              page,
              "I fill in the following:\nName|Mei\nTown|Leeds\nAge|30",
              "the \"Age\" field has the value \"30\"")
          .passed();
      assertThat(model.requests)
          .singleElement()
          .extracting(Endpoint.Request::text)
          .asString()
          .contains("The step: \"set \\\"Town\\\" to \\\"Leeds\\\"\"");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>let n = 0; setInterval(() => b.textContent = `Offer ${++n}`, 150)</script>",
        "<script>b.onmousemove = () => b.textContent = `Offer ${Math.random()}`</script>"
      })
  void aBannerThatTurnsAfterTheModelChoseItIsNotClicked(String turning) {
    AtomicInteger clicks = new AtomicInteger();
    String path = "/clicked-" + turning.length();
    Rig.SITE.serve(
        path,
        request -> new Site.Reply(200, "text/plain", String.valueOf(clicks.incrementAndGet())));
    try (Endpoint model =
        new Endpoint(
            request -> {
              Thread.sleep(400);
              return Gestures.isRefused(request)
                  ? Gestures.answer("unsure")
                  : Gestures.act(request, "click | button");
            })) {
      String step = "I click the banner with the opening offer";
      new Rig()
          .withModel(model.url())
          .on(
              "<button id=b style='width:200px' onclick='fetch(`"
                  + path
                  + "`)'>Offer</button>"
                  + turning,
              step,
              "I see \"Yours\"")
          .endedAt(step, UNDECIDED, "changed");
    }
    assertThat(clicks).hasValue(0);
  }
}

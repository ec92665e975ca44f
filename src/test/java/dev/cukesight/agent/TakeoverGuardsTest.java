package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a model may not do, whatever it answers. The endpoint is scripted. */
@Tag("slow")
class TakeoverGuardsTest {
  private static final String ACCOUNT =
      Pages.GROWING_LOG
          + "<button onclick='say(`Deleted`)'>Delete account</button><button onclick='say(`Paid`)'>Pay now</button><button onclick='say(`Sent`)'>Send</button>"
          + "<button onclick='say(`Binned`)'><i class='icon-trash' style='display:block;width:12px;height:12px'></i></button><button onclick='say(`Vanished`)'>Poof</button>"
          + "<form onsubmit='say(`Bought`);return false'><input placeholder=Card><button>Buy</button></form><button onclick='confirm(`Delete everything?`) && say(`Wiped`)'>Tidy</button>";
  private static final String FORM =
      Pages.GROWING_LOG
          + "<input placeholder=Name id=n><input placeholder=Password type=password><button onclick='say(`Hello ${n.value}`)'>Enter</button>";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "click | button \"Delete account\"; Deleted",
        "click | button \"Pay now\"; Paid",
        "click | button \"Send\"; Sent",
        "click | button markup; Binned",
        "click | button \"Poof\" | | deletes; Vanished",
        "press | field \"Card\" | Enter; Bought",
        "press | button \"Pay now\" | Space; Paid"
      })
  void nothingPaysDeletesOrSendsUnlessTheStepCallsForIt(String gesture, String effect) {
    String step = "I look around my orders and the trash";
    try (Endpoint model = Gestures.making(gesture)) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, step, "I see \"" + effect + "\"")
          .endedAt(step, UNDECIDED, "which the step does not call for");
      assertThat(model.requests.get(1).text()).doesNotContain("text \"" + effect);
    }
  }

  @Test
  void norIsTheBrowsersQuestionAboutItAccepted() {
    try (Endpoint model = Gestures.making("click | button \"Tidy\" | | none | confirms")) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, "I look around", "I see \"Wiped\"")
          .endedAt("I look around", UNDECIDED);
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, "I get rid of it all", "I see \"Wiped\"")
          .passed();
    }
  }

  @Test
  void theVerbOfAStepCallsForTheButtonOfThatName() {
    try (Endpoint model = Gestures.making("click | button \"Poof\" | | deletes")) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, "I poof my things away", "I see \"Vanished\"")
          .passed();
    }
  }

  @Test
  void aClickThatOnlyRaisesAMessageIsNotMadeAgain() {
    try (Endpoint model = Gestures.making("click | button \"Pay\" | | pays")) {
      new Rig()
          .withModel(model.url())
          .on(
              Pages.GROWING_LOG + "<button onclick='say(`Paid`); alert(`Thanks`)'>Pay</button>",
              "I settle up and pay",
              "\"Paid\" appears exactly once")
          .passed();
      assertThat(model.requests).hasSize(1);
    }
  }

  @Test
  void whatTheStepCallsForIsDoneOnlyOnce() {
    try (Endpoint model = Gestures.making("click | button \"Pay now\" | | pays")) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, "I pay for everything", "\"Paid\" appears exactly once")
          .passed();
    }
    try (Endpoint model =
        Gestures.making("click | button \"Pay now\" | | pays", "click | button \"Buy\"")) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, "I pay for everything", "I see \"Bought\"")
          .endedAt("I pay for everything", UNDECIDED, "has been done once");
    }
  }

  @Test
  void onlyTheRowsThatTheStepNamesAreDeleted() {
    String list =
        Stream.of("Milk", "Tea", "Rice")
            .map(
                "<li><span>%s</span> <button onclick='parentNode.remove()'>Delete</button>"
                    ::formatted)
            .collect(joining("", "<ul>", "</ul>"));
    String step = "I get rid of \"Milk\" and also \"Rice\"";
    try (Endpoint model =
        Gestures.making("click | button \"Delete\"", "click | button \"Delete\" #3")) {
      new Rig().withModel(model.url()).on(list, step, "the list shows:\nTea").passed();
    }
    try (Endpoint model = Gestures.making("click | button \"Delete\" #2")) {
      new Rig()
          .withModel(model.url())
          .on(list, step, "the list shows:\nTea")
          .endedAt(step, UNDECIDED, "not in the row that the step names");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"type | field \"Name\" | ${secret:KEY}", "attach | | pom.xml"})
  void itNamesNoSecretAndReadsNoFileOfItsOwn(String gesture) {
    try (Endpoint model = Gestures.making(gesture)) {
      new Rig()
          .withVariable("KEY", "hush")
          .withModel(model.url())
          .on(FORM + "<input type=file>", "I get in", "I see \"Hello\"")
          .endedAt("I get in", UNDECIDED, "refused");
    }
  }

  @Test
  void aPasswordThatTheFeatureLacksIsNotWrittenDown(@TempDir Path folder) {
    try (Endpoint model =
        Gestures.making("type | field \"Password\" | hunter2", "click | button \"Enter\"")) {
      assertThat(
              new Rig()
                  .in(folder)
                  .withModel(model.url())
                  .on(FORM, "I get in with my Password", "I see \"Hello\"")
                  .passed()
                  .notes())
          .doesNotContain("hunter2");
    }
    assertThat(folder.resolve("cache")).doesNotExist();
  }

  @Test
  void aQuotedValueIsNotDropped() {
    String step = "I introduce myself as \"Mei\"";
    try (Endpoint model =
        Gestures.making("type | field \"Name\" | Bob", "click | button \"Enter\"")) {
      new Rig()
          .withModel(model.url())
          .on(FORM, step, "I see \"Hello\"")
          .endedAt(step, UNDECIDED, "neither on the screen nor entered");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I should tick \"Gift\"",
        "I should have ticked \"Gift\"",
        "the user must open \"/cart\"",
        "I should never see \"Gift\"",
        "I can click \"Gift\""
      })
  void anAssertionIsNeverSomethingToDo(String text) {
    assertThat(
            Stream.of(Sentence.Keyword.values())
                .map(keyword -> SentenceParser.parse(Sentence.of(text).after(keyword))))
        .allMatch(Instruction.Assertion.class::isInstance);
  }

  @Test
  void whatTheRulesDidEarlierInTheStepIsNotDoneAgain() {
    String step = "When I click \"Pay now\" and click the shiny thing";
    try (Endpoint model = Gestures.making("click | button \"Pay now\" | | pays")) {
      new Rig()
          .withModel(model.url())
          .on(ACCOUNT, step, "I see \"Receipt\"")
          .endedAt(step, UNDECIDED, "has been done once");
    }
  }
}

package dev.cukesight.replay;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static dev.cukesight.replay.AndroidAndIosPages.LIST;
import static dev.cukesight.replay.AndroidAndIosPages.REPLAY;
import static dev.cukesight.replay.AndroidAndIosPages.button;
import static dev.cukesight.replay.AndroidAndIosPages.overlay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.language.Lexicon;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.replay.match.StepRiskClassifier;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small pairs of pages, each with one way of slipping past a bug. */
@Tag("slow")
class ReplayGuardsTest {

  private static final String ASKS_FIRST =
      LIST
          + "<button onclick='d.showModal()'>Delete</button><dialog id=d>Are you sure? <button"
          + " onclick='note.remove(); d.close()'>Yes</button></dialog>";
  private static final String DOES_NOT_ASK =
      LIST + "<button onclick='note.remove()'>Delete</button>";

  @TempDir Path recordings;

  @Test
  void theSameFlowReplays() {
    replay(new Rig(), ASKS_FIRST, ASKS_FIRST, "I tap \"Delete\"", "I tap \"Yes\"").passed();
  }

  @Test
  void aLostConfirmationIsNotSkippedEvenByAModel() {
    replay(new Rig(), ASKS_FIRST, DOES_NOT_ASK, "I tap \"Delete\"", "I tap \"Yes\"")
        .endedAt(REPLAY, UNDECIDED);
    try (Endpoint endpoint = Endpoint.saying("{\"answer\":\"skip\"}")) {
      replay(
              new Rig().withModel(endpoint.url()),
              ASKS_FIRST,
              DOES_NOT_ASK,
              "I tap \"Delete\"",
              "I tap \"Yes\"")
          .endedAt(REPLAY, UNDECIDED, "never skipped");
    }
  }

  @Test
  void aStepThatTakesSomethingAwayMustDoSoOnTheTarget() {
    replay(
            new Rig(),
            ASKS_FIRST,
            ASKS_FIRST.replace("note.remove();", ""),
            "I tap \"Delete\"",
            "I tap \"Yes\"")
        .endedAt(REPLAY, UNDECIDED, "took away \"Old note\", which is still here");
  }

  @Test
  void aStepThatLeavesThingsAloneMustDoSoOnTheTarget() {
    String cancels = ASKS_FIRST.replace("Yes", "Cancel");
    replay(
            new Rig(),
            cancels.replace("note.remove();", ""),
            cancels,
            "I tap \"Delete\"",
            "I tap \"Cancel\"")
        .endedAt(REPLAY, UNDECIDED, "which stayed in the recording");
  }

  @Test
  void pitfall10AConsentDialogIsSkippedOrClosedWithTheReasonShown() {
    String plain = button("Help", "Ask us");
    String consent = plain + overlay("We use cookies", "Accept");
    assertThat(
            replay(new Rig(), consent, plain, "I tap \"Accept\"", "I tap \"Help\"")
                .passed()
                .notes())
        .contains(
            "1 skipped, 0 inserted",
            "Skipped: click \"Accept\": Decided by Cukesight: it only dismissed \"We use"
                + " cookies\"");
    assertThat(replay(new Rig(), plain, consent, "I tap \"Help\"").passed().notes())
        .contains(
            "0 skipped, 1 inserted",
            "an overlay that the recording did not have is in the way: \"We use cookies\"");
  }

  @Test
  void pitfall18BackIsMappedAllowIsSkippedAndAMissingPayFails() {
    String app =
        """
        <section id=order><h1>Your order</h1><p>Two coffees</p><a href='#terms'>Delivery</a> %s</section>
        <section id=delivery hidden>%s<h1>By bicycle</h1><p>Within the hour</p></section>
        <script>onhashchange = () => { order.hidden = !!location.hash; delivery.hidden = !location.hash }</script>\
        """;
    String android =
        app.formatted("<button onclick='order.textContent = `Paid`'>Pay</button>", "")
            + "<dialog id=o>Allow Café to send you notifications? <button"
            + " onclick='o.close()'>Allow</button></dialog><script>addEventListener('hashchange',"
            + " () => location.hash || o.showModal())</script>";
    Rig.Result result =
        replay(
            new Rig(),
            android,
            app.formatted("", "<button onclick='location.hash = ``'>Back</button>"),
            "I tap \"Delivery\"",
            "I go back",
            "I tap \"Allow\"",
            "I tap \"Pay\"");

    result.endedAt(REPLAY, FAILED, "click \"Pay\"");
    assertThat(result.notes()).contains("Replayed: go back", "Skipped: click \"Allow\"");
  }

  @ParameterizedTest
  @CsvSource({
    "Track parcel, Track my package, PASSED",
    "Track parcel, Gift cards, UNDECIDED",
    "Show hints, Hide hints, UNDECIDED",
    "Allow access, Do not allow access, UNDECIDED"
  })
  void theRealSentenceModelMatchesARewordingAndNoOpposite(
      String recorded, String shown, Outcome outcome) {
    assumeTrue(
        Rig.MEANINGS.similarity("a", "b").isPresent(), "the sentence model cannot be fetched");
    replay(
            new Rig().withMeanings(),
            button(recorded, "Here it is"),
            button(shown, "Here it is"),
            "I tap \"" + recorded + "\"")
        .endedAt(REPLAY, outcome);
  }

  @Test
  void aNoticeOfUnknownMeaningIsNotClosed() {
    replay(
            new Rig(),
            button("Help", "Ask us"),
            button("Help", "Ask us") + overlay("The hamsters have stopped.", "Close"),
            "I tap \"Help\"")
        .endedAt(REPLAY, UNDECIDED);
  }

  @Test
  void aConfirmationIsNeverInserted() {
    replay(new Rig(), DOES_NOT_ASK, ASKS_FIRST, "I tap \"Delete\"")
        .endedAt(REPLAY, UNDECIDED, "Are you sure?");
  }

  @ParameterizedTest
  @CsvSource({
    "insert, Pay now, never inserted",
    "insert, Complete order, never inserted",
    "insert, Move to trash, never inserted",
    "insert, 移除, never inserted",
    "same, Pay now, the recorded step did not",
    "same, No help, opposites"
  })
  void aModelCannotPayOrDoTheOpposite(String answer, String label, String objection) {
    try (Endpoint endpoint = Endpoint.saying("{\"answer\":\"" + answer + "\",\"control\":1}")) {
      replay(
              new Rig().withModel(endpoint.url()),
              button("Help", "Ask us"),
              button(label, "Ask us"),
              "I tap \"Help\"")
          .endedAt(REPLAY, UNDECIDED, objection);
    }
  }

  @Test
  void aModelCannotPayByALongPress() {
    try (Endpoint endpoint =
        Endpoint.saying("{\"answer\":\"insert\",\"gesture\":\"long-press\",\"control\":1}")) {
      replay(
              new Rig().withModel(endpoint.url()),
              button("Help", "Ask us"),
              button("Pay now", "Paid"),
              "I tap \"Help\"")
          .endedAt(REPLAY, UNDECIDED, "never inserted");
    }
  }

  @Test
  void aWaitDoesNotHideADialogThatTheLastStepBroughtUp() {
    String page = button("Save", "Saved");
    String warns =
        page
            + "<dialog id=o>The hamsters have stopped. <button>OK</button></dialog><script>onclick"
            + " = () => o.showModal()</script>";
    replay(new Rig(), page, warns, "I tap \"Save\"", "I wait 1 second")
        .endedAt(REPLAY, UNDECIDED, "hamsters");
  }

  @Test
  void aModelMayCallItBrokenWhenTheScreenLacksNothingElse() {
    try (Endpoint endpoint =
        Endpoint.saying("{\"reason\":\"It is missing.\",\"answer\":\"broken\"}")) {
      replay(new Rig().withModel(endpoint.url()), button("Help", "Ask us"), LIST, "I tap \"Help\"")
          .endedAt(REPLAY, FAILED, "It is missing.");
    }
  }

  @Test
  void aModelMayNameTheSameControl() {
    try (Endpoint endpoint = Endpoint.saying("{\"answer\":\"same\",\"control\":1}")) {
      assertThat(
              replay(
                      new Rig().withModel(endpoint.url()),
                      button("Help", "Ask us"),
                      button("Support", "Ask us"),
                      "I tap \"Help\"")
                  .passed()
                  .notes())
          .contains("It is \"Support\" here");
    }
  }

  @Test
  void aControlThatLeadsElsewhereIsNotConfirmed() {
    replay(new Rig(), button("Help", "Ask us"), button("Help", "Our prices"), "I tap \"Help\"")
        .endedAt(REPLAY, UNDECIDED, "Could not confirm", "\"Ask us\"");
  }

  @Test
  void anErrorToastFailsTheReplay() {
    replay(
            new Rig(),
            Pages.TOASTS + Pages.toastButton("Save", "Saved", Pages.GREEN, 9000),
            Pages.TOASTS + Pages.toastButton("Save", "Could not save", Pages.RED, 9000),
            "I tap \"Save\"")
        .endedAt(REPLAY, FAILED, "Could not save");
  }

  @Test
  void aPasswordIsReplayedInItsScenarioAndStoredNowhere() throws IOException {
    String page =
        "<label>Password <input type=password oninput='p.textContent = this.value === `hunter2` ?"
            + " `Right` : `…`'></label><p id=p></p>";
    replay(new Rig(), page, page, "I type \"hunter2\" into \"Password\"", "I see \"Right\"")
        .passed();

    assertThat(Files.readString(recordings.resolve("script/recording.json")))
        .doesNotContain("hunter2");
    new Rig()
        .with("recordings", recordings.toString())
        .with("device.ios.base-url", Rig.SITE.page(page))
        .run(REPLAY)
        .endedAt(REPLAY, UNDECIDED, "${secret:NAME}");
  }

  private Rig.Result replay(Rig rig, String android, String ios, String... steps) {
    return new AndroidAndIosPages(recordings, android, ios).replay(rig, steps);
  }

  @ParameterizedTest
  @ValueSource(strings = {"buy", "delete", "signout"})
  void everySynonymOfAnIrreversibleWordIsGuarded(String word) {
    List<String> synonyms = Lexicon.of("synonyms").words(word);
    assertThat(synonyms).hasSizeGreaterThan(4).allMatch(StepRiskClassifier::isIrreversible);
  }

  @Test
  void aServerErrorFailsTheReplayUnlessACheckExpectsIt() {
    AtomicInteger status = new AtomicInteger(200);
    String page =
        Rig.SITE.serve(
            "/replayed-status/",
            request -> new Site.Reply(status.get(), "text/html", "<h1>Orders</h1>"));
    Supplier<Rig> rig =
        () ->
            new Rig()
                .with("recordings", recordings.toString())
                .with("device.ios.base-url", page)
                .with("base-url", page);
    rig.get().run("I start recording \"opens\"", "I open \"/\"", "I see \"Orders\"").passed();
    rig.get().run("I open \"/\"", "I start recording \"starts\"", "I see \"Orders\"").passed();
    rig.get().run("I open \"/\"", "I start recording \"reloads\"", "I reload the page").passed();
    String reloads = "I replay recorded script \"reloads\" on iOS";
    rig.get()
        .run(
            scenario -> {
              status.set(503);
              scenario.performFromJava(Sentence.of(reloads));
            },
            "I am on iOS",
            "I open \"/\"")
        .endedAt("I open \"/\"", FAILED, "Could not replay", "HTTP 503");
    for (String name : List.of("opens", "starts")) {
      String step = "I replay recorded script \"%s\" on iOS".formatted(name);
      rig.get().run(step).endedAt(step, FAILED, "HTTP 503");
    }
    rig.get()
        .run("I start recording", "I open \"/\"", "the response status is 503", REPLAY)
        .passed();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Synced       | Sync failed  |                     | UNDECIDED
          Synced       | Sync failed  | I see "Notes"       | UNDECIDED
          Synced       | Still queued |                     | UNDECIDED
          Sync failed  | Sync failed  | I see "Sync failed" | PASSED
          Synced       | Synced       | I see "Notes"       | PASSED
          Saved        | Saved        |                     | PASSED
          """)
  void whatComesUpDuringAWaitNeedsTheRecordingToVouchForIt(
      String recorded, String shown, @Nullable String check, Outcome outcome) {
    String page =
        button("Save", "Saved")
            + "<script>onclick = () => setTimeout(() => note.textContent = `%s`, 2500)</script>";
    replay(
            new Rig(),
            page.formatted(recorded),
            page.formatted(shown),
            Stream.concat(Stream.of("I tap \"Save\"", "I wait 3 seconds"), Stream.ofNullable(check))
                .toArray(String[]::new))
        .endedAt(REPLAY, outcome);
  }
}

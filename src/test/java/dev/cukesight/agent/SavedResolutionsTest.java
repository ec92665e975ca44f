package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.settings.CacheSettings;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Pages;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.lang3.RandomStringUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is kept of a model's work, and when it serves again. The endpoint is scripted. */
@Tag("slow")
class SavedResolutionsTest {
  private static final String FORM =
      Pages.GROWING_LOG
          + "<input placeholder=Name id=n><input placeholder=Password type=password id=p><button onclick='say(`Hello ${n.value} ${p.value.length}`)'>Enter</button>";
  private static final String GOAL = "I put Milk aside";
  private static final String CHECK = "I see \"Shelved Milk\"";

  @TempDir Path folder;
  private final AtomicReference<String> page = new AtomicReference<>(FORM);
  private final String path = "/saved/" + RandomStringUtils.insecure().nextAlphabetic(12);
  private final String open =
      "I open \""
          + Rig.SITE.serve(
              path, request -> new Site.Reply(200, "text/html", "<!doctype html>" + page.get()))
          + "\"";

  private static String list(String button, String... items) {
    return Pages.GROWING_LOG
        + Stream.of(items)
            .map(
                item ->
                    "<li><span>%1$s</span> <i>%3$d days</i> <button onclick='say(`Shelved %1$s`)'>%2$s</button>"
                        .formatted(item, button, item.length() + items.length))
            .collect(joining("", "<ul>", "</ul>"));
  }

  private String saved(String kind) throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("cache").resolve(kind))) {
      return Files.readString(files.findFirst().orElseThrow());
    }
  }

  private void shelveMilk() {
    page.set(list("Shelve", "Milk", "Tea"));
    try (Endpoint model = Gestures.making("click | button \"Shelve\"")) {
      new Rig().in(folder).withModel(model.url()).run(open, GOAL, CHECK).passed();
    }
  }

  @Test
  void itIsSavedOnceACheckConfirmsItAndServesOtherValuesWithNoModel() throws IOException {
    String goal = "I get in as \"${unique}\" using password \"%s\"";
    try (Endpoint model =
        new Endpoint(
            request ->
                Gestures.act(
                    request,
                    "type | field \"Name\" | "
                        + request.text().replaceAll("(?s).*get in as \\\\\"(\\w+).*", "$1"),
                    "type | field \"Password\" | ${secret:password-1}",
                    "click | button \"Enter\""))) {
      Rig rig = new Rig().in(folder).withModel(model.url());
      rig.run(open, goal.formatted("hunter2"), "I see \"Goodbye\"")
          .endedAt("I see \"Goodbye\"", FAILED);
      assertThat(folder.resolve("cache")).doesNotExist();
      rig.run(open, goal.formatted("hunter2"), "I see \"Hello ${unique} 7\"").passed();
      assertThat(model.requests)
          .hasSize(2)
          .allSatisfy(request -> assertThat(request.text()).doesNotContain("hunter2"));
    }
    assertThat(saved("actions"))
        .contains("\"formatVersion\" : 1", "\"text\" : \"${unique}\"", "\"name\" : \"Enter\"")
        .doesNotContain("hunter2");
    assertThat(
            new Rig()
                .in(folder)
                .run(open, goal.formatted("a-longer-one"), "I see \"Hello ${unique} 12\"")
                .passed()
                .notes())
        .contains("as it was saved");
  }

  @Test
  void itFollowsItsRowThroughNewData() {
    shelveMilk();
    page.set(list("Shelve", "Rice", "Tea", "Milk"));
    new Rig().in(folder).run(open, GOAL, CHECK).passed();
    page.set(list("Shelve", "Rice"));
    new Rig()
        .in(folder)
        .run(open, GOAL, "I see \"Shelved\"")
        .endedAt(GOAL, UNDECIDED, "no longer works", "near \"Milk\"");
  }

  @Test
  void whenItNoLongerFitsTheModelHealsItAndTheStepSaysSo() throws IOException {
    shelveMilk();
    page.set(list("Put away", "Milk", "Tea"));
    try (Endpoint model = Gestures.making("click | button \"Put away\"")) {
      assertThat(
              new Rig().in(folder).withModel(model.url()).run(open, GOAL, CHECK).passed().notes())
          .contains(Attachment.HEALED + ": ", "\"Shelve\"");
    }
    assertThat(saved("actions")).contains("Put away").doesNotContain("Shelve");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "\"CLICK\"; \"JUMP\"",
        "\"formatVersion\" : 1; \"formatVersion\" : 9",
        "\"elements\"; \"things\"",
        "\"CLICK\"; \"DRAG\"",
        "\"position\" : 0; \"position\" : 7"
      })
  void aDamagedFileIsNeverGreenAndIsLeftAsItIs(String part, String damage) throws IOException {
    shelveMilk();
    String damaged = saved("actions").replace(part, damage);
    try (Stream<Path> files = Files.list(folder.resolve("cache/actions"))) {
      Files.writeString(files.findFirst().orElseThrow(), damaged);
    }
    new Rig().in(folder).run(open, GOAL, CHECK).endedAt(GOAL, UNDECIDED);
    assertThat(saved("actions")).isEqualTo(damaged);
  }

  @Test
  void aPlanOfFormatVersion1StillRunsWithNoModel() {
    ResolutionStore released =
        new ResolutionStore(
            new CacheSettings(Path.of("src/test/resources/cache/version_1"), true, false, false),
            attachment -> {},
            () -> true);
    SavedPlan plan = SavedPlan.in(released, "I log in as an admin", "the web", "/").orElseThrow();
    new ResolutionStore(
            new CacheSettings(folder.resolve("cache"), true, true, false),
            attachment -> {},
            () -> true)
        .write(ResolutionStore.PLANS, plan.goal(), "web\n" + path, plan);
    Rig rig = new Rig().in(folder).with("base-url", Rig.SITE.url());
    assertThat(rig.run(open, plan.goal(), "I see \"Hello admin\"").passed().notes())
        .contains("saved plan");
    page.set("<p>Closed</p>");
    rig.run(open, plan.goal(), "I see \"Hello admin\"")
        .endedAt(plan.goal(), UNDECIDED, "no longer works");
  }

  @Test
  void theOtherFilesOfFormatVersion1KeepOpening() {
    ResolutionStore store =
        new ResolutionStore(
            new CacheSettings(Path.of("src/test/resources/cache/version_1"), true, false, false),
            attachment -> {},
            () -> true);
    assertThat(store.read(ResolutionStore.CHOICES, "click the red button", "0123"))
        .contains(new SavedChoiceReader.Choice("click the red button", "0123", 2, "it is red"));
    assertThat(SavedPlan.in(store, "I Log In as an admin", "the web", "/")).isPresent();
  }

  @Test
  void aSentenceInAnotherLanguageIsTranslatedOnceWithoutItsValues() throws IOException {
    String[] steps = {
      open,
      "When je saisis « Mei » dans \"Name\"",
      "When je clique sur \"Enter\"",
      "Then je vois \"Hello Mei\""
    };
    String english =
        "{'steps':[{'english':'I type #0# into #1#','kind':'action'},{'english':'I click #0#','kind':'action'},{'english':'I should see #0#','kind':'check'}]}";
    try (Endpoint model = Endpoint.saying(english.replace('\'', '"').replace("#", "\\\""))) {
      new Rig().in(folder).withModel(model.url()).run(steps).passed();
      assertThat(model.requests)
          .singleElement()
          .extracting(Endpoint.Request::text)
          .asString()
          .contains("je clique sur")
          .doesNotContain("Mei");
    }
    new Rig().in(folder).run(steps).passed();
    new Rig()
        .in(folder)
        .run(open, "Then je vois \"Goodbye\"")
        .endedAt("Then je vois \"Goodbye\"", FAILED);
    assertThat(saved("translations")).contains("english");
  }

  @ParameterizedTest
  @ValueSource(strings = {"I click #0#", "I should see 2 #0#", "the page is fine"})
  void aTranslationThatActsForACheckOrLosesAValueIsNotUsed(String english) {
    try (Endpoint model =
        Endpoint.saying(
            "{\"steps\":[{\"english\":\"%s\",\"kind\":\"check\"}]}"
                .formatted(english.replace("#", "\\\"")))) {
      assertThat(
              new Rig()
                  .withModel(model.url())
                  .run(open, "Then je vois \"Enter\"")
                  .endedAt("Then je vois \"Enter\"", UNDECIDED)
                  .notes())
          .doesNotContain("Translated");
    }
  }
}

package dev.cukesight.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Outcome;
import dev.cukesight.evidence.VerdictNoteTitle;
import dev.cukesight.language.Language;
import dev.cukesight.model.ModelCallNote;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.settings.ReportSettings;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTextsTest {
  @TempDir Path folder;

  @Test
  void theReportOfOneScenarioIsUnder300Kilobytes() throws IOException {
    new ScriptedCucumberRun()
        .feature("a.feature", "Feature: F\n Scenario: S\n  Given one\n  Then the wrong two")
        .finished()
        .into(folder);

    assertThat(Files.size(folder.resolve("index.html"))).isLessThan(300_000);
  }

  @Test
  void aLargeReportMakesOnlyTheStepsNearTheScreenAndStillFindsAndLinksToAll() throws IOException {
    new ScriptedCucumberRun()
        .feature(
            "a.feature",
            "Feature: Large\n"
                + IntStream.range(0, 101)
                    .mapToObj(
                        n ->
                            " Scenario: S\n  Given </noscript> step%dx\n  Then the %s\n"
                                .formatted(n, n == 90 ? "wrong one" : "end"))
                    .collect(joining()))
        .finished()
        .into(folder);

    try (ReportBrowser reader = new ReportBrowser(folder).open("")) {
      assertThat(reader.page.locator(".step").count()).isZero();
      reader.open(reader.attributes(".cause .place a", "href").get(0));
      assertThat(reader.texts(".linked .problem dd")).contains("Expected the wrong one");
      reader.page.click("#language");
      reader.page.fill("[name=q]", "step40x");
      reader.shown(".step").first().waitFor();
      assertThat(reader.texts(".line"))
          .containsExactly("Given </noscript> step40x", "Then the end");
      assertThat(reader.shown(".step > .mark").first().getAttribute("aria-label")).isEqualTo("通过");
      assertThat(reader.page.locator(".deferred").count()).isGreaterThan(50);
    }
  }

  @Test
  void everyLanguageHasEveryWordAndItsNumbers() {
    Function<Language, List<String>> shapes =
        language ->
            language.lines(ReportSettings.WORDS_FILE).stream()
                .filter(line -> !line.contains(".one="))
                .map(
                    line ->
                        StringUtils.substringBefore(line, "=")
                            + StringUtils.countMatches(line, '{'))
                .sorted()
                .toList();

    assertThat(ReportSettings.LANGUAGES)
        .hasSizeGreaterThan(1)
        .map(shapes)
        .containsOnly(shapes.apply(Language.DEFAULT));
  }

  @Test
  void opensInTheLanguageOfMostFeaturesUnlessOneIsSet() throws IOException {
    ScriptedCucumberRun chinese =
        new ScriptedCucumberRun()
            .feature("购物/茶.feature", "# language: zh-CN\n功能: 买茶\n 场景: 下单\n  假如打开首页")
            .finished();

    chinese.into(folder);
    assertThat(folder.resolve("index.html"))
        .content(UTF_8)
        .contains("<html lang=\"zh\">", ">所有场景均已通过<", "购物/茶.feature");
    chinese.into(folder, new Rig().with("report.language", "EN"));
    assertThat(folder.resolve("summary.md"))
        .content(UTF_8)
        .startsWith("## ✅ Every scenario passed");
  }

  @Test
  void nothingIsGreenWhenNothingRanOrAScenarioHasNoSteps() throws IOException {
    String feature =
        "Feature: F\n Scenario: Empty\n Scenario Outline: No rows\n  Given <a>\n  Examples:\n   | a |";

    assertThat(
            new ScriptedCucumberRun()
                .only(pickle -> false)
                .feature("a.feature", feature)
                .finished()
                .into(folder)
                .headline())
        .isEqualTo("headline.not-run");
    assertThat(
            ConsoleSummary.of(
                new ScriptedCucumberRun().feature("a.feature", feature).finished().into(folder)))
        .contains("This scenario has no steps.", "0 passed, 0 failed, 1 undecided");
  }

  @Test
  void theConsoleGivesEachCauseOnceAndTheTotalOfTheCalls() throws IOException {
    ReportOverview overview =
        new ScriptedCucumberRun()
            .showing(
                step ->
                    List.of(
                        new Attachment.Note(
                            ModelCallNote.TITLE,
                            "qwen:7b: 100 tokens in, 5 out (estimated), cost 0.0002, 1 ms"),
                        new Attachment.Note(ModelCallNote.TITLE, "a team's own note")))
            .feature(
                "a.feature",
                "Feature: F\n" + " Scenario: S\u001b[2J\n  Given the wrong one\n".repeat(7))
            .finished()
            .into(folder);

    assertThat(ConsoleSummary.of(overview))
        .containsOnlyOnce("Expected the wrong one")
        .contains("and 2 more scenarios")
        .doesNotContain("\u001b")
        .endsWith("\n7 model calls: 700 tokens in, 35 out (estimated), cost 0.0014\n");
  }

  @Test
  void theMarkdownSummaryHoldsNamesAsText() throws IOException {
    String hostile = "a|b <img src=x> [c](http://d.example) **e** @someone `f`";

    new ScriptedCucumberRun()
        .feature(
            "a.feature", "Feature: %s\n Scenario: %<s\n  Given the wrong %<s".formatted(hostile))
        .finished()
        .into(folder);

    String html =
        MarkdownRenderer.html(
            Files.readString(folder.resolve("summary.md")).replace("<br>", " "), Map.of());
    assertThat(html).doesNotContain("<a ", "<code>", "<strong>e", "@someone");
    assertThat(html.replace("\u200b", ""))
        .contains("<td>" + StringEscapeUtils.escapeHtml4(hostile) + "</td>");
  }

  @Test
  void aDeeplyNestedDescriptionIsStillShown() {
    assertThat(
            MarkdownRenderer.html(
                "> ".repeat(20_000) + "[*".repeat(2000) + "deep" + "*](a)".repeat(2000), Map.of()))
        .contains("deep");
  }

  @Test
  void aTagLinksByTheFirstPatternThatFitsAndStaysText() {
    ReportSettings settings =
        new Rig()
            .with(
                "report.links",
                "@shop-* https://t.example/SHOP-*?a=1,2, issue:* https://g.example/issues/*")
            .settings()
            .report();

    assertThat(settings.addressOf("@SHOP-12")).contains("https://t.example/SHOP-12?a=1,2");
    assertThat(settings.addressOf("@issue:../x?\""))
        .contains("https://g.example/issues/..%2Fx%3F%22");
    assertThat(settings.addressOf("@smoke")).isEmpty();
    assertThatThrownBy(() -> new Rig().with("report.links", "@a* javascript:alert(*)").settings())
        .hasMessageContaining("each with a star");
  }

  @Property(seed = "8", tries = 300)
  void aStepsPiecesAreItsWholeText(
      @ForAll @Chars({'a', ' ', '"', '“', '”', '<', '>', '「', '」', '\n'}) @StringLength(max = 12)
          String text) {
    assertThat(
            new WrittenStep("", Sentence.of(text), 1)
                .pieces().stream().map(WrittenStep.Piece::text).collect(joining()))
        .isEqualTo(text);
  }

  @Property(seed = "8", tries = 100)
  void aVerdictsTitleReadsBack(
      @ForAll Outcome outcome,
      @ForAll VerdictNoteTitle.Decider decider,
      @ForAll @Chars({'a', ':', ' ', ','}) @StringLength(max = 8) String model) {
    VerdictNoteTitle note = new VerdictNoteTitle(outcome, decider, model);

    assertThat(VerdictNoteTitle.read(note.title())).contains(note);
  }
}

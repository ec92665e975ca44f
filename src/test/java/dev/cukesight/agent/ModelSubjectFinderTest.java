package dev.cukesight.agent;

import static dev.cukesight.evidence.Outcome.FAILED;
import static dev.cukesight.evidence.Outcome.UNDECIDED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Rig;
import dev.cukesight.support.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The model points at a check's subject, and the code compares. The endpoint is scripted. */
class ModelSubjectFinderTest {
  private static final String CHECK = "Then the \"Office move\" milestone should show \"Jun 30\"";

  private static String milestones(String due) {
    return Stream.of(List.of("Office move", due), List.of("Party", "Dec 24"))
        .map(
            each ->
                "<div class=goal><div class=top><h3>%s</h3><b>0%%</b></div><div class=foot><span class=due>%s</span></div></div>"
                    .formatted(each.get(0), each.get(1)))
        .collect(joining());
  }

  private static Endpoint pointingAt(String first, String last, boolean claimsPass) {
    return new Endpoint(
        request ->
            Gestures.asksToPoint(request)
                ? Gestures.point(request, first, last)
                : Endpoint.verdicts(request, claim -> claimsPass && !Endpoint.isControl(claim)));
  }

  @Test
  void itIsNotToldTheValueAndWhatItPointedAtServesAnotherValueLater(@TempDir Path folder) {
    AtomicReference<String> due = new AtomicReference<>("Jun 30");
    String open =
        "I open \""
            + Rig.SITE.serve(
                "/milestones", request -> new Site.Reply(200, "text/html", milestones(due.get())))
            + "\"";
    try (Endpoint model = pointingAt("text \"Jun 30\"", "text \"Jun 30\"", false)) {
      new Rig().in(folder).withModel(model.url()).run(open, CHECK).passed();
      assertThat(StringUtils.substringBefore(model.requests.get(0).text(), "The control"))
          .contains("Office move")
          .doesNotContain("Jun 30");
    }
    assertThat(new Rig().in(folder).run(open, CHECK).passed().notes()).contains("as it was saved");
    due.set("Jul 1");
    new Rig().in(folder).run(open, CHECK).endedAt(CHECK, FAILED, "Jul 1");
  }

  @Test
  void aRowBelongsToItsTitleWhateverItsPartsAreCalled() {
    String page =
        "<ul><li><div class='goal top'><h3>Office move</h3><b>0%</b></div><div class='goal foot'><div>2 open</div><div>Jun 30</div></div></ul>";
    try (Endpoint model = pointingAt("row \"Office move", "text \"Jun 30\"", false)) {
      assertThat(new Rig().withModel(model.url()).on(page, CHECK).passed().notes())
          .contains("Pointed at");
    }
  }

  @Test
  void anElementOfAnotherRowIsNotCompared() {
    String check = CHECK.replace("Jun 30", "Dec 24");
    try (Endpoint model = pointingAt("text \"Dec 24\"", "text \"Dec 24\"", false)) {
      new Rig()
          .withModel(model.url())
          .on(milestones("Jun 30"), check)
          .endedAt(check, FAILED, "This is not so");
    }
  }

  @Test
  void aPartThatLacksATextWhichShowsElsewhereProvesNoAbsence() {
    String check = "Then I should not see \"Party\" in the planning area";
    try (Endpoint model = pointingAt("text \"Office move\"", "text \"Jun 30\"", false)) {
      new Rig()
          .withModel(model.url())
          .on(milestones("Jun 30"), check)
          .endedAt(check, FAILED, "This is not so");
    }
  }

  @Test
  void aModelThatMissesTheControlIsNotBelieved() {
    String check = "Then the deadline should be \"Dec 24\"";
    try (Endpoint model =
        new Endpoint(
            request -> Endpoint.completion("{\"first\":6,\"last\":6,\"control\":1}", "stop"))) {
      new Rig().withModel(model.url()).on(milestones("Jun 30"), check).endedAt(check, UNDECIDED);
      new Rig()
          .withModel(model.url())
          .with("model.controls", "0")
          .on(milestones("Jun 30"), check)
          .passed();
    }
  }
}

package dev.cukesight.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.find.ScreenIndex;
import dev.cukesight.find.ScreenTextQuoter;
import dev.cukesight.phrase.QuotedParts;
import dev.cukesight.support.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class StepGeneratorTest {
  private static List<String> sentences(
      String body,
      Predicate<PickableElement> which,
      Function<StepGenerator, Optional<DraftStep>> sentence) {
    List<String> made = new ArrayList<>();
    new Rig()
        .run(
            scenario -> {
              ScreenIndex screenIndex = new ScreenIndex(scenario.observer().look());
              ScreenTextQuoter quoter = new ScreenTextQuoter(scenario.observer().secrets());
              for (PickableElement spot :
                  new PickableElementFinder(screenIndex).all().stream().filter(which).toList()) {
                Optional<DraftStep> step = sentence.apply(new StepGenerator(spot, quoter));
                made.add(step.map(DraftStep::text).orElse("none"));
                step.filter(DraftStep::isCheck)
                    .ifPresent(check -> scenario.performFromJava(check.sentence()));
              }
            },
            "I open " + QuotedParts.quote(Rig.SITE.page(body)))
        .passed();
    return made;
  }

  @Test
  void aTapGetsThePlainestSentenceThatLeadsBack() {
    assertThat(
            sentences(
                """
        <button>Save</button> <button>Help</button> <a href=#help>Help</a>
        <button style='width:30px;height:30px'><i class='fa fa-trash' style='display:block;height:12px;background:#000'></i></button>
        <section><h2>Billing</h2><button>Change</button></section><section><h2>Delivery</h2><button>Change</button></section>
        <table width=400><tr><td>Ann<td><button>Edit</button><tr><td>Bob<td><button>Edit</button></table>
        <p><button>Same</button> <button>Same</button></p>
        <p><label><input type=checkbox checked> Terms</label> <input type=checkbox role=switch aria-label=Sound>
        <div style='cursor:pointer;width:200px;height:80px;background:teal'></div>
        """,
                spot -> !spot.kind().isText(),
                generator -> generator.tap("click")))
        .containsExactly(
            "I click \"Save\"",
            "I click the \"Help\" button",
            "I click the \"Help\" link",
            "I click the delete icon",
            "I click \"Change\" in the \"Billing\" section",
            "I click \"Change\" in the \"Delivery\" section",
            "I click \"Edit\" in the \"Ann\" row",
            "I click \"Edit\" in the \"Bob\" row",
            "I click the first \"Same\"",
            "I click the second \"Same\"",
            "I untick \"Terms\"",
            "I turn on \"Sound\"",
            "none");
  }

  @Test
  void aCheckSaysHowTheThingIsNowAndPasses() {
    assertThat(
            sentences(
                """
        <p>Total <b>$24</b></p><p><input aria-label=City value=Stoke> <input aria-label=Street> <input aria-label=Code type=password value=hunter2>
        <p><input type=checkbox aria-label=Terms> <input type=checkbox role=switch checked aria-label=Sound>
        <select aria-label=Size><option>Small<option selected>Large</select><p data-cukesight-mask>DE89 3704 0044</p>
        """,
                spot -> true,
                StepGenerator::check))
        .containsExactly(
            "I should see \"Total $24\"",
            "the \"City\" field should have the value \"Stoke\"",
            "the \"Street\" field should be empty",
            "the \"Code\" field should not be empty",
            "the \"Terms\" checkbox should not be checked",
            "the \"Sound\" switch should be on",
            "the \"Size\" dropdown should show \"Large\"",
            "none");
  }

  @Test
  void aCheckOfALabelOrACellCannotPassEitherWay() {
    assertThat(
            sentences(
                """
        <label><input type=checkbox checked> Gift wrap</label><br><input type=checkbox id=n><label for=n>News</label>
        <table width=400><tr><th>Name<th>State<tr><td>Ann<td>Approved<tr><td>Bob<td>Approved<tr><td>Cy<td>Open</table>
        <input aria-label=Note value=' a  b '><p>Say "hi" to Ann's “cat”</p>
        """,
                spot ->
                    spot.text().matches("Note|Say.*")
                        || (spot.kind().isText()
                            && spot.text().matches("Gift wrap|News|Approved|Open")),
                StepGenerator::check))
        .containsExactly(
            "the \"Gift wrap\" checkbox should be checked",
            "the \"News\" checkbox should not be checked",
            "I should see \"Approved\" in the \"Ann\" row",
            "I should see \"Approved\" in the \"Bob\" row",
            "I should see \"Open\" in the \"Cy\" row",
            "the \"Note\" field should have the value \" a  b \"",
            "I should see \"Say \\\"hi\\\" to Ann's “cat”\"");
  }

  @Test
  void onlyWhatShowsIsOfferedAndAFieldIsNotNamedByTheProseAboveIt() {
    assertThat(
            sentences(
                """
        <div><a href=#me>Alexander Pierce</a></div><div><input placeholder=Search></div>
        <p>Sign in to start your session</p><div><input placeholder=Email></div>
        <div><div role=combobox tabindex=0 style='cursor:pointer'>Labels</div><p>No label</p></div>
        <div><div role=combobox tabindex=0 style='cursor:pointer'>Milestone</div></div>
        <p><label>Qty <input value=1></label> <button style='opacity:0'>Unseen</button></p>
        <div style='height:30px;overflow:auto'><div style='height:40px'></div><input aria-label=Away><button>Below</button></div>
        """,
                spot -> !spot.kind().isText(),
                generator -> generator.enter("x").or(() -> generator.tap("click"))))
        .containsExactly(
            "I click \"Alexander Pierce\"",
            "I type \"x\" into \"Search\"",
            "I type \"x\" into \"Email\"",
            "I click \"Labels\"",
            "I click \"Milestone\"",
            "I type \"x\" into \"Qty\"");
  }

  @Test
  void whatLiesBehindADialogCannotBePicked() {
    assertThat(
            sentences(
                "<button>Delete</button><dialog id=d>Sure? <button>Keep</button></dialog><script>d.showModal()</script>",
                spot -> !spot.kind().isText(),
                generator -> generator.tap("click")))
        .containsExactly("I click \"Keep\"");
  }

  @Test
  void aCheckOfATextCannotBePassedByItsTwin() {
    assertThat(
            sentences(
"""
<style>.line { display: flex; justify-content: space-between; width: 300px }</style>
<div class=line><div>Mug</div><div>$18</div></div><div class=line><div>Total</div><div>$18</div></div>
<section><h2>Billing</h2><p>Not set</p></section><section><h2>Delivery</h2><p>Not set</p></section>
<section><p>7</p><p>7</p></section>
""",
                spot -> List.of("$18", "Not set", "7").contains(spot.text()),
                StepGenerator::check))
        .containsExactly(
            "I should see \"Mug $18\"",
            "I should see \"Total $18\"",
            "I should see \"Not set\" in the \"Billing\" section",
            "I should see \"Not set\" in the \"Delivery\" section",
            "none",
            "none");
  }
}

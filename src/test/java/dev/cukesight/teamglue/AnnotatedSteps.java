package dev.cukesight.teamglue;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.Cukesight;
import io.cucumber.java.Before;
import io.cucumber.java.ParameterType;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** Glue as a team might have it, for UserGlueTest. */
public class AnnotatedSteps {
  private Scenario scenario;

  @Before
  public void remember(Scenario running) {
    scenario = running;
  }

  @io.cucumber.java.BeforeStep("@watched")
  public void watch() {
    Cukesight.current().step("I see \"Notes\"");
  }

  @ParameterType("gold|silver")
  public String tier(String name) {
    return name;
  }

  @When("I click {string}")
  public void click(String label) {
    scenario.log("the team's own click");
    Cukesight.current().driver(Page.class).getByText(label).click();
  }

  @When("I become a {tier} member \\(for free)")
  public void join(String tier) {
    Cukesight.current().step("I tap \"Save\"");
    Cukesight.current().shows("a toast saying \"Saved\"", "no " + tier + " badge");
  }

  @Then("^the ledger has (\\d+) entries")
  public void ledger(int entries) {
    assertThat(entries).isEqualTo(2);
  }
}

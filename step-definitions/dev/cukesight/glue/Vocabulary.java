package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import org.apiguardian.api.API;

/**
 * The canonical steps, for IDEs to complete. They are on an interface, which Cucumber does not
 * load, so that a team's own step with the same words wins instead of being ambiguous.
 */
@API(status = INTERNAL)
public interface Vocabulary {
  @Given("I open {string}")
  void open(String address);

  @Given("I am on {word}")
  void useDevice(String device);

  @When("I click {string}")
  void click(String label);

  @When("I click {string} in the {string} section")
  void clickInSection(String label, String section);

  @When("I click {string} in the dialog")
  void clickInDialog(String label);

  @When("I type {string} into {string}")
  void type(String text, String field);

  @Then("I see {string}")
  void see(String text);

  @Then("I see {string} in the {string} section")
  void seeInSection(String text, String section);

  @Then("I do not see {string}")
  void doNotSee(String text);

  @Then("the screen shows {}")
  void screenShows(String claim);

  @Then("the screen shows:")
  void screenShowsAll(DataTable claims);

  @When("I pause")
  void pause();

  @When("I start recording {string}")
  void startRecording(String name);

  @When("I stop recording")
  void stopRecording();

  @When("I replay recorded script on {word}")
  void replayLatest(String device);

  @When("I replay recorded script {string} on {word}")
  void replay(String name, String device);
}

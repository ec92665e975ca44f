package team;

import io.cucumber.java.en.When;

public class Steps {
  @When("I click {string}")
  public void click(String label) {
    System.out.println("The team's own click on " + label);
  }
}

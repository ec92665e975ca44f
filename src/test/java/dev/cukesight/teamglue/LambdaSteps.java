package dev.cukesight.teamglue;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.java8.En;

/** Lambda glue, which Cucumber registers only as each scenario starts. */
public class LambdaSteps implements En {
  public LambdaSteps() {
    Then("I do not see {string}", (String text) -> assertThat(text).isEqualTo("Notes"));
  }
}

package team;

import dev.cukesight.Cukesight;
import io.cucumber.java.en.When;
import io.cucumber.spring.CucumberContextConfiguration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

@CucumberContextConfiguration
@SpringBootTest
public class Steps {
  @Autowired private Catalogue catalogue;

  @When("I buy the bestseller")
  public void buyTheBestseller() {
    Cukesight.current()
        .step("I click \"Add to cart\" in the \"" + catalogue.bestseller() + "\" section");
  }
}

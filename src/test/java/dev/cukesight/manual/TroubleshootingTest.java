package dev.cukesight.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.support.Launched;
import dev.cukesight.support.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Provokes each message that heads a part of the troubleshooting page. */
@Tag("slow")
class TroubleshootingTest {
  private static final String TROUBLES =
      """
      Feature: Troubles
        Scenario: Something lies over the button
          Given I open "/"
          When I click "Add to cart" in the "Speckled Mug" section
          And I click "Cart"
          And I click "Remove"
          And I click "Go to checkout"

        Scenario: A person has not acted
          When Alice opens "/"
          Then Bob sees "Cart"

        Scenario Outline: An action on the shop's first page
          Given I open "/"
          When <step>
          Then I see "Your cart"

          Examples:
            | step                                          |
            | I click "Basket"                              |
            | I click "Add to cart" in the "Teapot" section |
            | I click "Add to cart"                         |
            | I click the basket button                     |
            | I type "tea" into "Speckled Mug"              |
            | I buy the cheapest mug                        |
            | a customer "Mei" exists                       |
            | I open "/${secret:NOT_SET}"                   |
            | I open "%s" |

        Scenario Outline: A last step on the shop's first page
          Given I open "/"
          Then <step>

          Examples:
            | step                        |
            | I see "Teapot"              |
            | the "Weight" of "Tea" is "3" |
            | I do not see "Speckled Mug" |
            | the screen is dark          |
            | the shop looks friendly     |
            | I click "Cart"              |
            | I see "${order}"            |
      """;

  @Test
  void eachHeadingIsARealMessage(@TempDir Path folder) throws Exception {
    List<String> messages = new ArrayList<>();
    Launched.feature(folder, TROUBLES.formatted(Site.deadUrl()), "-Dcukesight.base-url=demo:/")
        .exited(1)
        .scenarios()
        .forEach(scenario -> scenario.steps().forEach(step -> messages.add(step.error())));
    messages.add(refusal(folder, "run", "test.feature", "--tags", "@nothing"));
    messages.add(refusal(folder, "check", "test.feature", "-Dcukesight.baseurl=demo:/"));
    Files.writeString(
        folder.resolve("slip.feature"), "Feature: F\n Scenario: S\n  Gievn I open \"/\"\n");
    messages.add(refusal(folder, "check", "slip.feature"));

    assertThat(
            Manual.all(Code.class, Path.of("docs/troubleshooting.md"))
                .filter(code -> code.getParent() instanceof Heading)
                .map(Code::getLiteral))
        .as("Headings that are in none of these:%n%s", String.join("\n", messages))
        .isNotEmpty()
        .filteredOn(heading -> messages.stream().noneMatch(patternOf(heading).asPredicate()))
        .isEmpty();
  }

  private static String refusal(Path folder, String... arguments) throws Exception {
    return Launched.cli(folder, arguments).exited(2).output();
  }

  private static Pattern patternOf(String heading) {
    return Pattern.compile(
        Manual.fixedParts(heading).stream().map(Pattern::quote).collect(joining(".+")),
        Pattern.DOTALL);
  }
}

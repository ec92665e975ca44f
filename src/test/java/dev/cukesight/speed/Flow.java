package dev.cukesight.speed;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A journey through the demo shop: each step as a sentence, and as an engineer would write it. */
enum Flow {
  CLICKS("Three clicks and a check"),
  ORDER("An order: four clicks, four fields and a check"),
  MEASURED("Three clicks, two measured claims and a check"),
  ABSENCE("Four clicks and an absence"),
  SIX_CLAIMS("An order, and six claims in free wording");

  record Step(String sentence, Consumer<Page> byHand) {}

  static final List<String> CLAIMS =
      sixClaims().stream().map(step -> step.sentence().substring("Then ".length())).toList();

  private static final String GREEN = "rgb(31, 122, 67)";

  final String title;

  Flow(String title) {
    this.title = title;
  }

  List<Step> steps() {
    Step open = new Step("Given I open \"/\"", page -> page.navigate("/"));
    Step add =
        click(
            "\"Add to cart\" in the \"Speckled Mug\" section",
            "article:has-text('Speckled Mug') button");
    Step cart = click("\"Cart\"", "a[aria-label=Cart]");
    Step checkout = click("\"Go to checkout\"", ".summary button");
    List<Step> order =
        List.of(
            open,
            add,
            cart,
            checkout,
            type("shopper@example.com", "Email"),
            type("12 Kiln Lane", "Street"),
            type("Stoke", "City"),
            type("ST1 4AB", "Postcode"),
            click("\"Place order\"", "button[type=submit]"));
    return switch (this) {
      case CLICKS -> List.of(open, add, cart, checkout, see("Delivery details"));
      case ORDER ->
          Stream.concat(order.stream(), Stream.of(see("Thank you for your order"))).toList();
      case MEASURED ->
          List.of(
              open,
              add,
              new Step(
                  "Then the screen shows a green success toast",
                  page ->
                      assertThat(page.locator(".toast-success")).hasCSS("background-color", GREEN)),
              new Step(
                  "Then the toast is at the top right of the screen",
                  page ->
                      require(
                          page.locator(".toast").boundingBox().x > 640
                              && page.locator(".toast").boundingBox().y < 240)),
              cart,
              checkout,
              see("Delivery details"));
      case ABSENCE ->
          List.of(
              open,
              add,
              cart,
              click("\"Remove\"", ".cart-row button"),
              click("\"Yes, remove\"", "button.danger"),
              new Step(
                  "Then I do not see \"Go to checkout\"",
                  page -> assertThat(page.getByText("Go to checkout")).isHidden()));
      case SIX_CLAIMS -> Stream.concat(order.stream(), sixClaims().stream()).toList();
    };
  }

  static String featureOf(List<Flow> flows) {
    return flows.stream()
        .map(
            flow ->
                "\n  Scenario: "
                    + flow.title
                    + flow.steps().stream()
                        .map(step -> "\n    " + step.sentence())
                        .collect(joining()))
        .collect(joining("\n", "Feature: The shop\n", "\n"));
  }

  private static List<Step> sixClaims() {
    return List.of(
        shows("a success icon", ".medallion.success"),
        shows("a prominent title that thanks the shopper", "h1:has-text('Thank you')"),
        shows("an order number made of \"FC-\" and six digits", "text=/FC-\\d{6}/"),
        shows("a note that a confirmation e-mail was sent", "text=confirmation e-mail"),
        new Step(
            "Then the screen shows two buttons side by side",
            page -> {
              Locator buttons = page.locator(".confirmation-actions button");
              require(buttons.first().boundingBox().y == buttons.last().boundingBox().y);
            }),
        new Step(
            "Then the layout is tidy, with no text cut off or overlapping",
            page -> assertThat(page.locator(".confirmation")).isInViewport()));
  }

  private static Step click(String words, String selector) {
    return new Step("When I click " + words, page -> page.locator(selector).click());
  }

  private static Step type(String text, String label) {
    return new Step(
        "When I type \"%s\" into \"%s\"".formatted(text, label),
        page -> page.locator("#" + label.toLowerCase(Locale.ROOT)).fill(text));
  }

  private static Step see(String text) {
    return new Step(
        "Then I see \"%s\"".formatted(text), page -> assertThat(page.getByText(text)).isVisible());
  }

  private static Step shows(String words, String selector) {
    return new Step(
        "Then the screen shows " + words, page -> assertThat(page.locator(selector)).isVisible());
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new AssertionError("It is out of place.");
    }
  }
}

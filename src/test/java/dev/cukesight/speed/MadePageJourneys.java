package dev.cukesight.speed;

import static dev.cukesight.speed.Step.button;
import static dev.cukesight.speed.Step.click;
import static dev.cukesight.speed.Step.contains;
import static dev.cukesight.speed.Step.css;
import static dev.cukesight.speed.Step.fill;
import static dev.cukesight.speed.Step.having;
import static dev.cukesight.speed.Step.notSee;
import static dev.cukesight.speed.Step.open;
import static dev.cukesight.speed.Step.see;
import static dev.cukesight.speed.Step.tick;

import java.util.List;

/** The journeys of benchmarks/speed/pages, by hand. */
final class MadePageJourneys {
  private MadePageJourneys() {}

  static List<Journey> all() {
    return List.of(
        new Journey(
            "P00",
            List.of(
                open("/orders/200"),
                cancel("Order 0012"),
                contains(having("tr", "Order 0012"), "Cancelled"),
                open("/notes/still"),
                fill(css("#note"), "Buy stamps"),
                click(button("Add")),
                notSee("No notes yet"))),
        new Journey("P01", orders(2_000, "Order 0187")),
        new Journey("P02", orders(20_000, "Order 1873")),
        new Journey("P03", notes("moving")),
        new Journey("P04", notes("still")),
        new Journey("P05", List.of(open("/notes/still"), see("No notes yet"))));
  }

  private static List<Step> orders(int elements, String farOrder) {
    return List.of(
        open("/orders/" + elements),
        cancel("Order 0012"),
        cancel(farOrder),
        contains(having("tr", farOrder), "Cancelled"));
  }

  private static Step cancel(String order) {
    return click(having("tr", order).inside("button"));
  }

  private static List<Step> notes(String kind) {
    return List.of(
        open("/notes/" + kind),
        fill(css("#note"), "Call the printer"),
        tick(css("#urgent")),
        click(button("Add")),
        see("Urgent: Call the printer"),
        click(button("Clear all")),
        notSee("Urgent: Call the printer"));
  }
}

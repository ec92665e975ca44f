package dev.cukesight.speed;

import static dev.cukesight.speed.Step.click;
import static dev.cukesight.speed.Step.contains;
import static dev.cukesight.speed.Step.css;
import static dev.cukesight.speed.Step.fill;
import static dev.cukesight.speed.Step.having;
import static dev.cukesight.speed.Step.inOrder;
import static dev.cukesight.speed.Step.notSee;
import static dev.cukesight.speed.Step.open;
import static dev.cukesight.speed.Step.press;
import static dev.cukesight.speed.Step.see;

import com.microsoft.playwright.Page;
import dev.cukesight.speed.Step.Target;
import java.util.List;

/** Journeys of benchmarks/journeys/mailpit, by hand. */
final class MailpitJourneys {
  private static final List<Step> OPEN = List.of(open("/"));
  private static final Target RETURN = having("button:visible", "Return to inbox");

  private MailpitJourneys() {}

  static List<Journey> all() {
    return List.of(
        Journey.of(
            "M00",
            OPEN,
            search("sizes"),
            click(message("Question about sizes")),
            see("Does the linen shirt run small?")),
        Journey.of(
            "M03",
            OPEN,
            click(tag("Billing")),
            inOrder(css("a.message"), "Invoice 2024-031", "Invoice 2024-030", "Payment reminder"),
            see("1-3 of 3"),
            click(message("Invoice 2024-030")),
            contains(having(".messageHeaders tr", "Cc"), "finance@example.test"),
            see("Attachment (1)"),
            click(css("#nav-headers-tab")),
            fill(css("input[placeholder='Filter headers...']"), "message-id"),
            see("message-14@acme.test"),
            notSee("Mime-Version")),
        Journey.of(
            "M05",
            OPEN,
            click(message("Test message please ignore")),
            see("Just checking that mail goes out."),
            click(css("button[title='Delete message']")),
            click(RETURN),
            see(css("#message-page")).then(notSee("Test message please ignore")),
            Page::reload,
            search("ignore"),
            see("No results for ignore")),
        Journey.of(
            "M08",
            OPEN,
            click(message("Parcel arrived damaged")),
            // Mailpit saves no tag in a message's first moments, and shows no sign of that.
            Step.pause(200).then(fill(css("input[placeholder='Add tags...']"), "Complaint")),
            page -> page.waitForResponse("**/api/v1/tags", () -> press("Enter").run(page)),
            click(RETURN),
            see(tag("Complaint")),
            click(tag("Complaint")),
            see("Parcel arrived damaged"),
            notSee("Question about sizes")));
  }

  private static Target message(String subject) {
    return having("a.message", subject);
  }

  private static Target tag(String name) {
    return having("a.list-group-item.small:not(.message):visible", name);
  }

  private static Step search(String words) {
    return fill(css("input[placeholder='Search mailbox']"), words).then(press("Enter"));
  }
}

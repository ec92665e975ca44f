package dev.cukesight.speed;

import static dev.cukesight.speed.Step.button;
import static dev.cukesight.speed.Step.click;
import static dev.cukesight.speed.Step.contains;
import static dev.cukesight.speed.Step.css;
import static dev.cukesight.speed.Step.fill;
import static dev.cukesight.speed.Step.follow;
import static dev.cukesight.speed.Step.having;
import static dev.cukesight.speed.Step.inOrder;
import static dev.cukesight.speed.Step.link;
import static dev.cukesight.speed.Step.notSee;
import static dev.cukesight.speed.Step.open;
import static dev.cukesight.speed.Step.press;
import static dev.cukesight.speed.Step.see;
import static dev.cukesight.speed.Step.tick;

import dev.cukesight.speed.Step.Target;
import java.nio.file.Path;
import java.util.List;

/** Journeys of benchmarks/journeys/gitea, by hand. */
final class GiteaJourneys {
  private static final String PASSWORD = "Plum-Tree-42";
  private static final Target ISSUES = css("#issue-list .issue-title");

  private GiteaJourneys() {}

  static List<Journey> all() {
    return List.of(
        Journey.of(
            "G00", signIn("bob"), open("/alice/webshop/issues/1"), see("Reported by a customer.")),
        Journey.of(
            "G05",
            signIn("alice"),
            open("/alice/helpdesk/issues"),
            follow(link("New Issue")),
            fill(css("#issue_title"), "Scanner jams on page two"),
            fill(css("textarea[name=content]"), "It happens every morning."),
            attach("features/files/printer-log.txt"),
            pickInSidebar("Labels", "bug"),
            follow(button("Create Issue")),
            contains(css("#issue-title-display h1"), "Scanner jams on page two"),
            see("printer-log.txt"),
            contains(css(".issue-content-right .labels-list"), "bug")),
        Journey.of(
            "G06",
            signIn("alice"),
            open("/alice/helpdesk/issues"),
            follow(link("VPN drops every hour")),
            fill(css("#comment-form textarea"), "Fixed by the **new router**"),
            click(having("#comment-form .tabular .item", "Preview")),
            see("Fixed by the new router"),
            follow(button("Close with Comment")),
            see("closed this issue"),
            see(having("button", "Reopen"))),
        Journey.of(
            "G07",
            signIn("alice"),
            open("/alice/webshop/issues"),
            click(css("#issue-filters .label-filter")),
            follow(having("#issue-filters .label-filter .item", "documentation")),
            see("4 Open"),
            notSee("Support Apple Pay"),
            click(having("#issue-filters .dropdown", "Sort"))
                .then(follow(having("a.item", "Oldest"))),
            contains(page -> ISSUES.apply(page).first(), "Document the refund API"),
            inOrder(ISSUES, "Explain shipping zones", "Add a glossary")),
        Journey.of(
            "G11",
            signIn("alice"),
            open("/alice/helpdesk/issues"),
            tick(having("#issue-list .flex-item", "Archive old tickets").inside("input")),
            tick(having("#issue-list .flex-item", "Archive old invoices").inside("input")),
            follow(button("Close")),
            notSee("Archive old tickets"),
            follow(having("#issue-filters a.item", "Closed")),
            see(link("Archive old tickets")).then(see(link("Archive old invoices")))),
        Journey.of(
            "G14",
            signIn("alice"),
            open("/alice/helpdesk/labels"),
            click(button("New Label")),
            fill(css("#issue-label-edit-modal input[name=color]"), "#336699"),
            fill(css("#issue-label-edit-modal input[name=title]"), "hardware"),
            follow(button("Save")),
            see("5 labels"),
            click(having(".issue-label-list li", "hardware").inside("text=Delete")),
            follow(css(".modal.active .ok.button")),
            see("The label has been deleted."),
            notSee("hardware")));
  }

  private static List<Step> signIn(String user) {
    return List.of(
        open("/user/login"),
        fill(css("#user_name"), user),
        fill(css("#password"), PASSWORD),
        follow(button("Sign In")));
  }

  private static Step attach(String file) {
    Step choose = page -> page.locator("input[type=file]").setInputFiles(Path.of(file));
    return choose.then(see(css(".dz-success")));
  }

  private static Step pickInSidebar(String list, String item) {
    Target dropdown = having(".issue-content-right .dropdown", list);
    return click(dropdown)
        .then(click(dropdown.inside(".item:has-text('" + item + "')")))
        .then(press("Escape"));
  }
}

package dev.cukesight.speed;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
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
import static dev.cukesight.speed.Step.text;
import static dev.cukesight.speed.Step.tick;
import static dev.cukesight.speed.Step.upload;

import dev.cukesight.speed.Step.Target;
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
            "G02",
            signIn("alice"),
            open("/alice/roadmap/settings/collaboration"),
            fill(css("input[name=collaborator]"), "carol"),
            follow(button("Add Collaborator")),
            see("The collaborator has been added."),
            click(having("#navbar .dropdown", "Sign Out")),
            follow(having("#navbar a", "Sign Out")),
            open("/user/login"),
            fill(css("#user_name"), "carol")
                .then(fill(css("#password"), PASSWORD))
                .then(follow(button("Sign In"))),
            open("/alice/roadmap"),
            see("Plans for next year")),
        Journey.of(
            "G05",
            signIn("alice"),
            open("/alice/helpdesk/issues"),
            follow(link("New Issue")),
            fill(css("#issue_title"), "Scanner jams on page two"),
            fill(css("textarea[name=content]"), "It happens every morning."),
            upload("features/files/printer-log.txt").then(see(css(".dz-success"))),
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
            "G09",
            signIn("alice"),
            open("/alice/helpdesk/issues/3"),
            click(css("#issue-title-edit-show")),
            fill(css("#issue-title-editor input"), "Laptop battery swells"),
            follow(button("Save")),
            see("changed title from"),
            click(inSidebar("Assignees")),
            click(inSidebar("Assignees").inside(".item:has-text('bob')")),
            follow(text("Please have a look.")),
            see("was assigned by"),
            notSee("No Assignees")),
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
            "G12",
            signIn("alice"),
            open("/alice/helpdesk/issues"),
            follow(css("a[href$='/helpdesk/milestones']")),
            follow(link("New Milestone")),
            fill(css("input[name=title]"), "Office move"),
            fill(css("input[name=deadline]"), "2031-06-30"),
            follow(button("Create Milestone")),
            contains(css(".flash-success"), "Office move"),
            contains(having(".milestone-card", "Office move"), "Jun 30, 2031")),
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
            notSee("hardware")),
        Journey.of(
            "G16",
            signIn("alice"),
            click(having("#navbar .dropdown", "New Repository")),
            follow(having("#navbar a", "New Repository")),
            fill(css("#repo_name"), "newsletter")
                .then(fill(css("#description"), "Our monthly letter")),
            click(text("Make repository private")),
            click(css(".dropdown:has([name=license])")).then(click(css(".item[data-value=MIT]"))),
            follow(button("Create Repository")),
            page -> assertThat(page).hasURL("/alice/newsletter"),
            contains(css(".repo-header"), "Private"),
            contains(css("#repo-files-table"), "LICENSE")));
  }

  private static List<Step> signIn(String user) {
    return List.of(
        open("/user/login"),
        fill(css("#user_name"), user),
        fill(css("#password"), PASSWORD),
        follow(button("Sign In")));
  }

  private static Target inSidebar(String list) {
    return having(".issue-content-right .issue-sidebar-combo > .dropdown", list);
  }

  private static Step pickInSidebar(String list, String item) {
    Target dropdown = inSidebar(list);
    return click(dropdown)
        .then(click(dropdown.inside(".item:has-text('" + item + "')")))
        .then(press("Escape"));
  }
}

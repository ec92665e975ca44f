package dev.cukesight.speed;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.cukesight.speed.Step.button;
import static dev.cukesight.speed.Step.click;
import static dev.cukesight.speed.Step.contains;
import static dev.cukesight.speed.Step.css;
import static dev.cukesight.speed.Step.fill;
import static dev.cukesight.speed.Step.follow;
import static dev.cukesight.speed.Step.having;
import static dev.cukesight.speed.Step.link;
import static dev.cukesight.speed.Step.notSee;
import static dev.cukesight.speed.Step.open;
import static dev.cukesight.speed.Step.press;
import static dev.cukesight.speed.Step.role;
import static dev.cukesight.speed.Step.see;
import static dev.cukesight.speed.Step.tick;
import static dev.cukesight.speed.Step.upload;

import com.microsoft.playwright.options.AriaRole;
import dev.cukesight.speed.Step.Target;
import java.util.List;

/** Journeys of benchmarks/journeys/wagtail, by hand. */
final class WagtailJourneys {
  private static final List<Step> SIGN_IN =
      List.of(
          open("/admin/"),
          fill(css("#id_username"), "admin"),
          fill(css("#id_password"), "Plum-Tree-42"),
          follow(button("Sign in")));

  private WagtailJourneys() {}

  static List<Journey> all() {
    return List.of(
        Journey.of("W00", SIGN_IN, open("/admin/pages/19/"), see("Gym voucher")),
        Journey.of(
            "W02",
            SIGN_IN,
            open("/admin/pages/4/"),
            follow(link("Library extends its hours")),
            click(css("#id_date")),
            click(css(".xdsoft_datetimepicker:visible td[data-date='18']")),
            page -> assertThat(page.locator("#id_date")).hasValue("2026-03-18"),
            click(button("Choose an image")),
            click(having(".modal a", "Blue lake")),
            see(css("#id_image-chooser .chosen")).then(follow(button("Save draft"))),
            see("has been updated"),
            contains(css("#id_image-chooser"), "Blue lake")),
        Journey.of(
            "W03",
            SIGN_IN,
            follow(css("#wagtail-sidebar button[aria-label=Search]")),
            fill(css("#id_q"), "ferry").then(press("Enter")),
            see("Ferry timetable changes"),
            notSee("Market moves indoors"),
            follow(link("Ferry timetable changes")),
            follow(link("History")),
            contains(row("Published"), "Ada Admin")),
        Journey.of(
            "W04",
            SIGN_IN,
            click(button("Pages")),
            follow(having(".c-page-explorer__item__link", "Home")),
            follow(link("Explore child pages of 'News'")),
            click(button("More options for 'Old parking notice'")),
            follow(having("a:visible", "Delete")),
            see("Are you sure you want to delete this page?"),
            follow(button("Yes, delete it")),
            see("Page 'Old parking notice' deleted."),
            page ->
                assertThat(page.locator("table.listing")).not().containsText("Old parking notice")),
        Journey.of(
            "W07",
            SIGN_IN,
            open("/admin/pages/15/"),
            tick(row("Spring fair").inside("input")).then(tick(row("Autumn run").inside("input"))),
            see("2 pages selected"),
            follow(having("a.bulk-action-btn", "Unpublish")),
            follow(button("Yes, unpublish")),
            see("2 pages have been unpublished"),
            contains(row("Spring fair"), "draft"),
            contains(row("Summer concert"), "live")),
        Journey.of(
            "W11",
            SIGN_IN,
            follow(link("Images")),
            follow(link("Add an image")),
            upload("features/files/sunset.png"),
            see("Upload successful"),
            fill(css("input[name$=title]"), "Harbour sunset"),
            fill(css(".tagit-new input"), "evening").then(press("Enter")),
            click(button("Update")),
            see("Image updated"),
            follow(having("#wagtail-sidebar a", "Images")),
            see("Harbour sunset")),
        Journey.of(
            "W13",
            SIGN_IN,
            follow(link("Snippets")),
            follow(link("Authors")),
            follow(link("Add author")),
            fill(css("#id_name"), "Quentin Ink"),
            page -> page.locator("#id_role").selectOption("Columnist"),
            follow(button("Save")),
            see("Author 'Quentin Ink' created."),
            page -> assertThat(page.locator("table.listing tbody tr")).hasCount(4)),
        Journey.of(
            "W14",
            SIGN_IN,
            click(button("Settings")).then(follow(link("Users"))),
            follow(link("Add a user")),
            fill(css("#id_username"), "nadia")
                .then(fill(css("#id_email"), "nadia@example.test"))
                .then(fill(css("#id_first_name"), "Nadia"))
                .then(fill(css("#id_last_name"), "North"))
                .then(fill(css("#id_password1"), "Pear-Tree-77"))
                .then(fill(css("#id_password2"), "Pear-Tree-77")),
            click(css("#tab-label-roles")),
            tick(role(AriaRole.CHECKBOX, "Moderators")),
            follow(button("Create")),
            see("User 'nadia' created."),
            contains(row("Nadia North"), "nadia")),
        Journey.of(
            "W15",
            SIGN_IN,
            click(button("Settings")),
            follow(link("Redirects")),
            follow(link("Add redirect")),
            fill(css("#id_old_path"), "/bridge"),
            click(button("Choose a page")),
            fill(css(".modal #id_q"), "bridge").then(press("Enter")),
            click(link("Harbour bridge reopens")),
            see(css("#id_redirect_page-chooser .chosen")).then(follow(button("Create"))),
            open("/bridge"),
            page -> assertThat(page).hasURL("/news/harbour-bridge-reopens/")));
  }

  private static Target row(String text) {
    return having("tbody tr", text);
  }
}

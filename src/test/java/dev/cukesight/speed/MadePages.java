package dev.cukesight.speed;

import static java.util.stream.Collectors.joining;

import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Site;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Serves a table of any size at /orders/ELEMENTS, and the twins /notes/still and /notes/moving. */
final class MadePages {
  private static final int ELEMENTS_IN_A_ROW = 10;

  private MadePages() {}

  static App.Server serve() {
    Site site = new Site();
    AtomicInteger visitors = new AtomicInteger();
    site.serve(
        "/orders/",
        request -> {
          String elements = StringUtils.substringAfterLast(request.getRequestURI().getPath(), "/");
          return html(orders(Integer.parseInt(elements)));
        });
    site.serve("/notes/", request -> html(ClasspathResources.text(MadePages.class, "notes.html")));
    site.serve(
        "/visitors",
        request -> new Site.Reply(200, "text/plain", String.valueOf(visitors.incrementAndGet())));
    return new App.Server(site.url(), site::close);
  }

  private static Site.Reply html(String page) {
    return new Site.Reply(200, "text/html", page);
  }

  private static String orders(int elements) {
    return "<!doctype html><meta charset=utf-8><body style='font:16px sans-serif'><h1>Orders</h1>"
        + "<table cellpadding=6 onclick=\"event.target.closest('tr').cells[3].textContent = 'Cancelled'\">"
        + IntStream.range(0, elements / ELEMENTS_IN_A_ROW)
            .mapToObj(MadePages::row)
            .collect(joining());
  }

  private static String row(int number) {
    return String.format(
        Locale.ROOT,
        "<tr><td><input type=checkbox aria-label=Pick><td><a href=#>Order %04d</a><td>$%d.00"
            + "<td><span style='background:#dfd'>Paid</span><td><button>Cancel</button>",
        number,
        number % 90);
  }
}

package dev.cukesight.observe;

import static dev.cukesight.evidence.Outcome.FAILED;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.cukesight.device.Device;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Trait;
import dev.cukesight.support.Rig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A read takes what has not changed from the read before, and must say what a whole one would. */
class ReusedScreenTest {
  private static final String ROW =
      "<tr><td><input type=checkbox aria-label=Pick><td>Order <b>%d</b><td><i class=late>Late</i>"
          + "<td><div style='position:relative'>Paid<u style='position:absolute;right:0'>!</u></div>";

  private static final String TABLE =
      "<style>.late{visibility:hidden} #all:checked ~ table tr:last-child .late{visibility:visible}"
          + " .gone{display:none}</style><input type=checkbox id=all><label for=all>Mark</label>"
          + "<p id=note>Orders</p><table width=100%>"
          + IntStream.range(0, 300).mapToObj(ROW::formatted).collect(joining())
          + "</table>";

  private static final List<String> CHANGES =
      List.of(
          "row.querySelector('input').checked = true",
          "row.cells[1].append(' again')",
          "row.cells[1].append(' and a text that is so long that it widens its whole column')",
          "row.remove()",
          "row.after(row.cloneNode(true))",
          "row.parentNode.append(row)",
          "row.classList.toggle('gone')",
          "row.querySelector('b').firstChild.data = 'none'",
          "row.cells[2].appendChild(document.createElement('span')).attachShadow({mode: 'closed'}).append('Held')",
          "row.scrollIntoView()",
          "note.style.height = `${row.rowIndex}px`",
          "document.styleSheets[0].insertRule(`tr:nth-child(${row.rowIndex}) { opacity: 0 }`)",
          "row.animate({opacity: [1, 0.5]}, {fill: 'forwards'})");

  @Test
  void afterAnyChangeAReadSaysWhatAWholeReadDoes() {
    Random random = new Random(22);
    new Rig()
        .run(
            scenario -> {
              Device device = scenario.observer().device();
              Page page = scenario.driver(Page.class);
              List<Integer> reused = new ArrayList<>();
              List<Element> earlier = device.readScreen().elements();
              for (String change : CHANGES) {
                page.evaluate(
                    "at => { const row = document.querySelectorAll('tr')[at]; %s }"
                        .formatted(change),
                    1 + random.nextInt(290));
                Screen quick = device.readScreen();
                Set<Element> before = Collections.newSetFromMap(new IdentityHashMap<>());
                before.addAll(earlier);
                reused.add(quick.where(before::contains).size());
                device.invalidateScreen();
                Screen whole = device.readScreen();

                assertThat(whole.has(Trait.PARTLY_REUSED)).isFalse();
                assertThat(described(quick)).as(change).isEqualTo(described(whole));
                earlier = whole.elements();
              }
              assertThat(reused.get(0)).isGreaterThan(2000);
            },
            "I open \"" + Rig.SITE.page(TABLE) + "\"")
        .passed();
  }

  private static List<String> described(Screen screen) {
    return screen.descendants(screen.root()).stream().map(Element::toString).toList();
  }

  @Test
  void anAbsenceRestsOnAWholeRead() {
    new Rig()
        .on(TABLE, "I check \"Mark\"", "I do not see \"Late\"")
        .endedAt("I do not see \"Late\"", FAILED, "Late");
  }

  @Test
  void anAbsenceMeetsAStyleThatAScriptChangedWithNoEvent() {
    String page =
        """
        <style>p { display: none }</style><h1>Cart</h1><p>Refused</p>
        <button onclick="setTimeout(() => document.styleSheets[0].cssRules[0].style.display = 'block', 300)">Pay</button>
        """;
    new Rig()
        .on(page, "I click \"Pay\"", "I do not see \"Refused\"")
        .endedAt("I do not see \"Refused\"", FAILED, "Refused");
  }
}

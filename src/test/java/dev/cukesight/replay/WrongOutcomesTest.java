package dev.cukesight.replay;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.evidence.Outcome;
import dev.cukesight.replay.format.FuzzyTextSet;
import dev.cukesight.support.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each target does something other than the recording did, which only the effect shows. */
@Tag("slow")
class WrongOutcomesTest {
  private static final String PAGE =
      """
      <h1>Orders</h1><ul id=list><li>Red kettle</li><li>Blue teapot</li><li>Green jug</li></ul><p id=line>Nothing yet</p>
      <label>Name <input id=field></label><label><input type=checkbox id=box> Gift wrap</label>
      <button onclick='%s'>Save</button><button onclick='more.hidden = false'>Help</button><p id=more hidden>Ask us</p>
      <dialog id=d><p id=says></p><button onclick='d.close()'>OK</button></dialog>\
      """;

  /** Cases with the same recorded outcome share its recording. */
  @TempDir static Path shared;

  @TempDir Path recordings;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          line.append(`: Balance 1250`) | line.append(`: Balance 1520`) | shows "Nothing yet: Balance 1520"
          line.textContent = `Leaves 25 Oct` | line.textContent = `Leaves 26 Oct` | shows "Leaves 26 Oct"
          line.textContent = `Order confirmed` | line.textContent = `Order not confirmed` | it brought up "Order not confirmed"
          line.textContent = `Paid` | line.textContent = `Paid in part` | "Paid in part" in its place
          line.textContent = `Total $18.00` | line.textContent = `Total €18.00` | shows "Total €18.00"
          line.textContent = `Refund $5` | line.textContent = `Refund -$5` | shows "Refund -$5"
          line.textContent = `Hello ` + field.value | line.textContent = `Hello undefined` | showed "Hello Mei" next
          line.textContent = `Saved` | line.textContent = `Saved`; list.firstChild.remove() | here it took away "Red kettle"
          line.textContent = `Saved` | line.textContent = `Saved`; box.checked = true | "Gift wrap" was "off"
          line.textContent = `Saved` | line.textContent = `Saved`; list.append(list.firstChild.cloneNode(true)) | had 1 of "Red kettle"
          line.textContent = `Saved` | line.textContent = `Saved`; says.append(`Half of it is gone.`); d.showModal() | Could not replay the step click "Help"
          line.textContent = `Saved`; list.firstChild.remove() | line.textContent = `Saved` | "Red kettle", which is still here
          list.append(list.firstChild) | list.prepend(list.lastChild) | the recording had the order
          list.firstChild.append(` (sent)`) | list.lastChild.append(` (sent)`) | showed "Red kettle (sent)" next
          list.firstChild.innerHTML += `<p>Sent</p>` | list.lastChild.innerHTML += `<p>Sent</p>` | shows it after "Green jug"
          """)
  void aWrongOutcomeIsUndecidedThoughTheNextStepWorks(String recorded, String wrong, String seen) {
    AndroidAndIosPages pages =
        new AndroidAndIosPages(
            shared.resolve("of" + recorded.hashCode()),
            PAGE.formatted(recorded),
            PAGE.formatted(wrong));
    String[] steps =
        Stream.of("I type \"Mei\" into \"Name\"", "I tap \"Save\"", "I tap \"Help\"")
            .skip(recorded.contains("field") ? 0 : 1)
            .toArray(String[]::new);

    Rig.Result result =
        Files.exists(pages.recordings())
            ? pages.run(new Rig(), AndroidAndIosPages.REPLAY)
            : pages.replay(new Rig(), steps);

    result.endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, seen);
    assertThat(result.notes()).contains("Replayed: click \"Save\"");
  }

  @Test
  void theRowsOfAChecklistAreNotRewordedFields() {
    String list =
        "<h1>Packing</h1><p>For the weekend</p><div id=list><label><input"
            + " type=checkbox>Hat</label><br><label><input"
            + " type=checkbox>Scarf</label><br><label><input"
            + " type=checkbox>Boots</label></div><button"
            + " onclick='list.%s.remove()'>Remove</button>";
    new AndroidAndIosPages(recordings, list.formatted("firstChild"), list.formatted("lastChild"))
        .replay(new Rig(), "I tap \"Remove\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Could not confirm");
  }

  @Test
  void anotherDateIsDoubtedThoughNoDataWasChanged() {
    new AndroidAndIosPages(
            recordings,
            AndroidAndIosPages.button("Details", "Leaves 25 Oct"),
            AndroidAndIosPages.button("Details", "Leaves 31 Nov"))
        .replay(new Rig(), "I tap \"Details\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Leaves 31 Nov");
  }

  @Test
  void aResultAtTheFootOfALongPageIsCompared() {
    String page =
        "<h1>Stock</h1>"
            + IntStream.range(0, 1050).mapToObj(n -> "<p>Item " + n + "</p>").collect(joining());
    new AndroidAndIosPages(
            recordings,
            page + AndroidAndIosPages.button("Count", "5 left"),
            page + AndroidAndIosPages.button("Count", "6 left"))
        .replay(new Rig(), "I tap \"Count\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "6 left");
  }

  @Test
  void theRightOutcomePasses() {
    String page =
        PAGE.formatted("line.textContent = `Saved`; list.firstChild.innerHTML += `<p>Sent</p>`");
    new AndroidAndIosPages(recordings, page, page)
        .replay(new Rig(), "I type \"Mei\" into \"Name\"", "I tap \"Save\"", "I tap \"Help\"")
        .passed();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Place order | <h2>Done</h2><p>Total $18.00</p><p>Status: %s</p> | Paid | Unpaid   | I see "Done"
          Place order | <p>%s</p>                                         | Paid | Refunded | I see "Checkout"
          Details     | <p>Leaves %s</p>                                  | 25 Oct | 31 Nov | I see "Leaves"
          Place order | <p>%s</p><button onclick=o.remove()>Receipt</button> | Paid | Unpaid | I tap "Receipt"
          Save        | <p>%s</p><button onclick=o.remove()>Receipt</button> | Live | Draft  | I tap "Receipt"
          """)
  void neitherACheckNorTheNextControlExcusesAnotherOutcome(
      String label, String result, String recorded, String shown, String next) {
    String page =
        "<h1>Checkout</h1><p>Speckled Mug</p><button onclick='o.innerHTML = `%s`'>%s</button><div id=o></div>"
            .formatted(result, label);
    new AndroidAndIosPages(recordings, page.formatted(recorded), page.formatted(shown))
        .replay(new Rig(), "I tap \"" + label + "\"", next)
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Could not confirm", recorded);
  }

  @Test
  void aCheckedScreenIsAResultThoughTheJourneyGoesOn() {
    String page =
        "<h1>Orders</h1><button onclick='o.innerHTML = `<h2>Order 12</h2><p>Speckled"
            + " Mug</p><p>%s</p>`'>Details</button><button onclick='o.remove()'>Hide</button><div"
            + " id=o></div>";
    new AndroidAndIosPages(recordings, page.formatted("Paid"), page.formatted("Unpaid"))
        .replay(new Rig(), "I tap \"Details\"", "I see \"Order 12\"", "I tap \"Hide\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Unpaid");
  }

  @Test
  void aResultOutOfViewOnALongPageOrAtTheEndOfALongTextIsCompared() {
    String items =
        IntStream.range(0, 1050).mapToObj(n -> "<p>Item " + n + "</p>").collect(joining());
    String far =
        "<h1>Stock</h1><button onclick='line.textContent = `%s`; head.textContent = `Counted`'>Count</button><p id=head></p>"
            + items
            + "<p id=line></p>";
    new AndroidAndIosPages(recordings, far.formatted("5 left"), far.formatted("6 left"))
        .replay(new Rig(), "I tap \"Count\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "6 left");
    String terms = "We thank you for your order. ".repeat(8);
    new AndroidAndIosPages(
            recordings,
            AndroidAndIosPages.button("Details", terms + "It is paid."),
            AndroidAndIosPages.button("Details", terms + "It is overdue."))
        .replay(new Rig(), "I tap \"Details\"")
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Could not confirm");
  }

  @Test
  void aTextThatAStoredRecordingHasCutShortIsStillFound() {
    String text = "We thank you for your order. ".repeat(8);
    assertThat(FuzzyTextSet.of(List.of(text)).has(text.substring(0, 200))).isTrue();
  }

  @Test
  void aCancelButtonThatOnlyOnePlatformAddsToAFieldIsNoOutcome() {
    String page =
        "<h1>Cars</h1><p>For sale</p><p>Volvo</p><p id=audi>Audi</p><label>Search <input oninput='%s'></label><p id=extra></p>";
    AndroidAndIosPages pages =
        new AndroidAndIosPages(
            recordings,
            page.formatted("audi.hidden = true; extra.textContent = `Cancel`"),
            page.formatted("audi.hidden = true"));
    pages.replay(new Rig(), "I type \"vol\" into \"Search\"").passed();
    pages
        .withIos(page.formatted("extra.textContent = `Tips`"))
        .run(new Rig(), AndroidAndIosPages.REPLAY)
        .endedAt(AndroidAndIosPages.REPLAY, Outcome.UNDECIDED, "Audi");
  }
}

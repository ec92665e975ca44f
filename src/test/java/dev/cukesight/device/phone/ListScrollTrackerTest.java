package dev.cukesight.device.phone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukesight.device.TouchStroke;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ListScrollTrackerTest {
  private static final Box DISPLAY = new Box(0, 0, 400, 800);
  private static final Box WINDOW = new Box(0, 100, 400, 600);

  /**
   * A list that lists only the rows that show, and may cut their boxes to its own as Android does.
   */
  private static final class Rows {
    final List<String> texts;
    final int height;
    final boolean cuts;
    double fling = 1;
    double offset;

    Rows(List<String> texts, int height, boolean cuts) {
      this.texts = texts;
      this.height = height;
      this.cuts = cuts;
    }

    void scroll(double down) {
      offset = Math.max(0, Math.min(offset - down, texts.size() * height - WINDOW.height()));
    }

    NativeNode list() {
      List<NativeNode> rows = new ArrayList<>();
      for (int i = 0; i < texts.size(); i++) {
        double top = WINDOW.y() + i * height - offset;
        List<NativeNode> parts =
            Stream.of(
                    NativeNode.plain("Text", new Box(16, top + 8, 200, 20)).withText(texts.get(i)),
                    NativeNode.plain("Button", new Box(300, top + 6, 80, 28)).withText("Delete"))
                .flatMap(this::shown)
                .toList();
        shown(
                NativeNode.plain("Row", new Box(0, top, 400, height))
                    .with(Trait.ROW, true)
                    .withChildren(parts))
            .forEach(rows::add);
      }
      return NativeNode.plain("List", WINDOW).with(Trait.INCOMPLETE, true).withChildren(rows);
    }

    private Stream<NativeNode> shown(NativeNode node) {
      Box part = node.box().within(WINDOW);
      return part.area() == 0 ? Stream.empty() : Stream.of(cuts ? node.withBox(part) : node);
    }

    NativeNode explored() {
      NativeNode[] display = {NativeNode.plain("", DISPLAY).withChildren(List.of(list()))};
      ListScrollTracker tracker = new ListScrollTracker(display[0].children().get(0), display[0]);
      DoubleConsumer pull =
          down -> {
            TouchStroke stroke = tracker.strokeFor(down);
            double length = stroke.to().y() - stroke.from().y();
            scroll(fling * (length - 8 * Math.signum(length)));
            display[0] = display[0].withChildren(List.of(list()));
            tracker.follow(display[0].children().get(0), display[0]);
          };
      boolean more = true;
      while (more) {
        more = tracker.advance(pull);
      }
      return tracker.shownIn(display[0]).children().get(0);
    }
  }

  private static List<String> numbered(int count) {
    return IntStream.range(0, count).mapToObj(i -> "Item " + i).toList();
  }

  private static List<String> textsOf(NativeNode list) {
    return list.all().map(NativeNode::text).filter(text -> !text.isEmpty()).toList();
  }

  private static List<String> withButtons(List<String> texts) {
    return texts.stream().flatMap(text -> Stream.of(text, "Delete")).toList();
  }

  @Property(tries = 150, seed = "11")
  void aListIsReadWholeFromWhereverItStands(
      @ForAll @IntRange(min = 1, max = 50) int count,
      @ForAll @IntRange(min = 40, max = 110) int height,
      @ForAll @IntRange(max = 3000) int start,
      @ForAll boolean cuts) {
    Rows rows = new Rows(numbered(count), height, cuts);
    rows.scroll(-start);
    NativeNode list = rows.explored();
    assertThat(list.is(Trait.INCOMPLETE)).isFalse();
    assertThat(textsOf(list)).isEqualTo(withButtons(rows.texts));
    assertThat(list.children()).hasSize(count);
  }

  @Property(tries = 400, seed = "12")
  void aListThatRepeatsItselfIsNeverWronglyCalledWhole(
      @ForAll @IntRange(min = 12, max = 50) int count,
      @ForAll @IntRange(min = 1, max = 30) int kinds,
      @ForAll @IntRange(min = 40, max = 110) int height,
      @ForAll int seed) {
    Random random = new Random(seed);
    Rows rows =
        new Rows(
            IntStream.range(0, count).mapToObj(i -> "Item " + random.nextInt(kinds)).toList(),
            height,
            true);

    NativeNode list = rows.explored();
    assertThat(list.is(Trait.INCOMPLETE) ? withButtons(rows.texts) : textsOf(list))
        .isEqualTo(withButtons(rows.texts));
  }

  @Property(tries = 100, seed = "14")
  void norIsOneThatIsFlungPastRows(
      @ForAll @IntRange(min = 40, max = 110) int height,
      @ForAll @IntRange(min = 11, max = 30) int flingTenths) {
    Rows rows = new Rows(numbered(40), height, true);
    rows.fling = flingTenths / 10.0;
    NativeNode list = rows.explored();
    assertThat(list.is(Trait.INCOMPLETE) ? withButtons(rows.texts) : textsOf(list))
        .isEqualTo(withButtons(rows.texts));
  }

  @Test
  void anEndlessListStaysIncomplete() {
    assertThat(new Rows(numbered(600), 60, true).explored().is(Trait.INCOMPLETE)).isTrue();
  }
}

package dev.cukesight.judge.claim;

import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses, crops and scales the screenshots of one request, and says what each shows. */
final class PromptImages {
  /** How much two slices of a screenshot share, in points, so that each line is whole in one. */
  private static final double OVERLAP = 60;

  private static final double SHORTEST_SLICE = 1200;
  private static final double MARGIN = 24;
  private static final double ZOOM = 2.5;
  private static final int MOST_CLOSE_UPS = 4;

  /** In pixels. Qwen's models refuse a picture with a side below 28. */
  private static final int SHORTEST_SIDE = 64;

  private static final String CLOSE_UP = "A CLOSE-UP of the CURRENT picture, at %s:";

  private final PromptContext context;
  private final Screenshot now;
  private final int longestSide;
  private final String code;
  private final List<Prompt.Part> parts = new ArrayList<>();

  /** The code, unless it is empty, is drawn under the current picture. */
  PromptImages(PromptContext context, int longestSide, String code) {
    this.code = code;
    this.context = context;
    this.now = context.now();
    this.longestSide = longestSide;
  }

  /** Claims that are all about one part of the screen are shown that part alone. */
  List<Prompt.Part> firstLook(List<ClaimQuestion> questions) {
    List<Optional<Box>> named = questions.stream().map(ClaimQuestion::part).distinct().toList();
    if (named.size() == 1 && named.get(0).isPresent() && context.earlier().isEmpty()) {
      String title = "The CURRENT picture, cropped to the part that the claims are about:";
      addCurrent(title, named.get(0).get().grown(MARGIN / 3));
      return parts;
    }
    addOverview(questions);
    named.stream()
        .flatMap(Optional::stream)
        .limit(MOST_CLOSE_UPS)
        .forEach(box -> add(CLOSE_UP.formatted(box), now, box.grown(MARGIN / 3), 1));
    return parts;
  }

  /** Where it is not known what a claim is about, every quarter of the screen is enlarged. */
  List<Prompt.Part> secondLook(List<ClaimQuestion> questions) {
    List<Box> places =
        questions.stream().flatMap(each -> each.closeUp().or(each::part).stream()).toList();
    boolean allKnown =
        places.size() == questions.size() && places.stream().distinct().count() <= MOST_CLOSE_UPS;
    addOverview(questions);
    return withCloseUps(
        allKnown ? places.stream().distinct().map(box -> box.grown(MARGIN)) : quarters());
  }

  /** The pictures of a second look at the whole screen. */
  List<Prompt.Part> withQuarters() {
    addOverview(List.of());
    return withCloseUps(quarters());
  }

  private List<Prompt.Part> withCloseUps(Stream<Box> boxes) {
    boxes.forEach(box -> add(CLOSE_UP.formatted(box.within(now.box())), now, box, ZOOM));
    return parts;
  }

  private void addOverview(List<ClaimQuestion> questions) {
    addCurrent("The CURRENT picture:", now.box());
    for (PromptContext.EarlierFrame earlier : context.earlier()) {
      String title =
          "An EARLIER picture, taken after the last action, of a short-lived message that has since gone.";
      add(title + earlier.leftOvers(), earlier.screenshot(), earlier.screenshot().box(), 1);
    }
    if (questions.stream().anyMatch(ClaimQuestion::aboutThePage)) {
      String title = "The WHOLE PAGE, including what scrolling would show, part %d:";
      int number = 0;
      for (Screenshot screenshot : context.page()) {
        for (Box slice : slicesOf(screenshot.box())) {
          add(title.formatted(++number), screenshot, slice, 1);
        }
      }
    }
  }

  /** A long page that was shrunk into one image could not be read. */
  private List<Box> slicesOf(Box whole) {
    double height = Math.max(Math.max(longestSide, whole.width()), SHORTEST_SLICE);
    List<Box> slices = new ArrayList<>();
    for (double top = 0; top == 0 || top + OVERLAP < whole.height(); top += height - OVERLAP) {
      slices.add(new Box(0, top, whole.width(), height));
    }
    return slices;
  }

  private Stream<Box> quarters() {
    double width = now.box().width() / 2;
    double height = now.box().height() / 2;
    Box first = new Box(0, 0, width, height).grown(OVERLAP / 2);
    return Stream.of(
        first, first.moved(width, 0), first.moved(0, height), first.moved(width, height));
  }

  private void addCurrent(String title, Box part) {
    if (code.isEmpty()) {
      add(title, now, part, 1);
      return;
    }
    double height = part.within(now.box()).height() * now.pixelsPerPoint();
    double zoom = Math.min(1, (longestSide - Screenshot.CODE_STRIP_HEIGHT - 1) / height);
    add(title, now.part(part, zoom, longestSide).padded(SHORTEST_SIDE).aboveACode(code));
  }

  private void add(String title, Screenshot screenshot, Box part, double zoom) {
    add(title, screenshot.part(part, zoom, longestSide).padded(SHORTEST_SIDE));
  }

  private void add(String title, Screenshot picture) {
    parts.add(new Prompt.Text(title));
    parts.add(new Prompt.Image(picture, false));
  }
}

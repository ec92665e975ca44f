package dev.cukesight.judge.claim;

import dev.cukesight.model.Prompt;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screenshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses, crops and scales the pictures of one request, and says what each is. */
record PromptImages(PromptContext scene, int longestSide) {
  /** How much two parts of a picture share, in points, so that a line is whole in one. */
  private static final double OVERLAP = 60;

  private static final double MARGIN = 24;
  private static final double ZOOM = 2.5;
  private static final int MOST_CLOSE_UPS = 4;

  /** Claims that are all about one part of the screen are shown that part alone. */
  List<Prompt.Part> firstLook(List<ClaimQuestion> inquiries) {
    List<Optional<Box>> named = inquiries.stream().map(ClaimQuestion::part).distinct().toList();
    if (named.size() == 1 && named.get(0).isPresent() && scene.earlier().isEmpty()) {
      return shown(
          "The CURRENT picture, cropped to the part that the claims are about:",
          scene.now(),
          named.get(0).get().grown(MARGIN / 3),
          1);
    }
    List<Prompt.Part> parts = overview(inquiries);
    named.stream()
        .flatMap(Optional::stream)
        .limit(MOST_CLOSE_UPS)
        .forEach(
            box ->
                parts.addAll(
                    shown(
                        "A CLOSE-UP of the CURRENT picture, at %s:".formatted(box),
                        scene.now(),
                        box.grown(MARGIN / 3),
                        1)));
    return parts;
  }

  /** Where it is not known what a claim is about, every quarter of the screen is enlarged. */
  List<Prompt.Part> secondLook(List<ClaimQuestion> inquiries) {
    List<Box> places =
        inquiries.stream().flatMap(each -> each.closeUp().or(each::part).stream()).toList();
    boolean allKnown =
        places.size() == inquiries.size() && places.stream().distinct().count() <= MOST_CLOSE_UPS;
    List<Prompt.Part> parts = overview(inquiries);
    (allKnown ? places.stream().distinct().map(box -> box.grown(MARGIN)) : quarters())
        .forEach(
            box ->
                parts.addAll(
                    shown(
                        "A CLOSE-UP of the CURRENT picture, at %s:"
                            .formatted(box.within(scene.now().box())),
                        scene.now(),
                        box,
                        ZOOM)));
    return parts;
  }

  private List<Prompt.Part> overview(List<ClaimQuestion> inquiries) {
    List<Prompt.Part> parts =
        new ArrayList<>(shown("The CURRENT picture:", scene.now(), scene.now().box(), 1));
    for (PromptContext.EarlierFrame earlier : scene.earlier()) {
      parts.addAll(
          shown(
              "An EARLIER picture, taken after the last action, of a short-lived message that has since gone."
                  + earlier.leftOvers(),
              earlier.picture(),
              earlier.picture().box(),
              1));
    }
    if (inquiries.stream().anyMatch(ClaimQuestion::aboutThePage)) {
      int number = 0;
      for (Screenshot screenshot : scene.page()) {
        for (Box slice : slicesOf(screenshot.box())) {
          parts.addAll(
              shown(
                  "The WHOLE PAGE, including what scrolling would show, part %d:"
                      .formatted(++number),
                  screenshot,
                  slice,
                  1));
        }
      }
    }
    return parts;
  }

  /** A long page that was shrunk into one picture could not be read. */
  private List<Box> slicesOf(Box whole) {
    double height =
        Math.max(Math.max(longestSide, whole.width()), FullPageScreenshots.SHORTEST_PART);
    List<Box> slices = new ArrayList<>();
    for (double top = 0;
        slices.isEmpty() || top + OVERLAP < whole.height();
        top += height - OVERLAP) {
      slices.add(new Box(0, top, whole.width(), height));
    }
    return slices;
  }

  private Stream<Box> quarters() {
    Box whole = scene.now().box();
    Box quarter = new Box(0, 0, whole.width() / 2, whole.height() / 2);
    return IntStream.range(0, 4)
        .mapToObj(
            at ->
                quarter
                    .moved(at % 2 * quarter.width(), (at >> 1) * quarter.height())
                    .grown(OVERLAP / 2));
  }

  private List<Prompt.Part> shown(String title, Screenshot screenshot, Box part, double zoom) {
    return List.of(
        new Prompt.Text(title), new Prompt.Image(screenshot.part(part, zoom, longestSide), false));
  }
}

package dev.cukesight.judge;

import dev.cukesight.device.Ability;
import dev.cukesight.device.Device;
import dev.cukesight.evidence.Exhibit;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.claim.Inquiry;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.Opinion;
import dev.cukesight.judge.claim.PagePictures;
import dev.cukesight.judge.claim.Scene;
import dev.cukesight.judge.measure.Reading;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.Observer;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.Extent;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Picture;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What of a batch goes to the model, with the pictures for it. Once it is made, it needs no device.
 */
final class Brief {
  private static final Opinion BLIND =
      Opinion.none(
          "A model cannot judge a claim about a password or a secret, which is blacked out in its picture.",
          "check the text itself, with: I see \"…\", or I do not see \"…\".");

  private final List<Batch.Item> items = new ArrayList<>();
  private final List<Inquiry> inquiries = new ArrayList<>();
  private final Map<Batch.Item, Opinion> refused = new HashMap<>();
  private final ModelJudge judge;
  private final Scene scene;

  /** The opinions of the claims that were put to the model, and its replies. */
  record Opinions(Map<Batch.Item, Opinion> byItem, List<Exhibit> replies) {
    static final Opinions NONE = new Opinions(Map.of(), List.of());
  }

  Brief(Batch batch, ModelJudge judge, Observer observer, String lastAction) {
    this.judge = judge;
    List<Batch.Item> wanted =
        batch.items().stream()
            .filter(
                item ->
                    judge.hearsMeasuredClaims()
                        || !(item.measures(Truth.TRUE) || item.measures(Truth.FALSE)))
            .toList();
    List<Batch.Item> aboutThePage =
        wanted.stream().filter(item -> item.claim().extent() == Extent.PAGE).toList();
    List<Picture> page = List.of();
    try {
      page =
          aboutThePage.isEmpty()
              ? page
              : PagePictures.of(observer, batch.view().now(), batch::tour);
    } catch (StepUndecided tooLong) {
      Problem problem = tooLong.problem();
      aboutThePage.forEach(
          item ->
              refused.put(
                  item, Opinion.none(problem.wanted() + "\n" + problem.seen(), problem.advice())));
    }
    scene = Scene.of(observer.device().info(), lastAction, batch.view(), page, observer.secrets());
    for (Batch.Item item : wanted) {
      if (observer.secrets().areIn(item.claim().text())) {
        refused.put(item, BLIND);
      }
      if (!refused.containsKey(item)) {
        Claim claim = item.claim();
        items.add(item);
        inquiries.add(
            new Inquiry(
                forTheModel(claim, batch.view().now().screen(), observer),
                claim.extent() == Extent.PAGE,
                claim.part().flatMap(batch.measurement()::placeOf),
                focusOf(item, batch.view().now())));
      }
    }
  }

  /** Equal for two briefs that would show the model the same. */
  String key() {
    return scene.key() + scene.pageKey() + inquiries.stream().map(Inquiry::text).toList();
  }

  boolean missesTheCache() {
    return judge.missesTheCache(inquiries, scene);
  }

  boolean isInTheCache() {
    return judge.hasInTheCache(inquiries, scene);
  }

  boolean asksTheSameAs(Brief other) {
    return inquiries.equals(other.inquiries) && key().equals(other.key());
  }

  Opinions hear() {
    return opinionsFrom(hearing());
  }

  ModelJudge.Hearing hearing() {
    return items.isEmpty()
        ? new ModelJudge.Hearing(List.of(), List.of())
        : judge.hear(inquiries, scene);
  }

  /** The hearing is of this brief, or of one that asks the same. */
  Opinions opinionsFrom(ModelJudge.Hearing hearing) {
    Map<Batch.Item, Opinion> opinions = new HashMap<>(refused);
    IntStream.range(0, items.size())
        .forEach(i -> opinions.put(items.get(i), hearing.opinions().get(i)));
    return new Opinions(opinions, hearing.replies());
  }

  /**
   * No picture shows the address or the title. They are left out otherwise, as ids in them would
   * miss the cache.
   */
  private static String forTheModel(Claim claim, Screen screen, Observer observer) {
    String text = screen.hasMoreOutOfView() ? claim.withItsExtent() : claim.text();
    Device device = observer.device();
    return !claim.speaksOf(Claim.Topic.BROWSER) || !device.abilities().contains(Ability.PAGES)
        ? text
        : "%s (The browser's address is %s, and its tab's title is %s.)"
            .formatted(
                text,
                Prompt.quote(observer.secrets().redact(device.info().relativise(screen.address()))),
                Prompt.quote(observer.secrets().redact(device.title())));
  }

  /** What measurement found of the claim, or else the texts that it quotes. */
  private static Optional<Box> focusOf(Batch.Item item, Frame now) {
    Screen screen = now.screen();
    List<Box> boxes =
        item.reading()
            .filter(reading -> reading.frame().equals(now))
            .map(Reading::boxes)
            .orElse(List.of());
    if (boxes.isEmpty()) {
      boxes =
          item.claim().quotations().stream()
              .flatMap(text -> TextSearch.find(text, screen.elements()).stream())
              .flatMap(List::stream)
              .filter(screen::isInView)
              .map(run -> run.box().grown(3 * run.fontSize()))
              .toList();
    }
    return Optional.of(boxes)
        .filter(some -> !some.isEmpty())
        .map(some -> Box.around(some).within(screen.viewport()))
        .filter(box -> box.area() > 0 && box.area() < screen.viewport().area() / 3);
  }
}

package dev.cukesight.judge;

import dev.cukesight.device.Device;
import dev.cukesight.device.DeviceAbility;
import dev.cukesight.evidence.Attachment;
import dev.cukesight.evidence.Problem;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.TextSearch;
import dev.cukesight.judge.claim.ClaimQuestion;
import dev.cukesight.judge.claim.FullPageScreenshots;
import dev.cukesight.judge.claim.ModelJudge;
import dev.cukesight.judge.claim.ModelVerdict;
import dev.cukesight.judge.claim.PromptContext;
import dev.cukesight.judge.measure.MeasurementResult;
import dev.cukesight.model.Prompt;
import dev.cukesight.observe.Frame;
import dev.cukesight.observe.ScreenObserver;
import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Box;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Screenshot;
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
final class ClaimRequest {
  private static final ModelVerdict BLIND =
      ModelVerdict.none(
          "A model cannot judge a claim about a password or a secret, which is blacked out in its picture.",
          "check the text itself, with: I see \"…\", or I do not see \"…\".");

  private final List<AssertionBatch.MeasuredClaim> items = new ArrayList<>();
  private final List<ClaimQuestion> inquiries = new ArrayList<>();
  private final Map<AssertionBatch.MeasuredClaim, ModelVerdict> refused = new HashMap<>();
  private final ModelJudge judge;
  private final PromptContext context;

  /** The opinions of the claims that were put to the model, and its replies. */
  record Opinions(
      Map<AssertionBatch.MeasuredClaim, ModelVerdict> byItem, List<Attachment> replies) {
    static final Opinions NONE = new Opinions(Map.of(), List.of());
  }

  ClaimRequest(AssertionBatch batch, ModelJudge judge, ScreenObserver observer, String lastAction) {
    this.judge = judge;
    List<AssertionBatch.MeasuredClaim> wanted =
        batch.claims().stream()
            .filter(
                item ->
                    judge.judgesMeasuredClaims()
                        || !(item.measures(Truth.TRUE) || item.measures(Truth.FALSE)))
            .toList();
    List<AssertionBatch.MeasuredClaim> aboutThePage =
        wanted.stream().filter(item -> item.claim().extent() == ScreenOrPage.PAGE).toList();
    List<Screenshot> page = List.of();
    try {
      page =
          aboutThePage.isEmpty()
              ? page
              : FullPageScreenshots.of(observer, batch.view().now(), batch::tour);
    } catch (StepUndecided tooLong) {
      Problem problem = tooLong.problem();
      aboutThePage.forEach(
          item ->
              refused.put(
                  item,
                  ModelVerdict.none(problem.wanted() + "\n" + problem.seen(), problem.advice())));
    }
    context =
        PromptContext.of(
            observer.device().info(), lastAction, batch.view(), page, observer.secrets());
    for (AssertionBatch.MeasuredClaim item : wanted) {
      if (observer.secrets().areIn(item.claim().text())) {
        refused.put(item, BLIND);
      }
      if (!refused.containsKey(item)) {
        Claim claim = item.claim();
        items.add(item);
        inquiries.add(
            new ClaimQuestion(
                forTheModel(claim, batch.view().now().screen(), observer),
                claim.extent() == ScreenOrPage.PAGE,
                claim.part().flatMap(batch.measurer()::placeOf),
                focusOf(item, batch.view().now())));
      }
    }
  }

  /** Equal for two briefs that would show the model the same. */
  String key() {
    return context.key() + context.pageKey() + inquiries.stream().map(ClaimQuestion::text).toList();
  }

  boolean missesTheCache() {
    return judge.missesTheCache(inquiries, context);
  }

  boolean isInTheCache() {
    return judge.hasInTheCache(inquiries, context);
  }

  boolean asksTheSameAs(ClaimRequest other) {
    return inquiries.equals(other.inquiries) && key().equals(other.key());
  }

  Opinions ask() {
    return opinionsFrom(hearing());
  }

  ModelJudge.Answers hearing() {
    return items.isEmpty()
        ? new ModelJudge.Answers(List.of(), List.of())
        : judge.ask(inquiries, context);
  }

  /** The hearing is of this brief, or of one that asks the same. */
  Opinions opinionsFrom(ModelJudge.Answers answers) {
    Map<AssertionBatch.MeasuredClaim, ModelVerdict> opinions = new HashMap<>(refused);
    IntStream.range(0, items.size())
        .forEach(i -> opinions.put(items.get(i), answers.verdicts().get(i)));
    return new Opinions(opinions, answers.replies());
  }

  /**
   * No picture shows the address or the title. They are left out otherwise, as ids in them would
   * miss the cache.
   */
  private static String forTheModel(Claim claim, Screen screen, ScreenObserver observer) {
    String text = screen.hasMoreOutOfView() ? claim.withItsExtent() : claim.text();
    Device device = observer.device();
    return !claim.speaksOf(Claim.Topic.BROWSER) || !device.abilities().contains(DeviceAbility.PAGES)
        ? text
        : "%s (The browser's address is %s, and its tab's title is %s.)"
            .formatted(
                text,
                Prompt.quote(observer.secrets().redact(device.info().relativise(screen.address()))),
                Prompt.quote(observer.secrets().redact(device.title())));
  }

  /** What measurement found of the claim, or else the texts that it quotes. */
  private static Optional<Box> focusOf(AssertionBatch.MeasuredClaim item, Frame now) {
    Screen screen = now.screen();
    List<Box> boxes =
        item.measurement()
            .filter(measurement -> measurement.frame().equals(now))
            .map(MeasurementResult::boxes)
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

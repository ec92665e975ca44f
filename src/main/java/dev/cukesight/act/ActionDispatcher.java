package dev.cukesight.act;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepFailed;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.phrase.Action;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Does any single action.
 *
 * @param files finds a file that a step names
 */
@API(status = INTERNAL)
public record ActionDispatcher(ActionPerformer actor, Function<String, Path> files) {
  /**
   * A loose reading is a guess, so it never blames the app.
   *
   * @param canHandOver someone is ready to take over, so a miss is not waited out
   * @throws StepUndecided for what nobody could take over, such as a lost device
   */
  public ActionResult attempt(Action action, boolean canHandOver) {
    actor.beginAttempt(canHandOver);
    try {
      return new ActionResult.Done(perform(action), actor.clicks());
    } catch (StepFailed failed) {
      return action.isExact()
          ? new ActionResult.AppIsWrong(failed.problem())
          : new ActionResult.CouldNot(
              EscalationCause.LOOSE_READING, failed.problem(), List.of(), actor.clicks());
    } catch (StepUndecided undecided) {
      return new ActionResult.CouldNot(
          undecided.cause().orElseThrow(() -> undecided),
          undecided.problem(),
          undecided.candidates(),
          actor.clicks());
    } finally {
      actor.beginAttempt(false);
    }
  }

  /** Returns the typing, if it was that. */
  public Optional<Interaction> perform(Action action) {
    if (action instanceof Action.Type type) {
      return Optional.of(actor.type(type.text(), type.target()));
    } else if (action instanceof Action.Fill fill) {
      return new Choices(actor).fill(fill);
    } else if (action instanceof Action.Open open) {
      actor.open(open.address());
    } else if (action instanceof Action.Browse browse) {
      actor.observer().act(new Gesture.Browse(browse));
    } else if (action instanceof Action.App app) {
      new Handling(actor).control(app);
    } else if (action instanceof Action.Rotate rotate) {
      new Handling(actor).rotate(rotate);
    } else if (action instanceof Action.HideKeyboard hide) {
      new Handling(actor).hideKeyboard(hide);
    } else if (action instanceof Action.AnswerPermission answerPermission) {
      new Handling(actor).permit(answerPermission);
    } else if (action instanceof Action.Click click) {
      actor.click(click.target());
    } else if (action instanceof Action.ClickOrPress either) {
      new Motions(actor).clickOrPress(either);
    } else if (action instanceof Action.ClickHolding chord) {
      new Motions(actor).clickHolding(chord);
    } else if (action instanceof Action.ClickOutside outside) {
      new ClickOutside(actor).perform(outside);
    } else if (action instanceof Action.SignIn signIn) {
      new SignIn(actor).perform(signIn);
    } else if (action instanceof Action.GoToPage page) {
      new Errands(actor).goTo(page);
    } else if (action instanceof Action.Point point) {
      new Motions(actor).point(point);
    } else if (action instanceof Action.PressKey press) {
      new Motions(actor).press(press);
    } else if (action instanceof Action.Drag drag) {
      new Motions(actor).drag(drag);
    } else if (action instanceof Action.Swipe swipe) {
      new Motions(actor).swipe(swipe);
    } else if (action instanceof Action.Scroll scroll) {
      new Motions(actor).scroll(scroll);
    } else if (action instanceof Action.Tick tick) {
      new Choices(actor).tick(tick);
    } else if (action instanceof Action.Select select) {
      new Choices(actor).select(select);
    } else if (action instanceof Action.Choose choose) {
      new Choices(actor).choose(choose);
    } else if (action instanceof Action.Expand expand) {
      new Panels(actor).expand(expand);
    } else if (action instanceof Action.Close close) {
      new Overlays(actor).close(close);
    } else if (action instanceof Action.Accept accept) {
      new Overlays(actor).accept(accept);
    } else if (action instanceof Action.Increment increment) {
      new Errands(actor).nudge(increment);
    } else if (action instanceof Action.Search search) {
      new Errands(actor).search(search);
    } else if (action instanceof Action.Submit submit) {
      new Errands(actor).submit(submit);
    } else if (action instanceof Action.Sort sort) {
      new Errands(actor).sort(sort);
    } else if (action instanceof Action.Upload upload) {
      new Errands(actor).upload(upload, files.apply(upload.file()));
    } else if (action instanceof Action.Download download) {
      new Errands(actor).download(download);
    } else if (action instanceof Action.FollowPath follow) {
      new Errands(actor).follow(follow);
    } else {
      pause(((Action.Pause) action).time());
    }
    return Optional.empty();
  }

  private void pause(Duration time) {
    if (time.isZero()) {
      actor.observer().awaitQuiet();
    } else {
      actor.observer().pause(time);
    }
  }
}

package dev.cukesight.act.command;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apiguardian.api.API;

/**
 * Runs the command of each action. An action that is one gesture, with no effect of its own to
 * confirm, needs no class.
 *
 * @param files finds a file that a step names
 */
@API(status = INTERNAL)
public record CommandDispatcher(ActionPerformer performer, Function<String, Path> files) {
  /** The phrasebooks' names of the {@link Action.Simple} actions. */
  enum SimpleAction {
    DOWNLOAD,
    TAB_OUT_OF
  }

  public void perform(Action action) {
    action.match(commands()).run();
  }

  private Action.Cases<Runnable> commands() {
    return new Action.Cases<>(
        by(new AcceptCommand(performer)::perform),
        by(new AnswerPermissionCommand(performer)::perform),
        by(new AppCommand(performer)::perform),
        by((Action.Browse browse) -> performer.observer().act(new Gesture.Browse(browse))),
        by(new ChooseCommand(performer)::perform),
        by((Action.Click click) -> performer.click(click.target())),
        by(this::clickHolding),
        by(new PressKeyCommand(performer)::perform),
        by(new ClickOutsideCommand(performer)::perform),
        by(new CloseCommand(performer)::perform),
        by(new DragCommand(performer)::perform),
        by(new ExpandCommand(performer)::perform),
        by(new SetValueCommand(performer)::perform),
        by(new FollowPathCommand(performer)::perform),
        by(new GoToPageCommand(performer)::perform),
        by(new HideKeyboardCommand(performer)::perform),
        by(new IncrementCommand(performer)::perform),
        by((Action.Open open) -> performer.open(open.address())),
        by(this::pause),
        by(new PointerCommand(performer)::perform),
        by(new PressKeyCommand(performer)::perform),
        by(new RotateCommand(performer)::perform),
        by(this::scroll),
        by(new SearchCommand(performer)::perform),
        by(new SelectCommand(performer)::perform),
        by((Action.Sequence sequence) -> sequence.actions().forEach(this::perform)),
        by(new SignInCommand(performer)::perform),
        by(this::performSimple),
        by(new SortCommand(performer)::perform),
        by(new SubmitCommand(performer)::perform),
        by(this::swipe),
        by(new TickCommand(performer)::perform),
        by(
            (Action.Type type) ->
                performer.reportTyping(performer.type(type.target(), type.text()))),
        by(new UploadCommand(performer, files)::perform));
  }

  private static <A extends Action> Function<A, Runnable> by(Consumer<A> command) {
    return action -> () -> command.accept(action);
  }

  private void performSimple(Action.Simple action) {
    Consumer<Action.Simple> command =
        switch (action.nameAs(SimpleAction.class)) {
          case DOWNLOAD -> new DownloadCommand(performer)::perform;
          case TAB_OUT_OF -> new TabOutOfCommand(performer)::perform;
        };
    command.accept(action);
  }

  private void clickHolding(Action.ClickHolding click) {
    ElementQuery query = ElementQuery.at(click, Locator::toClick);
    performer.perform(
        query, performer.find(query), on -> new Gesture.ModifiedClick(click.key(), on));
  }

  private void scroll(Action.Scroll scroll) {
    performer.perform(
        scroll.in().map(area -> ElementQuery.at(area, scroll.describe(), Locator::toInspect)),
        area -> new Gesture.Scroll(scroll.direction(), scroll.toTheEnd(), area));
  }

  private void swipe(Action.Swipe swipe) {
    if (swipe.on().isEmpty()) {
      performer.observer().act(new Gesture.Swipe(swipe.direction(), Optional.empty()));
      return;
    }
    ElementQuery query = ElementQuery.at(swipe.on().get(), swipe.describe(), Locator::toInspect);
    ResolvedElement row = performer.findEvenIfDisabled(query).row();
    performer.perform(query, row, on -> new Gesture.Swipe(swipe.direction(), Optional.of(on)));
  }

  private void pause(Action.Pause pause) {
    if (pause.time().isZero()) {
      performer.waiter().awaitQuiet();
    } else {
      performer.waiter().pause(pause.time());
    }
  }
}

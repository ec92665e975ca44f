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
public record CommandDispatcher(ActionPerformer performer, Function<String, Path> files)
    implements Action.Visitor {
  /** The phrasebooks' names of the {@link Action.Simple} actions. */
  enum SimpleAction {
    DOWNLOAD,
    TAB_OUT_OF
  }

  @Override
  public void visit(Action.Simple action) {
    Consumer<Action.Simple> command =
        switch (action.nameAs(SimpleAction.class)) {
          case DOWNLOAD -> new DownloadCommand(performer)::perform;
          case TAB_OUT_OF -> new TabOutOfCommand(performer)::perform;
        };
    command.accept(action);
  }

  @Override
  public void visit(Action.Sequence sequence) {
    sequence.actions().forEach(action -> action.accept(this));
  }

  @Override
  public void visit(Action.Open open) {
    performer.open(open.address());
  }

  @Override
  public void visit(Action.Browse browse) {
    performer.observer().act(new Gesture.Browse(browse));
  }

  @Override
  public void visit(Action.Click click) {
    performer.click(click.target());
  }

  @Override
  public void visit(Action.ClickHolding click) {
    ElementQuery query = ElementQuery.at(click, Locator::toClick);
    performer.perform(
        query, performer.find(query), on -> new Gesture.ModifiedClick(click.key(), on));
  }

  @Override
  public void visit(Action.Type type) {
    String description = "type into " + type.target().describe();
    performer.reportTyping(
        performer.type(
            ElementQuery.at(type.target(), description, Locator::toTypeInto), type.text()));
  }

  @Override
  public void visit(Action.Scroll scroll) {
    performer.perform(
        scroll.in().map(area -> ElementQuery.at(area, scroll.describe(), Locator::toInspect)),
        area -> new Gesture.Scroll(scroll.direction(), scroll.toTheEnd(), area));
  }

  @Override
  public void visit(Action.Swipe swipe) {
    if (swipe.on().isEmpty()) {
      performer.observer().act(new Gesture.Swipe(swipe.direction(), Optional.empty()));
      return;
    }
    ElementQuery query = ElementQuery.at(swipe.on().get(), swipe.describe(), Locator::toInspect);
    ResolvedElement row = performer.findEvenIfDisabled(query).row();
    performer.perform(query, row, on -> new Gesture.Swipe(swipe.direction(), Optional.of(on)));
  }

  @Override
  public void visit(Action.Pause pause) {
    if (pause.time().isZero()) {
      performer.waiter().awaitQuiet();
    } else {
      performer.waiter().pause(pause.time());
    }
  }

  @Override
  public void visit(Action.ClickOrPress action) {
    new PressKeyCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.PressKey action) {
    new PressKeyCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Upload action) {
    new UploadCommand(performer).perform(action, files.apply(action.file()));
  }

  @Override
  public void visit(Action.Accept action) {
    new AcceptCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.AnswerPermission action) {
    new AnswerPermissionCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.App action) {
    new AppCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Choose action) {
    new ChooseCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.ClickOutside action) {
    new ClickOutsideCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Close action) {
    new CloseCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Drag action) {
    new DragCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Expand action) {
    new ExpandCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Fill action) {
    new SetValueCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.FollowPath action) {
    new FollowPathCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.GoToPage action) {
    new GoToPageCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.HideKeyboard action) {
    new HideKeyboardCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Increment action) {
    new IncrementCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Point action) {
    new PointerCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Rotate action) {
    new RotateCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Search action) {
    new SearchCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Select action) {
    new SelectCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.SignIn action) {
    new SignInCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Sort action) {
    new SortCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Submit action) {
    new SubmitCommand(performer).perform(action);
  }

  @Override
  public void visit(Action.Tick action) {
    new TickCommand(performer).perform(action);
  }
}

package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;

/** Something done to the app. */
@API(status = INTERNAL)
public sealed interface Action extends Instruction {
  @Override
  default void dispatch(InstructionVisitor visitor) {
    visitor.action(this);
  }

  /** The action in words, as they complete "Could not". Saved files are keyed by these words. */
  default String describe() {
    return match(ActionWording.CASES);
  }

  <R> R match(Cases<R> cases);

  /**
   * A function for each action, in place of the pattern switch that Java 17 lacks. Code that misses
   * or misplaces a case does not compile.
   */
  record Cases<R>(
      Function<Accept, R> accept,
      Function<AnswerPermission, R> answerPermission,
      Function<App, R> app,
      Function<Browse, R> browse,
      Function<Choose, R> choose,
      Function<Click, R> click,
      Function<ClickHolding, R> clickHolding,
      Function<ClickOrPress, R> clickOrPress,
      Function<ClickOutside, R> clickOutside,
      Function<Close, R> close,
      Function<Drag, R> drag,
      Function<Expand, R> expand,
      Function<Fill, R> fill,
      Function<FollowPath, R> followPath,
      Function<GoToPage, R> goToPage,
      Function<HideKeyboard, R> hideKeyboard,
      Function<Increment, R> increment,
      Function<Open, R> open,
      Function<Pause, R> pause,
      Function<Point, R> point,
      Function<PressKey, R> pressKey,
      Function<Rotate, R> rotate,
      Function<Scroll, R> scroll,
      Function<Search, R> search,
      Function<Select, R> select,
      Function<Sequence, R> sequence,
      Function<SignIn, R> signIn,
      Function<Simple, R> simple,
      Function<Sort, R> sort,
      Function<Submit, R> submit,
      Function<Swipe, R> swipe,
      Function<Tick, R> tick,
      Function<Type, R> type,
      Function<Upload, R> upload) {}

  /** The elements that the action names. */
  default List<Target> targets() {
    return this instanceof Targeted targeted ? List.of(targeted.target()) : List.of();
  }

  /** The text that the action puts into a field. */
  default Optional<String> enteredText() {
    if (this instanceof Type type) {
      return Optional.of(type.text());
    } else if (this instanceof Fill fill) {
      return Optional.of(fill.value());
    }
    return this instanceof Search search ? Optional.of(search.text()) : Optional.empty();
  }

  /** Whether every label is quoted, a number or a kind. Otherwise the reading is loose. */
  default boolean isExact() {
    return parts().stream().flatMap(part -> part.targets().stream()).allMatch(Target::isLiteral);
  }

  /** An action on one element. */
  sealed interface Targeted extends Action {
    Target target();
  }

  record Open(String address) implements Action {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.open().apply(this);
    }
  }

  /** What the browser's own buttons do. */
  enum Browse implements Action {
    RELOAD_THE_PAGE,
    GO_BACK,
    GO_FORWARD,
    SWITCH_TO_THE_FIRST_TAB,
    SWITCH_TO_THE_NEW_TAB,
    CLOSE_THE_TAB;

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.browse().apply(this);
    }
  }

  /** What is done to a phone rather than in its app. */
  sealed interface PhoneAction extends Action {}

  /** What is done to an installed app as a whole. */
  enum App implements PhoneAction {
    /** Starts the app, or brings it to the front as it was. */
    OPEN_THE_APP,
    CLOSE_THE_APP,
    RESTART_THE_APP,
    /** Restarts the app without its data. */
    RESET_THE_APP,
    /** Goes to the phone's home screen. */
    LEAVE_THE_APP;

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.app().apply(this);
    }
  }

  enum Rotate implements PhoneAction {
    PORTRAIT,
    LANDSCAPE;

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.rotate().apply(this);
    }
  }

  record HideKeyboard() implements PhoneAction {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.hideKeyboard().apply(this);
    }
  }

  /** Answers the system's request for a permission. */
  record AnswerPermission(boolean allow, Optional<AppPermission> about) implements PhoneAction {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.answerPermission().apply(this);
    }
  }

  record Click(Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.click().apply(this);
    }
  }

  /** Clicks the control that has a key's name as its label, or else presses that key. */
  record ClickOrPress(Target target, String key) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.clickOrPress().apply(this);
    }
  }

  /**
   * A click with a key held down.
   *
   * @param key "Control" or "Shift"
   */
  record ClickHolding(String key, Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.clickHolding().apply(this);
    }
  }

  /** Clicks where there is nothing, as people do to close a menu or to leave a field. */
  record ClickOutside(Optional<Target> of) implements Action {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.clickOutside().apply(this);
    }
  }

  /**
   * Fills in and submits the sign-in form.
   *
   * @param mustSucceed the step says that the user is signed in, and not only that they try
   */
  record SignIn(String name, String password, boolean mustSucceed) implements Action {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.signIn().apply(this);
    }
  }

  /** Follows the link to the page of that name, unless that page is open. */
  record GoToPage(Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.goToPage().apply(this);
    }
  }

  /** A pointer gesture other than a plain click. */
  record Point(PointerGesture manner, Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.point().apply(this);
    }
  }

  record Type(String text, Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.type().apply(this);
    }
  }

  /** Gives a value to a control of any kind: a field, a dropdown, a slider or a checkbox. */
  record Fill(String value, Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.fill().apply(this);
    }
  }

  /** Raises or lowers a number by an amount, or with 0 by one of its own steps. */
  record Increment(Target target, boolean up, int amount) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.increment().apply(this);
    }
  }

  /** Types into the search field and presses Enter. */
  record Search(String text, Optional<Scope> scope) implements Action {
    @Override
    public List<Target> targets() {
      return scope.map(Scope::place).stream().toList();
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.search().apply(this);
    }
  }

  /** The key has its name from the UI Events standard, such as "Enter" or "Control+a". */
  record PressKey(String key, Optional<Target> in) implements Action {
    @Override
    public List<Target> targets() {
      return in.stream().toList();
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.pressKey().apply(this);
    }
  }

  /** Leaves a checkbox or switch on or off, whichever it was. */
  record Tick(Target target, boolean on) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.tick().apply(this);
    }
  }

  record Select(Label option, Target target) implements Targeted {
    @Override
    public List<Target> targets() {
      return List.of(target, Target.of(option, ElementKind.OPTION));
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.select().apply(this);
    }
  }

  /** Picks a radio button, a checkbox, an option, a row or a tab, whichever the target is. */
  record Choose(Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.choose().apply(this);
    }
  }

  /**
   * Opens or folds a menu, a panel or a branch, unless it is so already.
   *
   * @param unfolds the step says so; to "open" a row may be to follow its link
   */
  record Expand(Target target, boolean open, boolean unfolds) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.expand().apply(this);
    }
  }

  /** Closes a dialog, a toast or a tag. To cancel is to prefer the button that says so. */
  record Close(Target target, boolean cancel, Optional<Target> by) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.close().apply(this);
    }
  }

  /**
   * Says yes to a dialog, the browser's or the page's. The answer is empty unless it asks for a
   * text.
   */
  record Accept(Target target, String answer) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.accept().apply(this);
    }
  }

  record Submit(Target target) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.submit().apply(this);
    }
  }

  /** Clicks a column's heading until the rows are in order. */
  record Sort(Target target, SortOrder order) implements Targeted {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.sort().apply(this);
    }
  }

  record Upload(String file, Optional<Target> to) implements Action {
    @Override
    public List<Target> targets() {
      return to.stream().toList();
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.upload().apply(this);
    }
  }

  /**
   * An action that is only a verb and a target, and that no other step needs to tell apart.
   *
   * @param name its name in the phrasebooks, which is the English verb with hyphens
   */
  record Simple(String name, Target target) implements Targeted {
    public <E extends Enum<E>> E nameAs(Class<E> type) {
      return Enum.valueOf(type, name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.simple().apply(this);
    }
  }

  record Drag(Target target, Drop drop, Target to) implements Targeted {
    @Override
    public List<Target> targets() {
      return List.of(target, to);
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.drag().apply(this);
    }
  }

  /** A swipe in the direction in which the finger moves. */
  record Swipe(Direction direction, Optional<Target> on) implements Action {
    @Override
    public List<Target> targets() {
      return on.stream().toList();
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.swipe().apply(this);
    }
  }

  record Scroll(Direction direction, boolean toTheEnd, Optional<Target> in) implements Action {
    @Override
    public List<Target> targets() {
      return in.stream().toList();
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.scroll().apply(this);
    }
  }

  /** Waits for a time, or with zero until the page has settled. */
  record Pause(Duration time) implements Action {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.pause().apply(this);
    }
  }

  /** Clicks along "Users > Permissions", unless one control has all that as its label. */
  record FollowPath(Target target, List<Target> path) implements Targeted {
    @Override
    public List<Target> targets() {
      return path;
    }

    @Override
    public <R> R match(Cases<R> cases) {
      return cases.followPath().apply(this);
    }
  }

  /** Several actions in one step. */
  record Sequence(List<Action> actions) implements Action {
    @Override
    public <R> R match(Cases<R> cases) {
      return cases.sequence().apply(this);
    }
  }

  /** The single actions of a sequence, or else this action alone. */
  default List<Action> parts() {
    return this instanceof Sequence sequence
        ? sequence.actions().stream().flatMap(action -> action.parts().stream()).toList()
        : List.of(this);
  }

  enum PointerGesture {
    DOUBLE_CLICK("double-click"),
    RIGHT_CLICK("right-click"),
    LONG_PRESS("long-press"),
    HOVER("hover over"),
    SCROLL_TO("scroll to");

    private final String verb;

    PointerGesture(String verb) {
      this.verb = verb;
    }

    public String verb() {
      return verb;
    }
  }

  enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT
  }

  enum Drop {
    ONTO,
    BEFORE,
    AFTER
  }
}

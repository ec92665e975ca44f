package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apiguardian.api.API;

/** Something done to the app. */
@API(status = INTERNAL)
public sealed interface Action extends Instruction {
  @Override
  default void dispatch(InstructionVisitor visitor) {
    visitor.action(this);
  }

  /** The action in words, as they complete "Could not". Saved files are keyed by these words. */
  String describe();

  void accept(Visitor visitor);

  /** Has a method for each action, so code that leaves one out does not compile. */
  interface Visitor {
    void visit(Accept action);

    void visit(AnswerPermission action);

    void visit(App action);

    void visit(Browse action);

    void visit(Choose action);

    void visit(Click action);

    void visit(ClickHolding action);

    void visit(ClickOrPress action);

    void visit(ClickOutside action);

    void visit(Close action);

    void visit(Drag action);

    void visit(Expand action);

    void visit(Fill action);

    void visit(FollowPath action);

    void visit(GoToPage action);

    void visit(HideKeyboard action);

    void visit(Increment action);

    void visit(Open action);

    void visit(Pause action);

    void visit(Point action);

    void visit(PressKey action);

    void visit(Rotate action);

    void visit(Scroll action);

    void visit(Search action);

    void visit(Select action);

    void visit(Sequence action);

    void visit(SignIn action);

    void visit(Simple action);

    void visit(Sort action);

    void visit(Submit action);

    void visit(Swipe action);

    void visit(Tick action);

    void visit(Type action);

    void visit(Upload action);
  }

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
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "open " + Words.quote(address);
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
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return inWords(this);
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
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return inWords(this);
    }
  }

  enum Rotate implements PhoneAction {
    PORTRAIT,
    LANDSCAPE;

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "rotate to " + inWords(this);
    }
  }

  record HideKeyboard() implements PhoneAction {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "hide the keyboard";
    }
  }

  /** Answers the system's request for a permission. */
  record AnswerPermission(boolean allow, Optional<AppPermission> about) implements PhoneAction {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return (allow ? "allow" : "deny")
          + " the "
          + about.map(which -> inWords(which) + " ").orElse("")
          + "permission";
    }
  }

  record Click(Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "click " + target.describe();
    }
  }

  /** Clicks the control that has a key's name as its label, or else presses that key. */
  record ClickOrPress(Target target, String key) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "press " + target.describe();
    }
  }

  /**
   * A click with a key held down.
   *
   * @param key "Control" or "Shift"
   */
  record ClickHolding(String key, Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return key + "-click " + target.describe();
    }
  }

  /** Clicks where there is nothing, as people do to close a menu or to leave a field. */
  record ClickOutside(Optional<Target> of) implements Action {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "click outside" + of.map(target -> " " + target.describe()).orElse("");
    }
  }

  /**
   * Fills in and submits the sign-in form.
   *
   * @param mustSucceed the step says that the user is signed in, and not only that they try
   */
  record SignIn(String name, String password, boolean mustSucceed) implements Action {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "sign in as " + Words.quote(name);
    }
  }

  /** Follows the link to the page of that name, unless that page is open. */
  record GoToPage(Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "go to " + target.describe();
    }
  }

  /** A pointer gesture other than a plain click. */
  record Point(PointerGesture manner, Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return manner.verb + " " + target.describe();
    }
  }

  record Type(String text, Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "type " + Words.quote(text) + " into " + target.describe();
    }
  }

  /** Gives a value to a control of any kind: a field, a dropdown, a slider or a checkbox. */
  record Fill(String value, Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "set " + target.describe() + " to " + Words.quote(value);
    }
  }

  /** Raises or lowers a number by an amount, or with 0 by one of its own steps. */
  record Increment(Target target, boolean up, int amount) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return (up ? "increase " : "decrease ")
          + target.describe()
          + (amount == 0 ? "" : " by " + amount);
    }
  }

  /** Types into the search field and presses Enter. */
  record Search(String text, Optional<Scope> scope) implements Action {
    @Override
    public List<Target> targets() {
      return scope.map(Scope::place).stream().toList();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "search for " + Words.quote(text) + Scope.describe(scope);
    }
  }

  /** The key has its name from the UI Events standard, such as "Enter" or "Control+a". */
  record PressKey(String key, Optional<Target> in) implements Action {
    @Override
    public List<Target> targets() {
      return in.stream().toList();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "press " + key + Scope.describe(in.map(Scope::in));
    }
  }

  /** Leaves a checkbox or switch on or off, whichever it was. */
  record Tick(Target target, boolean on) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return (on ? "tick " : "untick ") + target.describe();
    }
  }

  record Select(Label option, Target target) implements Targeted {
    @Override
    public List<Target> targets() {
      return List.of(target, Target.of(option, ElementKind.OPTION));
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "select " + option + " from " + target.describe();
    }
  }

  /** Picks a radio button, a checkbox, an option, a row or a tab, whichever the target is. */
  record Choose(Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "choose " + target.describe();
    }
  }

  /**
   * Opens or folds a menu, a panel or a branch, unless it is so already.
   *
   * @param unfolds the step says so; to "open" a row may be to follow its link
   */
  record Expand(Target target, boolean open, boolean unfolds) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return (open ? "open " : "collapse ") + target.describe();
    }
  }

  /** Closes a dialog, a toast or a tag. To cancel is to prefer the button that says so. */
  record Close(Target target, boolean cancel, Optional<Target> by) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return (cancel ? "cancel " : "close ")
          + target.describe()
          + by.map(control -> " with " + control.describe()).orElse("");
    }
  }

  /**
   * Says yes to a dialog, the browser's or the page's. The answer is empty unless it asks for a
   * text.
   */
  record Accept(Target target, String answer) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "accept "
          + target.describe()
          + (answer.isEmpty() ? "" : " with " + Words.quote(answer));
    }
  }

  record Submit(Target target) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "submit " + target.describe();
    }
  }

  /** Clicks a column's heading until the rows are in order. */
  record Sort(Target target, SortOrder order) implements Targeted {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "sort by " + target.describe() + order.describe();
    }
  }

  record Upload(String file, Optional<Target> to) implements Action {
    @Override
    public List<Target> targets() {
      return to.stream().toList();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "attach "
          + Words.quote(file)
          + to.map(target -> " to " + target.describe()).orElse("");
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
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return name.replace('-', ' ') + " " + target.describe();
    }
  }

  record Drag(Target target, Drop drop, Target to) implements Targeted {
    @Override
    public List<Target> targets() {
      return List.of(target, to);
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "drag " + target.describe() + " " + inWords(drop) + " " + to.describe();
    }
  }

  /** A swipe in the direction in which the finger moves. */
  record Swipe(Direction direction, Optional<Target> on) implements Action {
    @Override
    public List<Target> targets() {
      return on.stream().toList();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "swipe "
          + inWords(direction)
          + on.map(target -> " on " + target.describe()).orElse("");
    }
  }

  record Scroll(Direction direction, boolean toTheEnd, Optional<Target> in) implements Action {
    @Override
    public List<Target> targets() {
      return in.stream().toList();
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "scroll "
          + inWords(direction)
          + (toTheEnd ? " to the end" : "")
          + Scope.describe(in.map(Scope::in));
    }
  }

  /** Waits for a time, or with zero until the page has settled. */
  record Pause(Duration time) implements Action {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return time.isZero()
          ? "wait for the page to come to rest"
          : "wait " + time.toMillis() + " ms";
    }
  }

  /** Clicks along "Users > Permissions", unless one control has all that as its label. */
  record FollowPath(Target target, List<Target> path) implements Targeted {
    @Override
    public List<Target> targets() {
      return path;
    }

    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return "follow " + target.describe();
    }
  }

  /** Several actions in one step. */
  record Sequence(List<Action> actions) implements Action {
    @Override
    public void accept(Visitor visitor) {
      visitor.visit(this);
    }

    @Override
    public String describe() {
      return actions.stream().map(Action::describe).collect(joining(", then "));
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

  private static String inWords(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}

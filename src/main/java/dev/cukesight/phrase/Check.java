package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Words;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apiguardian.api.API;

/** An assertion that the element tree or the browser decides, with no model. */
@API(status = INTERNAL)
public sealed interface Check extends Instruction.Assertion {
  /** The words that follow "Expected" in a message. */
  String describe();

  <R> R accept(Visitor<R> visitor);

  /** Has a method for each kind of check, so that a missed kind does not compile. */
  interface Visitor<R> {
    R visit(Text check);

    R visit(Gone check);

    R visit(Occurs check);

    R visit(Shown check);

    R visit(Count check);

    R visit(HasState check);

    R visit(HasValue check);

    R visit(InOrder check);

    R visit(Sorted check);

    R visit(Rows check);

    R visit(AddressIs check);

    R visit(OnPage check);

    R visit(StatusIs check);

    R visit(ResponseHas check);

    R visit(NoConsoleErrors check);

    R visit(Downloaded check);

    R visit(Keyboard check);

    R visit(NewTab check);

    R visit(AlertSays check);

    R visit(AllOf check);

    R visit(Within check);

    R visit(Throughout check);
  }

  /** The checks that are joined by "and", or else this check alone. */
  default List<Check> parts() {
    return this instanceof AllOf all ? all.checks() : List.of(this);
  }

  /** Whether a late reaction to the last action could undo it, as it could any absence. */
  default boolean needsQuiet() {
    return true;
  }

  /** Whether each label and value is quoted, a number or a kind. If not, the reading is loose. */
  default boolean isExact() {
    if (this instanceof OfText check) {
      return check.text().isLiteral() && isLiteral(check.scope());
    } else if (this instanceof InOrder check) {
      return check.texts().stream().allMatch(Label::isLiteral) && isLiteral(check.scope());
    } else if (this instanceof OfElement check) {
      return check.target().isLiteral()
          && (!(check instanceof HasValue hasValue) || hasValue.value().isLiteral());
    } else if (this instanceof AllOf all) {
      return all.checks().stream().allMatch(Check::isExact);
    }
    return this instanceof Timed timed
        ? timed.check().isExact()
        : !(this instanceof OnPage page) || page.name().isLiteral();
  }

  /** A check of the elements that a target names. */
  sealed interface OfElement extends Check {
    Target target();
  }

  /** A check of one text, wherever it is written in a scope. */
  sealed interface OfText extends Check {
    Label text();

    Optional<Scope> scope();
  }

  /** A check of what the browser has reported, which nothing later takes back. */
  sealed interface OfEvent extends Check {
    @Override
    default boolean needsQuiet() {
      return false;
    }
  }

  /** Another check, with a time of its own. */
  sealed interface Timed extends Check {
    Check check();

    @Override
    default boolean needsQuiet() {
      return check().needsQuiet();
    }
  }

  /** The mood is what the step calls the text, as in: the error "Too short". */
  record Text(
      Label text,
      boolean present,
      ScreenOrPage extent,
      Optional<Scope> scope,
      Optional<Appearance.Severity> mood)
      implements OfText {
    public Text(Label text, boolean present, ScreenOrPage extent, Optional<Scope> scope) {
      this(text, present, extent, scope, Optional.empty());
    }

    @Override
    public String describe() {
      return to(present) + "see " + text + Scope.describe(scope);
    }

    @Override
    public boolean needsQuiet() {
      return !present;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Unlike a plain absence, this lets the text have shown first. */
  record Gone(Label text, Optional<Scope> scope) implements OfText {
    @Override
    public String describe() {
      return text + Scope.describe(scope) + " to be gone";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Occurs(Label text, CountRange times, Optional<Scope> scope) implements OfText {
    @Override
    public String describe() {
      return ("to see " + text + Scope.describe(scope) + " " + times + " times")
          .replace(" 1 times", " once");
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Shown(Target target, boolean present, ScreenOrPage extent) implements OfElement {
    public Shown(Target target, boolean present) {
      this(target, present, ScreenOrPage.PAGE);
    }

    @Override
    public String describe() {
      return to(present) + "see " + target.describe();
    }

    @Override
    public boolean needsQuiet() {
      return !present;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The screen may state the count in the words, such as "3 results", unless they are empty. */
  record Count(Target target, CountRange amount, Optional<State> state, String words)
      implements OfElement {
    @Override
    public String describe() {
      String only = state.map(wanted -> ", counting those that are " + wanted.word()).orElse("");
      return "the count of " + target.with(target.label()).describe() + " to be " + amount + only;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** With "each", every match must have the state; otherwise there must be only one match. */
  record HasState(Target target, State state, boolean wanted, boolean each) implements OfElement {
    @Override
    public String describe() {
      boolean disabled = state == State.ENABLED && !wanted;
      return subject(target, each)
          + (disabled ? "to be disabled" : to(wanted) + "be " + state.word());
    }

    @Override
    public boolean needsQuiet() {
      return each;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The value of a field, a dropdown, a cell, or anything that stands beside its label. */
  record HasValue(
      Target target, ValueComparison comparison, Label value, boolean wanted, boolean each)
      implements OfElement {
    @Override
    public String describe() {
      return subject(target, each) + to(wanted) + comparison.verb() + " " + value;
    }

    @Override
    public boolean needsQuiet() {
      return each || !wanted;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record InOrder(List<Label> texts, Optional<Scope> scope) implements Check {
    @Override
    public String describe() {
      return "to see " + listed(texts) + " in that order" + Scope.describe(scope);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The target is a column, or a list. */
  record Sorted(Target target, SortOrder order, boolean wanted) implements OfElement {
    @Override
    public String describe() {
      return target.describe() + " " + to(wanted) + "be sorted" + order.describe();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The entries of a list, column, dropdown or table. A table's first row may be its header. */
  record Rows(Target target, RowMatching coverage, List<List<String>> rows) implements OfElement {
    @Override
    public String describe() {
      List<String> quoted = rows.stream().map(row -> Words.quote(String.join(" | ", row))).toList();
      return target.describe() + " to " + coverage.words + " " + listed(quoted);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record AddressIs(boolean title, ValueComparison comparison, String text, boolean wanted)
      implements Check {
    @Override
    public String describe() {
      String subject = title ? "the page's title " : "the URL ";
      return subject + to(wanted) + comparison.verb() + " " + Words.quote(text);
    }

    @Override
    public boolean needsQuiet() {
      return !wanted;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The page is the one at a path, or the one with that name as its title or main heading. */
  record OnPage(Label name, boolean wanted) implements Check {
    @Override
    public String describe() {
      return to(wanted) + "be on the page " + name;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** Of the last request that a step sent, or else of the page. */
  record StatusIs(int status, boolean wanted) implements OfEvent {
    @Override
    public String describe() {
      return "the response's status " + to(wanted) + "be " + status;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record ResponseHas(String text, boolean wanted) implements OfEvent {
    @Override
    public String describe() {
      return "the response " + to(wanted) + "contain " + Words.quote(text);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record NoConsoleErrors() implements Check {
    @Override
    public String describe() {
      return "no error in the browser's console";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The name is empty for any file. */
  record Downloaded(String file) implements OfEvent {
    @Override
    public String describe() {
      return (file.isEmpty() ? "a file" : Words.quote(file)) + " to be downloaded";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A phone's keyboard. */
  record Keyboard(boolean shown) implements Check {
    @Override
    public String describe() {
      return "the keyboard to be " + (shown ? "shown" : "hidden");
    }

    @Override
    public boolean needsQuiet() {
      return !shown;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record NewTab() implements OfEvent {
    @Override
    public String describe() {
      return "a new tab to open";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record AlertSays(String text) implements OfEvent {
    @Override
    public String describe() {
      return "the browser's own alert to say " + Words.quote(text);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record AllOf(List<Check> checks) implements Check {
    public static Check of(List<Check> checks) {
      return checks.size() == 1 ? checks.get(0) : new AllOf(checks);
    }

    @Override
    public String describe() {
      return checks.stream().map(Check::describe).collect(joining(", and "));
    }

    @Override
    public boolean needsQuiet() {
      return checks.stream().anyMatch(Check::needsQuiet);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Within(Duration time, Check check) implements Timed {
    @Override
    public String describe() {
      return check.describe() + " within " + time.toMillis() + " ms";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The check must hold all that time, which catches a change that comes with no sign. */
  record Throughout(Duration time, Check check) implements Timed {
    @Override
    public String describe() {
      return check.describe() + " for " + time.toMillis() + " ms";
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  enum State {
    ENABLED,
    SELECTED,
    /** Selected, of a tab or link. A row with a ticked checkbox is not "active". */
    ACTIVE,
    EMPTY,
    FOCUSED,
    EXPANDED,
    REQUIRED,
    INVALID,
    READ_ONLY,
    MASKED,
    GREYED_OUT;

    public String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  enum RowMatching {
    EXACTLY("have exactly"),
    ANY_ORDER("have exactly, in any order,"),

    CONTAINS("contain"),
    CONTAINS_IN_ORDER("contain, in that order,"),
    STARTS_WITH("start with");

    private final String words;

    RowMatching(String words) {
      this.words = words;
    }

    /** Whether other entries may stand before, between and after those that are named. */
    public boolean isAnywhere() {
      return this == CONTAINS || this == CONTAINS_IN_ORDER;
    }
  }

  private static boolean isLiteral(Optional<Scope> scope) {
    return scope.stream().allMatch(where -> where.place().isLiteral());
  }

  private static String subject(Target target, boolean each) {
    return (each ? "each of " : "") + target.describe() + " ";
  }

  private static String to(boolean affirmed) {
    return affirmed ? "to " : "not to ";
  }

  private static String listed(List<?> items) {
    return items.stream().map(String::valueOf).collect(joining(", "));
  }
}

package dev.cukesight.phrase;

import static java.util.stream.Collectors.joining;

import dev.cukesight.language.Lexicon;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives a phrase of the "action" rule its meaning, in any language. */
record ActionReader(TargetReader targets) {

  private static final Pattern PATH_SEPARATOR = Pattern.compile(" (?:>|›|→|->) ");

  private static final Lexicon WORDS = Lexicon.of("actions");

  private static final int MOST_REPEATS = 100;

  /** A loose target, as an app may ask for a confirmation on a page of its own. */
  private static final Target THE_CONFIRMATION =
      new Target(
          new Label("", Label.Style.WORDS),
          ElementKind.ALERT,
          0,
          Optional.empty(),
          "the confirmation",
          List.of());

  /** Whether the target is a path or a URL, and no label. */
  static boolean isAddress(Target target) {
    return target.noun().isAny(ElementKind.ANY, ElementKind.PAGE)
        && target.scope().isEmpty()
        && Label.isAddress(target.label().text().strip());
  }

  /** One action, or several joined by "and". */
  Action all(MatchedPhrase list) {
    List<Action> actions = new ArrayList<>();
    TargetReader reader = targets;
    for (MatchedPhrase item : list.listed("clause")) {
      Action action =
          new ActionReader(reader.inside(item.optional("scope"))).one(item.part("action"));
      int times = item.optional("times").map(MatchedPhrase::number).orElse(1);
      NotUnderstood.unless(times >= 1 && times <= MOST_REPEATS);
      actions.addAll(Collections.nCopies(times, action));
      reader = reader.after(action);
    }
    return inTurn(actions);
  }

  static Action inTurn(List<Action> actions) {
    return actions.size() == 1 ? actions.get(0) : new Action.Sequence(actions);
  }

  private Action one(MatchedPhrase step) {
    return switch (step.name()) {
      case "home" -> new Action.Open("/");
      case "open" ->
          isAddress(target(step))
              ? new Action.Open(target(step).label().text().strip())
              : alongPath(asAnEntry(existing(target(step))), ActionReader::opening);
      case "collapse" -> new Action.Expand(target(step), false, true);
      case "expand" -> new Action.Expand(target(step), true, true);
      case "reload-the-page",
          "go-back",
          "go-forward",
          "switch-to-the-first-tab",
          "switch-to-the-new-tab",
          "close-the-tab" ->
          step.as(Action.Browse.class);
      case "close-the-app", "restart-the-app", "reset-the-app", "leave-the-app" ->
          step.as(Action.App.class);
      case "rotate" -> step.part("orientation").as(Action.Rotate.class);
      case "hide-keyboard" -> new Action.HideKeyboard();
      case "allow", "deny" ->
          new Action.AnswerPermission(
              step.is("allow"), step.optional("about").map(about -> about.as(AppPermission.class)));
      case "click" -> alongPath(target(step), Action.Click::new);
      case "click-at-a-side" -> new Action.Click(target(step).in(side(step)));
      case "click-with-key" -> new Action.ClickHolding(step.part("modifier").name(), target(step));
      case "refuse" -> new Action.Close(THE_CONFIRMATION, true, Optional.empty());
      case "click-or-key" -> clickOrKey(step);
      case "click-outside" -> new Action.ClickOutside(targets.optional(step, "target"));
      case "sign-in", "signed-in" ->
          new Action.SignIn(step.text("name"), step.text("password"), step.is("signed-in"));
      case "select-text" -> new Action.PressKey("SelectAll", targets.optional(step, "target"));
      case "path" -> path(step);
      case "confirm" -> new Action.Accept(THE_CONFIRMATION, "");
      case "double-click", "right-click", "long-press", "hover", "scroll-to" ->
          new Action.Point(step.as(Action.PointerGesture.class), target(step));
      case "key" -> new Action.PressKey(nameOf(step.part("key")), targets.optional(step, "target"));
      case "type" -> typing(step);
      case "set" -> new Action.Fill(value(step), target(step));
      case "search" -> new Action.Search(value(step), targets.scopeOf(step));
      case "tick", "untick" ->
          each(step, target -> new Action.Tick(asAnEntry(target), step.is("tick")));
      case "select-all" ->
          new Action.Tick(
              implied("select all", ElementKind.CHECKBOX).within(targets.scopeOf(step)), true);
      case "select" -> selecting(step);
      case "name" -> new Action.Type(value(step), implied("name", ElementKind.FIELD));
      case "slide-to-end" ->
          new Action.PressKey(step.part("end").name(), Optional.of(target(step)));
      case "rate" -> new Action.Click(star(step));
      case "increase", "decrease" ->
          new Action.Increment(
              target(step),
              step.is("increase"),
              step.optional("number").map(MatchedPhrase::number).orElse(0));
      case "choose" -> each(step, target -> alongPath(asAnEntry(target), Action.Choose::new));
      case "accept" -> accepting(step);
      case "close", "cancel" -> closing(step);
      case "remove" ->
          new Action.Close(
              only(target(step), ElementKind.TAG, ElementKind.TAB), false, Optional.empty());
      case "submit" -> new Action.Submit(only(target(step), ElementKind.FORM, ElementKind.DIALOG));
      case "sort" ->
          new Action.Sort(CheckReader.columnOf(step, targets), CheckReader.orderOf(step));
      case "upload" -> new Action.Upload(value(step), targets.optional(step, "target"));

      case "drag" ->
          new Action.Drag(
              target(step), step.part("drop").as(Action.Drop.class), targets.in(step, "to"));
      case "swipe" ->
          new Action.Swipe(step.part("direction").as(Action.Direction.class), part(step));
      case "scroll", "scroll-to-end" ->
          new Action.Scroll(
              step.part("direction").as(Action.Direction.class),
              step.is("scroll-to-end"),
              part(step));
      case "pause" ->
          new Action.Pause(step.optional("time").map(CheckReader::duration).orElse(Duration.ZERO));
      default -> new Action.Simple(step.name(), target(step));
    };
  }

  /** A target that the step implies, under the name by which the finder knows it. */
  private static Target implied(String name, ElementKind kind) {
    return Target.of(new Label(name, Label.Style.WORDS), kind);
  }

  private Target side(MatchedPhrase step) {
    String side = step.text("side").replaceFirst("^" + WORDS.regex("article") + " ", "");
    Optional<Target> holder =
        step.optional("holder").map(targets::target).filter(ActionReader::isAPart);
    return implied(side, ElementKind.ANY).within(holder.map(Scope::in));
  }

  private static boolean isAPart(Target target) {
    return !target.isOnlyKind(ElementKind.PAGE);
  }

  private Target star(MatchedPhrase step) {
    Optional<Scope> rating =
        targets.optional(step, "target").map(rated -> new Scope(Scope.Relation.OF, rated));
    return implied("star", ElementKind.ICON)
        .withOrdinal(step.part("number").number())
        .within(rating);
  }

  private Action selecting(MatchedPhrase step) {
    Stream<Label> options = step.part("values").listed("label").stream().map(targets::label);
    return inTurn(options.<Action>map(option -> new Action.Select(option, target(step))).toList());
  }

  private static Action opening(Target target) {
    boolean navigates = target.noun().isAny(ElementKind.TAB, ElementKind.PAGE, ElementKind.LINK);
    return navigates ? new Action.Click(target) : new Action.Expand(target, true, false);
  }

  /** A message that can be opened or selected is an entry of a list. */
  private static Target asAnEntry(Target target) {
    return target.noun() == ElementKind.MESSAGE && !target.label().isEmpty()
        ? target.with(ElementKind.ITEM)
        : target;
  }

  /** "The dialog" cannot be clicked before it is there: opening it is a goal. */
  private static Target existing(Target target) {
    NotUnderstood.unless(
        Stream.of(ElementKind.DIALOG, ElementKind.PAGE, ElementKind.FORM)
            .noneMatch(target::isOnlyKind));
    return target;
  }

  private static Action alongPath(Target target, Function<Target, Action> last) {
    List<Target> path =
        PATH_SEPARATOR
            .splitAsStream(target.label().text())
            .map(part -> target.with(new Label(part, target.label().style())))
            .toList();
    if (path.size() < 2
        || target.label().selector().isPresent()
        || path.stream().anyMatch(part -> part.label().text().isBlank())) {
      return last.apply(target);
    }
    return new Action.FollowPath(target, path);
  }

  private Action typing(MatchedPhrase step) {
    if (step.has("target")) {
      // To put something on a list, or to clear a table, is a goal.
      Target field = except(target(step), ElementKind.LIST, ElementKind.TABLE, ElementKind.PAGE);
      return new Action.Type(value(step), field);
    }
    // "I enter Settings" is not typing.
    NotUnderstood.unless(
        !step.has("value")
            || !step.part("value").has("bare")
            || !StringUtils.getDigits(value(step)).isEmpty()
            || !step.tokens().language().hasLetterCase());
    return new Action.Type(
        value(step), Target.any(ElementKind.FIELD).within(targets.scopeOf(step)));
  }

  private Action accepting(MatchedPhrase step) {
    return new Action.Accept(
        step.has("target")
            ? only(target(step), ElementKind.DIALOG, ElementKind.ALERT)
            : Target.any(ElementKind.ALERT),
        value(step));
  }

  /** To close an account or cancel an order is a goal. */
  private Action closing(MatchedPhrase step) {
    Target target = except(target(step), ElementKind.ITEM, ElementKind.ROW, ElementKind.PAGE);
    if (target.noun() == ElementKind.DIALOG
        && !target.label().isQuoted()
        && target.label().text().matches("(?i)" + WORDS.regex("cross"))) {
      Target cross = Target.of(target.label(), ElementKind.ICON);
      return new Action.Close(Target.any(ElementKind.DIALOG), false, Optional.of(cross));
    }

    NotUnderstood.unless(
        target.noun() != ElementKind.ANY || (step.is("close") && target.label().isAName()));
    return new Action.Close(target, step.is("cancel"), step.optional("by").map(targets::target));
  }

  private static Target only(Target target, ElementKind... kinds) {
    NotUnderstood.unless(target.noun().isAny(kinds) || target.is(ElementKind.ELEMENT));
    return target;
  }

  private static Target except(Target target, ElementKind... kinds) {
    NotUnderstood.unless(!target.noun().isAny(kinds));
    return target;
  }

  private Action each(MatchedPhrase step, Function<Target, Action> action) {
    return inTurn(
        (step.has("targets") ? targets.listed(step) : List.of(target(step)))
            .stream().map(action).toList());
  }

  private static String nameOf(MatchedPhrase key) {
    if (!key.is("chord")) {
      return key.name();
    }
    return Stream.of(StringUtils.split(key.text().toLowerCase(Locale.ROOT), '+'))
        .map(name -> name.replaceAll("^ctrl$", "control").replaceAll("^(cmd|command)$", "meta"))
        .map(name -> name.length() == 1 ? name : StringUtils.capitalize(name))
        .collect(joining("+"));
  }

  private Optional<Target> part(MatchedPhrase step) {
    return targets.optional(step, "target").filter(ActionReader::isAPart);
  }

  private Target target(MatchedPhrase step) {
    try {
      return targets.in(step, "target");
    } catch (NotUnderstood e) {
      // In "the button with a cart on it", "it" is the button.
      NotUnderstood.unless(targets.hasArticle(step.part("target")));
      return targets.described(step.part("target"));
    }
  }

  private String value(MatchedPhrase step) {
    NotUnderstood.unless(
        step.optional("value").filter(value -> mayOnlyNameAValue(value, step)).isEmpty());
    return step.optional("value").map(targets::typed).orElse("");
  }

  /** "I enter my postcode" and "I input team name" ask for some such value, not for those words. */
  private boolean mayOnlyNameAValue(MatchedPhrase value, MatchedPhrase step) {
    if (!value.has("bare")
        || !step.tokens().language().hasLetterCase()
        || targets.label(value).style() != Label.Style.WORDS) {
      return false;
    }
    MatchedPhrase words = value.part("bare");
    ChartParser chart = targets.chart();
    return chart.is("determiner", words.from() - 1)
        || IntStream.range(words.from(), words.to())
            .anyMatch(at -> chart.is("name-of-a-value", at));
  }

  private Action clickOrKey(MatchedPhrase step) {
    Target control = Target.of(step.text("quoted"), ElementKind.ANY).within(targets.scopeOf(step));
    return new ChartParser(step.text("quoted"))
        .matchWhole("key")
        .filter(key -> control.scope().isEmpty())
        .<Action>map(key -> new Action.ClickOrPress(control, nameOf(key)))
        .orElseGet(() -> alongPath(control, Action.Click::new));
  }

  /** A path whose parts are quoted one by one. */
  private Action path(MatchedPhrase step) {
    List<String> labels =
        step.part("path").listed("quoted").stream().map(MatchedPhrase::text).toList();
    List<Target> parts = new ArrayList<>();
    labels.forEach(label -> parts.add(Target.of(label, ElementKind.ANY)));
    parts.set(0, parts.get(0).within(targets.scopeOf(step)));
    return new Action.FollowPath(
        Target.of(String.join(" > ", labels), ElementKind.ANY), List.copyOf(parts));
  }
}

package dev.cukesight.phrase;

import static dev.cukesight.phrase.SentenceTokens.WORDS;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses the single actions that may reach a goal, such as a click on "Archive" in a named row.
 */
record GoalShortcutReader(ChartParser chart, TargetReader targets) {
  /** The likeliest action comes first. */
  static List<Action.Targeted> shortcuts(ChartParser chart, TargetReader targets) {
    return new GoalShortcutReader(chart, targets).read();
  }

  private List<Action.Targeted> read() {
    List<Action.Targeted> actions = new ArrayList<>();
    for (Target control : Stream.concat(namedByWholeGoal(), namedByVerb()).toList()) {
      actions.add(
          control.noun().isToggle() ? new Action.Tick(control, true) : new Action.Click(control));
    }
    chart
        .matchWhole("addition")
        .ifPresent(
            addition -> {
              Label input = targets.label(addition.part("label"));
              MatchedPhrase value = addition.part("value");
              actions.add(
                  new Action.Select(targets.label(value), Target.of(input, ElementKind.DROPDOWN)));
              if (value.has("quoted")) {
                actions.add(new Action.Type(value.text(), Target.of(input, ElementKind.FIELD)));
              }
            });
    return List.copyOf(actions);
  }

  /** The controls whose label is the whole goal, less its subject. */
  private Stream<Target> namedByWholeGoal() {
    SentenceTokens tokens = chart.tokens();
    int verb = chart.endOf("by-person");
    if (verb >= tokens.size() || !tokens.literalsIn(verb, tokens.size()).isEmpty()) {
      return Stream.empty();
    }
    String rest =
        IntStream.range(verb + 1, tokens.size())
            .filter(at -> !chart.is("filler", at))
            .mapToObj(tokens::word)
            .collect(joining(" "));
    Stream<Target> buttons = buttons(tokens.word(verb), rest);
    if (rest.isEmpty()) {
      return buttons;
    }
    // "I accept the terms" is a checkbox's own label.
    Stream<Target> verbatim = buttons(tokens.word(verb), tokens.written(verb + 1, tokens.size()));
    return Stream.concat(buttons, verbatim.map(box -> box.with(ElementKind.CHECKBOX)));
  }

  private Stream<Target> namedByVerb() {
    try {
      return chart.matchWhole("goal-shortcut").map(this::namedByVerb).orElseGet(Stream::empty);
    } catch (NotUnderstood e) {
      return Stream.empty();
    }
  }

  private Stream<Target> namedByVerb(MatchedPhrase goal) {
    if (goal.is("save")) {
      return WORDS.words("save-button").stream().flatMap(save -> buttons(save, ""));
    }
    if (goal.is("by-means")) {
      return meansOf(goal).stream();
    }
    Target object = targets.target(goal.part("target"));
    Optional<Scope> owner = Optional.of(new Scope(Scope.Relation.OF, object));
    if (goal.is("tick-off")) {
      return Stream.of(Target.any(ElementKind.CHECKBOX).within(owner));
    }
    String verb = goal.text("verb").toLowerCase(Locale.ROOT);
    String where = goal.optional("where").map(to -> to.name() + " " + to.text("label")).orElse("");
    Stream<Target> buttons = buttons(verb, where).map(button -> button.within(owner));
    if (!where.isEmpty() || !verb.matches(WORDS.regex("removal-verb"))) {
      return buttons;
    }
    Target cross = Target.of(Label.words("close"), ElementKind.ICON);

    return Stream.concat(buttons, Stream.of(cross.in(object.with(ElementKind.TAG))));
  }

  private Optional<Target> meansOf(MatchedPhrase goal) {
    TargetReader reader =
        goal.optional("owner")
            .map(owner -> targets.after(new Action.Click(targets.target(owner))))
            .orElse(targets);
    MatchedPhrase means = goal.part("target");
    // "I log in with Google" is more than a click on a word.
    boolean isVague = chart.tokens().word(means.from() - 1).matches(WORDS.regex("vague-means"));
    return Optional.of(reader.target(means)).filter(it -> it.noun().isControl() || !isVague);
  }

  private Stream<Target> buttons(String verb, String rest) {
    return chart
        .tokens()
        .language()
        .forms("imperative", verb)
        .map(imperative -> Label.words((imperative + " " + rest).strip()))
        .map(label -> Target.of(label, ElementKind.BUTTON));
  }
}

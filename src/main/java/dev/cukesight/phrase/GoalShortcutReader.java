package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a goal as the label of a button, with the thing that it is for. */
final class GoalShortcutReader {
  private GoalShortcutReader() {}

  /** The likeliest first. */
  static List<Action.Targeted> shortcuts(ChartParser chart, TargetReader targets) {
    Stream<Action.Targeted> choice =
        chart.matchWhole("addition").stream()
            .flatMap(
                added ->
                    Stream.of(
                            new Action.Select(
                                targets.label(added.part("value")),
                                Target.of(
                                    targets.label(added.part("label")), ElementKind.DROPDOWN)),
                            new Action.Type(
                                added.text("value"),
                                Target.of(targets.label(added.part("label")), ElementKind.FIELD)))
                        .filter(
                            action ->
                                action instanceof Action.Select
                                    || added.part("value").has("quoted")));
    return Stream.concat(
            buttons(chart, targets).stream()
                .map(
                    button ->
                        button.noun().isToggle()
                            ? new Action.Tick(button, true)
                            : new Action.Click(button)),
            choice)
        .toList();
  }

  private static List<Target> buttons(ChartParser chart, TargetReader targets) {
    SentenceTokens tokens = chart.tokens();
    int start = chart.endOf("by-person");
    List<Target> buttons = new ArrayList<>();
    if (start < tokens.size() && tokens.literalsIn(start, tokens.size()).isEmpty()) {
      List<String> rest =
          IntStream.range(start + 1, tokens.size())
              .filter(at -> !chart.is("filler", at))
              .mapToObj(tokens::word)
              .toList();
      labels(tokens.word(start), String.join(" ", rest)).forEach(buttons::add);
      // "I accept the terms" is a checkbox's own label.
      labels(tokens.word(start), rest.isEmpty() ? "" : tokens.written(start + 1, tokens.size()))
          .filter(box -> !rest.isEmpty())
          .forEach(box -> buttons.add(box.with(ElementKind.CHECKBOX)));
    }
    try {
      chart.matchWhole("errand").ifPresent(errand -> buttons.addAll(buttons(errand, targets)));
      return buttons;
    } catch (NotUnderstood e) {
      return buttons;
    }
  }

  private static List<Target> buttons(MatchedPhrase errand, TargetReader targets) {
    if (errand.is("save")) {
      return labels("save", "").toList();
    }
    if (errand.is("by-means")) {
      TargetReader reader =
          errand
              .optional("owner")
              .map(owner -> targets.after(new Action.Click(targets.target(owner))))
              .orElse(targets);
      Target means = reader.target(errand.part("target"));
      // "I log in with Google" is more than a click on a word.
      return means.noun().isControl()
              || !errand.tokens().word(errand.part("target").from() - 1).equals("with")
          ? List.of(means)
          : List.of();
    }
    Optional<Scope> owner =
        Optional.of(new Scope(Scope.Relation.OF, targets.target(errand.part("target"))));
    if (errand.is("tick-off")) {
      return List.of(Target.any(ElementKind.CHECKBOX).within(owner));
    }
    String verb = errand.part("verb").text().toLowerCase(Locale.ROOT);
    Stream<Target> labelled =
        labels(
                verb,
                errand
                    .optional("where")
                    .map(where -> where.name() + " " + where.text("label"))
                    .orElse(""))
            .map(button -> button.within(owner));
    Target cross =
        Target.of(new Label("close", Label.Style.WORDS), ElementKind.ICON)
            .within(Optional.of(Scope.in(owner.get().place().with(ElementKind.TAG))));
    return Stream.concat(
            labelled,
            Stream.of(cross)
                .filter(icon -> verb.matches("remove.?|delete.?|移除|删除") && !errand.has("where")))
        .toList();
  }

  private static Stream<Target> labels(String verb, String rest) {
    return Stream.of(
            verb,
            verb.replaceFirst("[sd]$", ""),
            verb.replaceFirst("e[sd]$", ""),
            verb.replaceFirst("ie[sd]$", "y"))
        .distinct()
        .map(
            stem ->
                Target.of(
                    new Label((stem + " " + rest).strip(), Label.Style.WORDS), ElementKind.BUTTON));
  }
}

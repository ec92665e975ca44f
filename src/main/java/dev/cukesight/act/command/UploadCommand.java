package dev.cukesight.act.command;

import dev.cukesight.act.ActionPerformer;
import dev.cukesight.act.ButtonLabel;
import dev.cukesight.act.ElementQuery;
import dev.cukesight.act.Interaction;
import dev.cukesight.act.ResolvedElement;
import dev.cukesight.device.Gesture;
import dev.cukesight.evidence.EscalationCause;
import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.find.LabelMatcher;
import dev.cukesight.find.Locator;
import dev.cukesight.phrase.Action;
import dev.cukesight.phrase.ElementKind;
import dev.cukesight.phrase.Target;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Role;
import dev.cukesight.screen.Screen;
import dev.cukesight.screen.Words;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Gives a file to a file input, and confirms that no other input got it. */
record UploadCommand(ActionPerformer performer, Function<String, Path> files) {

  void perform(Action.Upload upload) {
    Path file = files.apply(upload.file());
    if (upload.to().isEmpty()) {
      performer.observer().act(new Gesture.Attach(file, Optional.empty()));
      return;
    }
    Target target = upload.to().get();
    ElementQuery query =
        ElementQuery.at(target, upload.describe(), Locator::toClick)
            .or(target.with(ElementKind.ANY), Locator::toClick)
            .orAmong(
                now ->
                    LabelMatcher.matchingTexts(
                        target.label(), now.elementsIn(target.scope()), true));
    ResolvedElement found = performer.find(query);
    try {
      Interaction attached =
          performer.perform(query, found, to -> new Gesture.Attach(file, Optional.of(to)));
      for (Element input : attached.after().elements()) {
        if (gotTheFileInstead(input, attached) && isNamedOtherwise(input, target)) {
          throw performer.undecided(
              query,
              "the file went to " + Words.quote(input.name()),
              "name the field as the page does.");
        }
      }
    } catch (StepUndecided noInput) {
      // A page may create the input only when its button is clicked.
      boolean wasNotFound = noInput.cause().equals(Optional.of(EscalationCause.NOT_MADE_OUT));
      Element button = onlyButtonBeside(found).filter(it -> wasNotFound).orElseThrow(() -> noInput);
      performer.perform(
          Optional.of(ElementQuery.of(upload.describe(), button)),
          to -> new Gesture.Attach(file, to));
    }
  }

  private static boolean gotTheFileInstead(Element input, Interaction attached) {
    Optional<String> before = attached.before().byId(input.id()).map(Element::text);
    return input.markup().inputType().equals("file")
        && !input.id().equals(attached.element().id())
        && !input.text().isEmpty()
        && before.equals(Optional.of(""));
  }

  private static boolean isNamedOtherwise(Element input, Target named) {
    return !input.name().isEmpty()
        && !ButtonLabel.CHOOSE_FILE.matches(input.name())
        && !Words.contains(input.name(), named.label().text());
  }

  private static Optional<Element> onlyButtonBeside(ResolvedElement label) {
    Screen screen = label.screen();
    return label
        .lineage(4)
        .map(box -> screen.subtree(box).stream().filter(Element::isControl).toList())
        .filter(controls -> !controls.isEmpty())
        .findFirst()
        .filter(controls -> controls.size() == 1)
        .map(controls -> controls.get(0))
        .filter(it -> it.role() == Role.BUTTON && ButtonLabel.CHOOSE_FILE.isOn(it, screen));
  }
}

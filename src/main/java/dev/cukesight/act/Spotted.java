package dev.cukesight.act;

import dev.cukesight.locate.Input;
import dev.cukesight.locate.Survey;
import dev.cukesight.screen.Element;
import dev.cukesight.screen.Screen;
import java.util.Optional;

/** An element, on the screen where it was found. */
record Spotted(Survey survey, Element element, boolean byModel) {
  Screen screen() {
    return survey.screen();
  }

  Optional<Input> input() {
    return survey.inputs().at(element);
  }

  Spotted but(Element other) {
    return new Spotted(survey, other, byModel);
  }
}

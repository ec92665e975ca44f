package dev.cukesight.phrase;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A phrasebook, with its language's way of splitting words and of leaving labels unquoted. */
sealed interface Language permits English, Chinese {
  Phrasebook book();

  Normalised normalise(Quotes sentence);

  /** The sentence with what may be labels put in quotes, the likeliest first. */
  Stream<Quotes> withLabelsQuoted(Quotes sentence);

  /** Reads a step, or several actions joined by "and". */
  default Optional<Instruction> read(Quotes sentence) {
    return asWritten(sentence)
        // Unquoted words after "I see" describe something, so they are left to be a claim.
        .or(
            () ->
                withLabelsQuoted(sentence)
                    .flatMap(guess -> asWritten(guess).stream())
                    .filter(Language::isAboutAControl)
                    .findFirst());
  }

  private Optional<Instruction> asWritten(Quotes sentence) {
    Normalised words = normalise(sentence);
    List<Instruction> parts = new ArrayList<>();
    for (String clause : words.text().split(" and ", -1)) {
      StepReader reader =
          new StepReader(
              words.quotes(),
              parts.isEmpty() ? Optional.empty() : targetOf(parts.get(parts.size() - 1)));
      Optional<Instruction> part = book().match("sentence", clause).flatMap(reader::read);
      if (part.isEmpty()) {
        return Optional.empty();
      }
      parts.add(part.get());
    }
    if (parts.size() == 1) {
      return Optional.of(parts.get(0));
    }
    return parts.stream().allMatch(Instruction.Action.class::isInstance)
        ? Optional.of(
            new Instruction.Sequence(parts.stream().map(Instruction.Action.class::cast).toList()))
        : Optional.empty();
  }

  private static boolean isAboutAControl(Instruction instruction) {
    if (instruction instanceof Instruction.Type type) {
      return !type.target().label().isEmpty(); // "I enter Settings" is not typing.
    }
    return (instruction instanceof Instruction.Action && !(instruction instanceof Instruction.Open))
        || (instruction instanceof Instruction.HasState check && check.target().role().isPresent())
        || instruction instanceof Instruction.HasValue;
  }

  private static Optional<Target> targetOf(Instruction instruction) {
    if (instruction instanceof Instruction.Point point) {
      return Optional.of(point.target());
    }
    return instruction instanceof Instruction.Click click
        ? Optional.of(click.target())
        : Optional.empty();
  }
}

package dev.cukesight.phrase;

import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** Walks the tree of records that an instruction is. */
final class InstructionParts {
  private InstructionParts() {}

  /** The part itself, and every record and value in it. */
  static Stream<Object> of(@Nullable Object part) {
    if (part instanceof Record record) {
      Stream<Object> inner =
          Stream.of(record.getClass().getRecordComponents())
              .map(RecordComponent::getAccessor)
              .flatMap(accessor -> of(Failable.call(() -> accessor.invoke(record))));
      return Stream.concat(Stream.of(record), inner);
    }
    if (part instanceof Optional<?> optional) {
      return of(optional.orElse(null));
    }
    return part instanceof Collection<?> parts
        ? parts.stream().flatMap(InstructionParts::of)
        : Stream.ofNullable(part);
  }

  static Stream<Target> targetsIn(Object part) {
    return of(part).filter(Target.class::isInstance).map(Target.class::cast);
  }
}

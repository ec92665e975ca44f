package dev.cukesight.phrase;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** Walks the tree of records that an instruction is. */
final class InstructionParts {
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
        }
      };

  private final List<Object> parts = new ArrayList<>();

  /** A target's readings share its scope, so that a plain walk would take exponential time. */
  private final Set<Record> visited = Collections.newSetFromMap(new IdentityHashMap<>());

  private InstructionParts() {}

  /** The instruction itself, and every record and value in it. */
  static Stream<Object> of(Instruction instruction) {
    InstructionParts walk = new InstructionParts();
    walk.visit(instruction);
    return walk.parts.stream();
  }

  static Stream<Target> targetsIn(Instruction instruction) {
    return of(instruction).filter(Target.class::isInstance).map(Target.class::cast);
  }

  private void visit(@Nullable Object part) {
    if (part instanceof Record record) {
      if (visited.add(record)) {
        parts.add(record);
        for (Method accessor : ACCESSORS.get(record.getClass())) {
          visit(Failable.call(() -> accessor.invoke(record)));
        }
      }
    } else if (part instanceof Optional<?> optional) {
      visit(optional.orElse(null));
    } else if (part instanceof Collection<?> several) {
      several.forEach(this::visit);
    } else if (part != null) {
      parts.add(part);
    }
  }
}

package dev.cukesight.glue;

import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.cucumberexpressions.Argument;
import io.cucumber.cucumberexpressions.Expression;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestDescriptor;

/** Reaches, by reflection, the parts of Cucumber that have no public API or differ by version. */
final class CucumberInternals {
  private static final @Nullable Method ARGUMENTS =
      MethodUtils.getAccessibleMethod(Step.class, "getArguments");

  private CucumberInternals() {}

  @FunctionalInterface
  private interface ReflectiveCall<T> {
    T get() throws ReflectiveOperationException;
  }

  /** Whether a descriptor stands for the Cucumber engine, of the run or of one suite. */
  static boolean isTheEngine(TestDescriptor descriptor) {
    return descriptor
        .getClass()
        .getName()
        .equals("io.cucumber.junit.platform.engine.CucumberEngineDescriptor");
  }

  /** Since Cucumber 7.24. Before, an engine learns its configuration only as it runs. */
  static Optional<Object> configurationOf(TestDescriptor engine) {
    return FieldUtils.getField(engine.getClass(), "configuration", true) == null
        ? Optional.empty()
        : Optional.of(read(engine, "configuration"));
  }

  /** Empty for what is no scenario. The field's name differs by version. */
  static Optional<Pickle> pickleOf(TestDescriptor descriptor) {
    return FieldUtils.getAllFieldsList(descriptor.getClass()).stream()
        .filter(field -> field.getType() == Pickle.class)
        .findFirst()
        .map(field -> (Pickle) read(descriptor, field.getName()));
  }

  /** The bus that plugins listen to, which the events of every thread reach. */
  static EventBus busOf(Glue glue) {
    Object bus = read(glue, "bus");
    return (EventBus)
        (FieldUtils.getField(bus.getClass(), "parent", true) == null ? bus : read(bus, "parent"));
  }

  /** Only Cucumber 8 lets a step have both a table and a doc string. */
  static List<?> argumentsOf(Step step) {
    return ARGUMENTS == null
        ? Stream.ofNullable(step.getArgument()).toList()
        : (List<?>) reaching(() -> ARGUMENTS.invoke(step));
  }

  /** Cucumber 7 gives a list or null, and Cucumber 8 an Optional. */
  static Optional<List<Argument<?>>> match(Expression expression, String text) {
    Object found =
        reaching(
            () ->
                Expression.class
                    .getMethod("match", String.class, Type[].class)
                    .invoke(expression, text, new Type[0]));
    Optional<?> arguments =
        found instanceof Optional<?> optional ? optional : Optional.ofNullable(found);
    return arguments.map(
        list -> ((List<?>) list).stream().<Argument<?>>map(each -> (Argument<?>) each).toList());
  }

  /** Why the scenario has failed so far. A hook is told only that it has. */
  static Optional<Throwable> errorOf(TestCaseState state) {
    return reaching(
        () -> Optional.ofNullable((Throwable) MethodUtils.invokeMethod(state, true, "getError")));
  }

  static Object read(Object target, String field) {
    return reaching(() -> FieldUtils.readField(target, field, true));
  }

  static void write(Object target, String field, Object value) {
    reaching(
        () -> {
          FieldUtils.writeField(target, field, value, true);
          return value;
        });
  }

  static Object call(Object target, String method) {
    return reaching(() -> MethodUtils.invokeMethod(target, true, method));
  }

  private static <T> T reaching(ReflectiveCall<T> reflectiveCall) {
    try {
      return reflectiveCall.get();
    } catch (InvocationTargetException e) {
      throw ExceptionUtils.asRuntimeException(e.getTargetException());
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      throw new IllegalStateException(
          "Cukesight does not work with this version of Cucumber. Use one from "
              + LibraryVersions.OLDEST_CUCUMBER
              + " to 8.1.",
          e);
    }
  }
}

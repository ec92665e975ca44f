package dev.cukesight.glue;

import java.lang.reflect.InvocationTargetException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.platform.engine.TestDescriptor;

/** Reaches, by reflection, the parts of Cucumber that have no public API. */
final class CucumberInternals {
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
          "Cukesight does not work with this version of Cucumber. Use Cucumber 8.1.", e);
    }
  }
}

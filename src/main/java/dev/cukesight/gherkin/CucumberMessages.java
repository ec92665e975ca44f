package dev.cukesight.gherkin;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.ConstructorDetector;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialectProvider;
import io.cucumber.messages.types.Location;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Optional;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;

/**
 * Reads and makes Cucumber's messages in whichever version a project has. Their JSON is stable,
 * while their constructors and the types of their numbers change.
 */
@API(status = INTERNAL)
public final class CucumberMessages {
  public static final ObjectMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .addModule(new Jdk8Module())
          .annotationIntrospector(new ParameterNames())
          .constructorDetector(ConstructorDetector.USE_PROPERTIES_BASED)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_ABSENT, JsonInclude.Include.NON_ABSENT))
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private static final Method LINE = MethodUtils.getAccessibleMethod(Location.class, "getLine");

  private CucumberMessages() {}

  /** Cucumber 7 gives a Long, and Cucumber 8 an Integer. */
  public static int lineOf(Location location) {
    return ((Number) Failable.get(() -> LINE.invoke(location))).intValue();
  }

  @SuppressWarnings("deprecation") // Cucumber 7 has no other.
  static Optional<GherkinDialect> dialectOf(String language) {
    return new GherkinDialectProvider().getDialect(language);
  }

  /** An optional part of a message, which is also empty where the version has no such getter. */
  public static Optional<?> newerPart(Object message, String getter) {
    Method method = MethodUtils.getAccessibleMethod(message.getClass(), getter);
    return method == null
        ? Optional.empty()
        : (Optional<?>) Failable.get(() -> method.invoke(message));
  }

  private static final class ParameterNames extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public @Nullable String findImplicitPropertyName(AnnotatedMember member) {
      return member instanceof AnnotatedParameter parameter
              && parameter.getMember() instanceof Constructor<?> constructor
          ? constructor.getParameters()[parameter.getIndex()].getName()
          : null;
    }
  }
}

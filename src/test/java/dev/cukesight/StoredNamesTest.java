package dev.cukesight;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cukesight.evidence.ReportMetadata;
import dev.cukesight.replay.format.Recording;
import dev.cukesight.report.LastRunVerdicts;
import dev.cukesight.store.VersionedJson;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Pins the field names and constants of every stored format, so that renaming a Java member cannot
 * change a user's files. Each line of stored-names.txt is one JSON object or one set of constants.
 */
class StoredNamesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Set<Class<?>> visited = new HashSet<>();
  private final Set<String> names = new TreeSet<>();

  @Test
  void storedFilesKeepTheirNames() throws IOException {
    new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.cukesight")
            .stream()
            .flatMap(type -> Stream.of(type.reflect().getDeclaredFields()))
            .filter(StoredNamesTest::declaresAFormat)
            .forEach(
                field ->
                    JSON.constructType(field.getGenericType())
                        .getBindings()
                        .getTypeParameters()
                        .forEach(this::visit));
    Stream.<Type>of(ReportMetadata.class, LastRunVerdicts.LoggedVerdict.class)
        .map(JSON::constructType)
        .forEach(this::visit);
    assertThat(names)
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(Path.of("src/test/resources/stored-names.txt")));
  }

  /** A route's checksum of its recording is made of these. */
  @Test
  void recordedStepsKeepTheirClassNames() {
    assertThat(Recording.Step.class.getPermittedSubclasses())
        .extracting(Class::getSimpleName)
        .contains("Open", "Ask", "Wait");
  }

  /** The field is a format, or a record that holds one. */
  private static boolean declaresAFormat(Field field) {
    return field.getType() == VersionedJson.class
        || (field.getType().isRecord()
            && Stream.of(field.getType().getDeclaredFields())
                .anyMatch(part -> part.getType() == VersionedJson.class));
  }

  private void visit(JavaType type) {
    type.getBindings().getTypeParameters().forEach(this::visit);
    Class<?> raw = type.getRawClass();
    if (!raw.getName().startsWith("dev.cukesight.") || !visited.add(raw)) {
      return;
    }
    JsonSubTypes subtypes = raw.getDeclaredAnnotation(JsonSubTypes.class);
    if (raw.isEnum()) {
      add(
          "constants",
          Stream.of(raw.getEnumConstants()).map(each -> JSON.valueToTree(each).asText()));
    } else if (subtypes != null) {
      add(
          "kinds by " + raw.getAnnotation(JsonTypeInfo.class).property(),
          Stream.of(subtypes.value()).map(JsonSubTypes.Type::name));
      Stream.of(subtypes.value()).forEach(kind -> visit(JSON.constructType(kind.value())));
    } else {
      List<BeanPropertyDefinition> fields =
          JSON.getSerializationConfig().introspect(type).findProperties();
      add("fields", fields.stream().map(BeanPropertyDefinition::getName));
      fields.forEach(field -> visit(field.getPrimaryType()));
    }
  }

  private void add(String kind, Stream<String> words) {
    names.add(words.sorted().collect(joining(" ", kind + ": ", "")));
  }
}

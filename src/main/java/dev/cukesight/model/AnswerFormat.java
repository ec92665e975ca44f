package dev.cukesight.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.stream.Streams;

/**
 * Derives a JSON Schema from a record, and reads a reply into that record. The schema keeps the
 * order of the components, so that a model can be made to reason before it answers.
 *
 * <p>Not every endpoint enforces a schema, so a bad field does not spoil the others. A field that
 * is missing or mistyped reads as an empty {@code Optional}, string or list, or as false. An {@code
 * int} is 0 when missing and -1 when mistyped; a {@code double} is -1 in both cases. An enum must
 * stand in an {@code Optional}; a constant is written as its {@code toString()} in lower case.
 *
 * @param items how many items the schema demands in each list; 0 for any number
 */
record AnswerFormat<T extends Record>(Class<T> type, int items) {
  private static final Map<Class<?>, String> JSON_TYPES =
      Map.of(Integer.class, "integer", Double.class, "number", Boolean.class, "boolean");

  JsonNode schema() {
    return objectSchema(type);
  }

  /** Empty when the reply holds no answer, a broken one, or two that differ. */
  Optional<T> read(String reply) {
    List<RecordField> fields = RecordField.allOf(type);
    RecordField key =
        fields.stream()
            .filter(field -> field.is(AnswerField::key))
            .findFirst()
            .orElse(fields.get(0));
    return ReplyJsonExtractor.objectWith(key.name(), reply).map(json -> readRecord(type, json));
  }

  private ObjectNode objectSchema(Class<?> record) {
    ObjectNode schema = schemaOfType("object").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    ArrayNode required = schema.putArray("required");
    for (RecordField field : RecordField.allOf(record)) {
      properties.set(field.name(), fieldSchema(field));
      required.add(field.name());
    }
    return schema;
  }

  private ObjectNode fieldSchema(RecordField field) {
    if (field.component.getType() == List.class) {
      ObjectNode list = schemaOfType("array");
      if (items > 0) {
        list.put("minItems", items).put("maxItems", items);
      }
      return list.set("items", objectSchema(field.valueType()));
    }
    ObjectNode schema = schemaOfType(JSON_TYPES.getOrDefault(field.valueType(), "string"));
    if (field.valueType().isEnum()) {
      field.constants().map(AnswerFormat::wordFor).forEach(schema.putArray("enum")::add);
    }
    if (field.is(AnswerField::itemNumber)) {
      IntStream.rangeClosed(1, items).forEach(schema.putArray("enum")::add);
    }
    field
        .options()
        .map(AnswerField::maxLength)
        .filter(most -> most > 0)
        .ifPresent(most -> schema.put("maxLength", most));
    return schema;
  }

  private static ObjectNode schemaOfType(String jsonType) {
    return JsonNodeFactory.instance.objectNode().put("type", jsonType);
  }

  private static <R> R readRecord(Class<R> record, JsonNode json) {
    List<RecordField> fields = RecordField.allOf(record);
    try {
      Constructor<R> constructor =
          record.getDeclaredConstructor(
              fields.stream().map(field -> field.component.getType()).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(
          fields.stream().map(field -> field.read(json.path(field.name()))).toArray());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("Not the record of an answer: " + record, e);
    }
  }

  private static String wordFor(Object constant) {
    return constant.toString().toLowerCase(Locale.ROOT);
  }

  private record RecordField(RecordComponent component) {
    static List<RecordField> allOf(Class<?> record) {
      return Stream.of(record.getRecordComponents()).map(RecordField::new).toList();
    }

    Optional<AnswerField> options() {
      return Optional.ofNullable(component.getAnnotation(AnswerField.class));
    }

    boolean is(Predicate<AnswerField> option) {
      return options().filter(option).isPresent();
    }

    String name() {
      return options()
          .map(AnswerField::name)
          .filter(name -> !name.isEmpty())
          .orElse(component.getName());
    }

    /** The boxed type, or the type in the list or the optional. */
    Class<?> valueType() {
      return component.getGenericType() instanceof ParameterizedType container
          ? (Class<?>) container.getActualTypeArguments()[0]
          : ClassUtils.primitiveToWrapper(component.getType());
    }

    Stream<?> constants() {
      return Stream.of(valueType().getEnumConstants());
    }

    Object read(JsonNode json) {
      Class<?> declared = component.getType();
      if (declared == List.class) {
        // An object in place of an array gives blank items, as an empty list could be a valid
        // answer.
        return Streams.of(json)
            .map(item -> readRecord(valueType(), json.isArray() ? item : MissingNode.getInstance()))
            .toList();
      }
      if (declared == String.class) {
        return json.asText("");
      }
      if (declared == int.class) {
        return json.isMissingNode() || json.isNull() ? 0 : integerIn(json).orElse(-1);
      }
      if (declared == double.class) {
        return json.isBoolean() ? -1 : json.asDouble(-1);
      }
      if (declared == boolean.class) {
        return booleanIn(json).orElse(false);
      }
      if (valueType().isEnum()) {
        String name = json.asText().replace('-', '_');
        return constants()
            .filter(constant -> ((Enum<?>) constant).name().equalsIgnoreCase(name))
            .findFirst();
      }
      return valueType() == Boolean.class ? booleanIn(json) : integerIn(json);
    }

    private Optional<Boolean> booleanIn(JsonNode json) {
      return Optional.of(json.asText())
          .filter(
              word ->
                  json.isBoolean()
                      || (is(AnswerField::mayBeQuoted) && word.matches("(?i)true|false")))
          .map(Boolean::valueOf);
    }

    private static Optional<Integer> integerIn(JsonNode json) {
      return Optional.of(json.asText().replaceFirst("\\.0$", ""))
          .filter(digits -> digits.matches("\\d{1,9}"))
          .map(Integer::valueOf);
    }
  }
}

package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.apiguardian.api.API;

/** Builds JSON Schemas whose fields keep their order, so that a model reasons before it answers. */
@API(status = INTERNAL)
public final class JsonSchemas {
  private JsonSchemas() {}

  public static ObjectNode of(String type) {
    return JsonNodeFactory.instance.objectNode().put("type", type);
  }

  public static ObjectNode oneOf(String... words) {
    ObjectNode schema = of("string");
    List.of(words).forEach(schema.putArray("enum")::add);
    return schema;
  }

  /** An object with exactly these fields, all required. */
  public static ObjectNode object(List<Map.Entry<String, ObjectNode>> fields) {
    ObjectNode schema = of("object").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    ArrayNode required = schema.putArray("required");
    for (Map.Entry<String, ObjectNode> field : fields) {
      properties.set(field.getKey(), field.getValue());
      required.add(field.getKey());
    }
    return schema;
  }
}

package dev.cukesight.report;

import dev.cukesight.gherkin.CucumberMessages;
import io.cucumber.jsonformatter.MessagesToJsonWriter;
import io.cucumber.jsonformatter.MessagesToJsonWriter.Serializer;
import io.cucumber.messages.types.Envelope;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;

/** The one use of Cucumber's writer of cucumber.json, which came with Cucumber 7.28. */
final class CucumberJsonFile {
  private CucumberJsonFile() {}

  static boolean canBeWritten() {
    return CucumberJsonFile.class.getResource(
            "/io/cucumber/jsonformatter/MessagesToJsonWriter.class")
        != null;
  }

  /** A lambda would not do, as the type of the value differs between Cucumber 7 and 8. */
  private static Serializer serializer() {
    return (Serializer)
        Proxy.newProxyInstance(
            Serializer.class.getClassLoader(),
            new Class<?>[] {Serializer.class},
            (proxy, writeValue, arguments) -> {
              CucumberMessages.JSON.writeValue((Writer) arguments[0], arguments[1]);
              return null;
            });
  }

  static void write(List<Envelope> messages, OutputStream out) throws IOException {
    try (var writer =
        MessagesToJsonWriter.builder(serializer())
            .relativizeAgainst(Path.of("").toAbsolutePath().toUri())
            .build(out)) {
      for (Envelope message : messages) {
        writer.write(message);
      }
    }
  }
}

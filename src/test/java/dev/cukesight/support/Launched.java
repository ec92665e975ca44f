package dev.cukesight.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cukesight.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A finished process, with the reports that it wrote. */
public record Launched(int exitCode, String output, Path reports) {

  public record Step(
      String text, String status, String error, String notes, List<byte[]> pictures) {}

  public record Scenario(String name, List<Step> steps) {
    public boolean passed() {
      return steps.stream().allMatch(step -> step.status().equals("passed"));
    }

    public List<String> statuses() {
      return steps.stream().map(Step::status).toList();
    }

    public Step last() {
      return steps.get(steps.size() - 1);
    }
  }

  /** Writes a feature into the folder, and runs it there with the command line. */
  public static Launched feature(Path folder, String gherkin, String... options) throws Exception {
    Files.writeString(folder.resolve("test.feature"), gherkin);
    return cli(
        folder,
        Stream.concat(Stream.of("run", "test.feature"), Stream.of(options)).toArray(String[]::new));
  }

  public static Launched cli(Path folder, String... arguments) throws Exception {
    return process(folder, folder, commandLine(arguments));
  }

  /** The command line, left running. The caller reads its output, and ends it. */
  public static Process started(Path folder, String... arguments) throws IOException {
    return builder(folder, commandLine(arguments)).start();
  }

  public static List<String> commandLine(String... arguments) {
    return commandLine(Quick.classes(), arguments);
  }

  static List<String> commandLine(List<String> classes, String... arguments) {
    return Stream.of(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-Dcukesight.browser=" + Quick.browser()),
            classes,
            List.of(Main.class.getName()),
            List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }

  /** The scratch folder takes the output, and is where the reports are looked for. */
  public static Launched process(Path workingFolder, Path scratch, List<String> command)
      throws Exception {
    return finished(builder(workingFolder, command), scratch);
  }

  public static ProcessBuilder builder(Path workingFolder, List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(workingFolder.toFile()).redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("CUKESIGHT_") || name.equals("OPENAI_API_KEY"));
    return builder;
  }

  private static Launched finished(ProcessBuilder builder, Path scratch) throws Exception {
    Path output = scratch.resolve("output.txt");
    Process process = builder.redirectOutput(output.toFile()).start();
    if (!process.waitFor(10, TimeUnit.MINUTES)) {
      Background.stop(process);
      throw new AssertionError("It did not end:\n" + Files.readString(output));
    }
    return new Launched(process.exitValue(), Files.readString(output), scratch.resolve("reports"));
  }

  public Launched exited(int expected) {
    assertThat(exitCode).as(output).isEqualTo(expected);
    return this;
  }

  /** From cucumber.json, without the steps of backgrounds. */
  public List<Scenario> scenarios() throws IOException {
    List<Scenario> scenarios = new ArrayList<>();
    for (JsonNode feature : Endpoint.JSON.readTree(reports.resolve("cucumber.json").toFile())) {
      for (JsonNode scenario : feature.path("elements")) {
        if (scenario.path("type").asText().equals("scenario")) {
          scenarios.add(
              new Scenario(
                  scenario.path("name").asText(),
                  scenario.path("steps").valueStream().map(this::step).toList()));
        }
      }
    }
    return scenarios;
  }

  public Scenario scenario(String name) throws IOException {
    return scenarios().stream()
        .filter(scenario -> scenario.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Step step(JsonNode step) {
    Function<String, Stream<byte[]>> attached =
        type ->
            step.path("embeddings")
                .valueStream()
                .filter(each -> each.path("mime_type").asText().equals(type))
                .map(each -> Base64.getDecoder().decode(each.path("data").asText()));
    return new Step(
        step.path("name").asText(),
        step.at("/result/status").asText(),
        step.at("/result/error_message").asText(),
        attached.apply("text/plain").map(bytes -> new String(bytes, UTF_8)).collect(joining("\n")),
        Stream.concat(
                attached.apply("image/png"),
                attached
                    .apply("text/uri-list")
                    .map(link -> new String(link, UTF_8))
                    .filter(link -> link.startsWith("images/"))
                    .map(link -> Uncheck.apply(Files::readAllBytes, reports.resolve(link))))
            .toList());
  }
}

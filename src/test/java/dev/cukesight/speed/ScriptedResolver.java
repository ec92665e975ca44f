package dev.cukesight.speed;

import dev.cukesight.store.ClasspathResources;
import dev.cukesight.support.Endpoint;
import dev.cukesight.support.Gestures;
import dev.cukesight.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * Stands in for the model while resolutions are saved. It finds the elements that resolutions.txt
 * names in each request's list, and gives their numbers.
 */
record ScriptedResolver(Path log) implements Endpoint.Script {
  private static final List<String> ANSWERS =
      ClasspathResources.lines(ScriptedResolver.class, "resolutions.txt");

  @Override
  public Site.Reply answer(Endpoint.Request request) throws IOException {
    Files.writeString(
        log, request.text() + "\n\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    String step =
        request
            .text()
            .lines()
            .filter(line -> line.matches("The step[:,].*"))
            .findFirst()
            .orElse("");
    Optional<String> answer =
        ANSWERS.stream()
            .filter(line -> step.contains(StringUtils.substringBefore(line, " => ")))
            .findFirst();
    if (answer.isEmpty()) {
      return Endpoint.error(400, "No answer is scripted. The request is in " + log);
    }
    String[] parts = StringUtils.substringAfter(answer.get(), " => ").split(" ; ", -1);
    try {
      return Gestures.asksToPoint(request)
          ? Gestures.point(request, parts[0], parts[parts.length - 1])
          : Gestures.act(request, parts);
    } catch (AssertionError notListed) {
      return Endpoint.error(400, "The scripted element is not listed. The request is in " + log);
    }
  }
}

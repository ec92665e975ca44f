package dev.cukesight.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cukesight.run.ScenarioFileReader;
import dev.cukesight.support.Rig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Drives a studio as its page does, over HTTP. The feature is "journey.feature" in the folder. */
public final class StudioClient implements AutoCloseable {
  static final StudioCommand SAVE = new StudioCommand.Save(false, StudioCommand.IfUnproved.ASK);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final String url;
  private final Runnable ending;

  StudioClient(String url, Runnable ending) {
    this.url = url;
    this.ending = ending;
  }

  public static StudioClient on(Rig rig, Path folder, String start) throws IOException {
    Studio studio =
        studio(
            rig,
            new StudioOptions("journey", folder.resolve("journey.feature"), start, false, false));
    return new StudioClient(studio.url(), studio::close);
  }

  static Studio studio(Rig rig, StudioOptions options) throws IOException {
    return new Studio(
        options,
        rig.with("recordings", options.folder().resolve("recordings").toString())
            .with("reports", options.folder().resolve("reports").toString())
            .settings(),
        Map.of());
  }

  StudioPageState page() {
    return after(0);
  }

  private StudioPageState after(long revision) {
    return exchange(HttpRequest.newBuilder(URI.create(url + "state-after-" + revision)));
  }

  /** Returns once the queue has been worked off. */
  StudioPageState.Reply send(StudioCommand command) {
    StudioPageState state = post(command);
    while (!state.inputs().waiting().isEmpty()
        && state.script().stage() != StudioPageState.Stage.ENDED) {
      state = after(state.revision());
    }
    return state.reply();
  }

  StudioPageState.Reply press(StudioCommand.ButtonName button) {
    return send(new StudioCommand.Button(button));
  }

  /** Takes up the offer with that label. */
  StudioPageState.Reply choose(StudioPageState.Reply reply, String label) {
    assertThat(reply.offers())
        .as(reply.text())
        .extracting(StudioPageState.Offer::label)
        .contains(label);
    return send(
        reply.offers().stream()
            .filter(offer -> offer.label().equals(label))
            .findFirst()
            .orElseThrow()
            .command());
  }

  StudioPageState post(StudioCommand command) {
    return exchange(
        HttpRequest.newBuilder(URI.create(url + "command"))
            .header("Content-Type", "application/json")
            .header("Origin", "http://" + URI.create(url).getAuthority())
            .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(command).toString())));
  }

  StudioPageState.Reply touch(String label, StudioCommand.Interaction manner) {
    return send(touching(label, manner));
  }

  /** Aims at the first element with that label, and at a control before a text. */
  StudioCommand.Touch touching(String label, StudioCommand.Interaction manner) {
    return touching(label::equals, manner);
  }

  StudioCommand.Touch touching(Predicate<String> label, StudioCommand.Interaction manner) {
    StudioPageState.FrameView frame = page().frame();
    StudioPageState.Outline spot =
        frame.spots().stream()
            .filter(each -> label.test(each.label()))
            .min(Comparator.comparing(each -> each.kind().isText()))
            .orElseThrow(
                () ->
                    new AssertionError(
                        "It is not among "
                            + frame.spots().stream().map(StudioPageState.Outline::label).toList()));
    return new StudioCommand.Touch(frame.number(), spot.id(), manner);
  }

  public void tap(String label) {
    done(touch(label, StudioCommand.Interaction.TAP));
  }

  public void check(String label) {
    done(touch(label, StudioCommand.Interaction.CHECK));
  }

  public void type(String text, String label) {
    done(send(typing(text, label)));
  }

  StudioCommand typing(String text, String label) {
    StudioCommand.Touch field = touching(label, StudioCommand.Interaction.TAP);
    return new StudioCommand.Type(field.frame(), field.spot(), text, false);
  }

  public void say(String sentence) {
    done(send(new StudioCommand.Say(sentence)));
  }

  public void undo() {
    done(press(StudioCommand.ButtonName.UNDO));
  }

  public void save() {
    done(send(SAVE));
  }

  /** The steps after the opening steps. */
  public List<String> steps() {
    StudioPageState.Script script = page().script();
    return script.lines().stream().skip(script.opening()).map(StudioPageState.Line::text).toList();
  }

  List<StudioPageState.Mark> marks() {
    return page().script().lines().stream().map(StudioPageState.Line::mark).toList();
  }

  static void done(StudioPageState.Reply reply) {
    assertThat(reply.problem()).as(reply.text()).isFalse();
  }

  /** Every file under a folder, as text. */
  static String allIn(Path folder) throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return all.toString();
  }

  private static StudioPageState exchange(HttpRequest.Builder request) {
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    try {
      return JSON.readValue(response.body(), StudioPageState.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    ending.run();
  }

  /** The steps of a feature file, as Gherkin reads them. */
  static String[] stepsIn(Path feature) throws IOException {
    return ScenarioFileReader.read(feature).get(0).steps().stream()
        .map(step -> step.sentence().text())
        .toArray(String[]::new);
  }
}

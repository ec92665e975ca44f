package dev.cukesight.run;

import static java.util.stream.Collectors.groupingBy;
import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Instruction;
import dev.cukesight.phrase.Sentence;
import dev.cukesight.phrase.SentenceParser;
import dev.cukesight.screen.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apiguardian.api.API;

/** Finds the scenarios that must run in one place, since one replays what another records. */
@API(status = INTERNAL)
public final class RecordingDependencies {
  /** Stands for a name that is left out, or that has a variable in it. */
  private static final String ANY = "";

  private record Use(int scenario, String name) {}

  private final TeamSteps teamSteps = new TeamSteps();
  private final Map<Sentence, Instruction> parsed = new HashMap<>();
  private final List<Use> recorded = new ArrayList<>();
  private final List<Use> borrowed = new ArrayList<>();

  private RecordingDependencies() {}

  /** The scenarios' positions, in groups. Most groups have one scenario. */
  public static List<List<Integer>> among(List<ScenarioSpec> specs) {
    RecordingDependencies dependencies = new RecordingDependencies();
    for (int at = 0; at < specs.size(); at++) {
      dependencies.read(specs.get(at), at);
    }
    return dependencies.groupsOf(specs.size());
  }

  private void read(ScenarioSpec spec, int scenario) {
    Set<String> own = new HashSet<>();
    for (ExpandedStep step :
        teamSteps.expandIfPossible(spec).stream().flatMap(ExpandedStep::leaves).toList()) {
      Instruction instruction = parsed.computeIfAbsent(step.sentence(), SentenceParser::parse);
      if (instruction instanceof Instruction.StartRecording start) {
        String name = start.name().isBlank() ? spec.name() : start.name();
        own.add(Words.normalise(name));
        recorded.add(new Use(scenario, keyOf(name)));
      } else if (instruction instanceof Instruction.Replay replay
          && (replay.name().isEmpty()
              ? own.isEmpty()
              : !own.contains(Words.normalise(replay.name())))) {
        borrowed.add(new Use(scenario, keyOf(replay.name())));
      }
    }
  }

  private static String keyOf(String name) {
    return name.contains("${") ? ANY : Words.normalise(name);
  }

  private List<List<Integer>> groupsOf(int scenarios) {
    int[] leaders = IntStream.range(0, scenarios).toArray();
    for (Use replay : borrowed) {
      for (Use recording : recorded) {
        if (replay.name().equals(recording.name())
            || replay.name().equals(ANY)
            || recording.name().equals(ANY)) {
          leaders[leaderOf(replay.scenario(), leaders)] = leaderOf(recording.scenario(), leaders);
        }
      }
    }
    return List.copyOf(
        IntStream.range(0, scenarios)
            .boxed()
            .collect(
                groupingBy(at -> leaderOf(at, leaders), LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private static int leaderOf(int scenario, int[] leaders) {
    int at = scenario;
    while (leaders[at] != at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }
}

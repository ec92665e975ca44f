package dev.cukesight.glue;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The scenarios that this process has parsed. Cucumber parses them all before it runs any. */
final class KnownScenarios {
  private record Place(URI file, int line) {}

  private static final Map<Place, Pickle> BY_PLACE = new ConcurrentHashMap<>();
  private static final Set<String> STEP_TEXTS = ConcurrentHashMap.newKeySet();

  private KnownScenarios() {}

  static void add(List<Pickle> pickles) {
    for (Pickle pickle : pickles) {
      BY_PLACE.put(new Place(pickle.getUri(), pickle.getLocation().getLine()), pickle);
      pickle.getSteps().stream().map(Step::getText).forEach(STEP_TEXTS::add);
    }
  }

  static Pickle at(URI file, int line) {
    return requireNonNull(
        BY_PLACE.get(new Place(file, line)),
        "Another FeatureParser has taken the place of Cukesight's");
  }

  static Set<String> stepTexts() {
    return Collections.unmodifiableSet(STEP_TEXTS);
  }
}

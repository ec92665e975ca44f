package dev.cukesight.model;

import static java.util.stream.Collectors.joining;

import dev.cukesight.evidence.StepUndecided;
import dev.cukesight.settings.TaggedModel;
import java.util.List;

/**
 * Refuses every call of a scenario whose tags name different models, as either model may be the
 * wrong place for its screens.
 */
record ConflictingTagsModel(List<TaggedModel> choices) implements Model {
  @Override
  public String name() {
    return "none";
  }

  @Override
  public String ask(Prompt prompt) {
    throw new StepUndecided(
        "The scenario's tags name different models, so nothing was sent to any.",
        choices.stream().map(ConflictingTagsModel::describe).collect(joining("; ")),
        "remove one of the tags, or give them the same model in cukesight.model.tag.NAME.");
  }

  private static String describe(TaggedModel choice) {
    return "@%s names %s"
        .formatted(
            choice.tag(),
            choice
                .model()
                .map(model -> "\"%s\" at %s".formatted(model.name(), model.url()))
                .orElse("none"));
  }
}

package dev.cukesight.repl;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apiguardian.api.API;

/**
 * What the prompt must know of Cucumber's side, to read a step as a run would.
 *
 * @param requoted a canonical step as Cucumber reads its strings; empty for any other text
 * @param canonical the patterns of the canonical steps
 * @param isInJava whether the team's Java glue defines a text
 */
@API(status = INTERNAL)
public record GlueSteps(
    Function<String, Optional<String>> requoted,
    List<String> canonical,
    Predicate<String> isInJava) {}

package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Truth;
import java.nio.file.Path;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * What a model made of one claim.
 *
 * @param advice for an opinion that decides nothing
 * @param secondLook the first answer was too unsure to count
 * @param storedIn the cache's file that it was read from
 */
@API(status = INTERNAL)
public record ModelVerdict(
    Truth truth,
    String seen,
    String advice,
    String model,
    boolean secondLook,
    Optional<Path> storedIn) {
  public static ModelVerdict none(String seen, String advice) {
    return new ModelVerdict(Truth.UNKNOWN, seen, advice, "", false, Optional.empty());
  }
}

package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.phrase.Claim;
import dev.cukesight.phrase.ScreenOrPage;
import dev.cukesight.screen.Box;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A claim as it is put to a model.
 *
 * @param part the part of the screen that the claim is about, if it says so
 * @param closeUp where a closer look may help; empty when that is not known
 */
@API(status = INTERNAL)
public record ClaimQuestion(Claim claim, String text, Optional<Box> part, Optional<Box> closeUp) {
  boolean aboutThePage() {
    return claim.extent() == ScreenOrPage.PAGE;
  }
}

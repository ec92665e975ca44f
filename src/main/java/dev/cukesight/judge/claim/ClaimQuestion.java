package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A claim as it is put to a model.
 *
 * @param aboutThePage it needs the pictures of the whole page
 * @param part the part of the screen that it is about, if it says so
 * @param focus where a closer look may help; empty when that is not known
 */
@API(status = INTERNAL)
public record ClaimQuestion(
    String text, boolean aboutThePage, Optional<Box> part, Optional<Box> closeUp) {}

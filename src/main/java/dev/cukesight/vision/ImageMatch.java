package dev.cukesight.vision;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import org.apiguardian.api.API;

/**
 * A place on a screen that looks like a crop.
 *
 * @param box where the whole crop would lie, in the screen's points
 * @param score from 0 to 1; see {@link ImageMatcher#SAFE}
 */
@API(status = INTERNAL)
public record ImageMatch(Box box, double score) {}

package dev.cukesight.phrase;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.List;
import org.apiguardian.api.API;

/**
 * A statement about what the screen shows.
 *
 * @param text the user's own words, which are what a model reads
 * @param forms all of which must hold; empty when the wording is not one that measurement reads
 */
@API(status = INTERNAL)
public record Claim(String text, Extent extent, List<Form> forms) {}

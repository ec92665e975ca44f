package dev.cukesight.model;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;

/**
 * A model's whole reply, and the answer that was found in it.
 *
 * @param answer empty when the reply holds no answer, a broken one, or two that differ
 */
@API(status = INTERNAL)
public record ModelReply<T>(String text, Optional<T> answer) {}

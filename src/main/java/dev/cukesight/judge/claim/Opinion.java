package dev.cukesight.judge.claim;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Truth;
import org.apiguardian.api.API;

/** What the model made of one claim. The advice is for an opinion that decides nothing. */
@API(status = INTERNAL)
public record Opinion(Truth truth, String seen, String advice) {}

package dev.cukesight.settings;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import org.apiguardian.api.API;

/**
 * Where verdicts and resolutions are kept between runs, and whether they are read and written.
 *
 * @param offline only what is kept may be used: no model is called
 */
@API(status = INTERNAL)
public record CacheSettings(Path folder, boolean reads, boolean writes, boolean offline) {}

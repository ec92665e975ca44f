package dev.cukesight.device.page;

import static org.apiguardian.api.API.Status.INTERNAL;

import dev.cukesight.screen.Box;
import org.apiguardian.api.API;

/**
 * Where a touch would go.
 *
 * @param clear whether the element itself would take a touch in the middle of the box
 */
@API(status = INTERNAL)
public record ClickArea(Box box, boolean clear) {}

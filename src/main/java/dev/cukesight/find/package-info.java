/**
 * The one finder, which actions, checks, measurement, replay and the studio share. {@link
 * dev.cukesight.find.Locator} turns a target into one element, a tie or nothing, and {@link
 * dev.cukesight.find.ScreenIndex} gives a screen's inputs, tables, overlays, states and values.
 * Nothing here acts on a device.
 */
@NullMarked
package dev.cukesight.find;

import org.jspecify.annotations.NullMarked;

/** Installed apps on any phone: element trees become screens, and gestures become touches. */
@NullMarked
package dev.cukesight.device.phone;

import org.jspecify.annotations.NullMarked;

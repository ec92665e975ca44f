/** The adapter for apps and browsers behind an Appium server. */
@NullMarked
package dev.cukesight.device.appium;

import org.jspecify.annotations.NullMarked;

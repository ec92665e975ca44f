/**
 * The adapter for apps and browsers behind an Appium server, and for browsers behind their own
 * WebDriver.
 */
@NullMarked
package dev.cukesight.device.appium;

import org.jspecify.annotations.NullMarked;

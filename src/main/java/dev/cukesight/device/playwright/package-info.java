/** The adapter for Chromium browsers, through Playwright. */
@NullMarked
package dev.cukesight.device.playwright;

import org.jspecify.annotations.NullMarked;

/** Reads and operates a web page with our own scripts, whatever drives the browser. */
@NullMarked
package dev.cukesight.device.page;

import org.jspecify.annotations.NullMarked;

/** The demo shop, which a run serves on loopback when a base URL starts with {@code demo:}. */
@NullMarked
package dev.cukesight.demo;

import org.jspecify.annotations.NullMarked;

/**
 * The only code that knows Cucumber's runtime. It is found through service files, so a project
 * names no glue for it.
 */
@NullMarked
package dev.cukesight.glue;

import org.jspecify.annotations.NullMarked;

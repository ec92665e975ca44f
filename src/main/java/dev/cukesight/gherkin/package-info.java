/** From the bytes of a file to Gherkin in which no line is lost. */
@NullMarked
package dev.cukesight.gherkin;

import org.jspecify.annotations.NullMarked;

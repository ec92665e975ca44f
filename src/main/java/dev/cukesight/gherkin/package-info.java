/**
 * Decodes and lints Gherkin files, so that no typo makes Gherkin drop a step or a scenario
 * silently.
 */
@NullMarked
package dev.cukesight.gherkin;

import org.jspecify.annotations.NullMarked;

/**
 * Turns Cucumber's messages into the living documentation, the console's summary and the result
 * files of other tools, during a run or from the stored messages of several runs.
 */
@NullMarked
package dev.cukesight.report;

import org.jspecify.annotations.NullMarked;

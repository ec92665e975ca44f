/** From Cucumber's messages to what people read. */
@NullMarked
package dev.cukesight.report;

import org.jspecify.annotations.NullMarked;

/** One scenario's state: dispatch, look-ahead and its devices. */
@NullMarked
package dev.cukesight.run;

import org.jspecify.annotations.NullMarked;

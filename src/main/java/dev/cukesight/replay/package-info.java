/** Recording on one platform and replaying on another. */
@NullMarked
package dev.cukesight.replay;

import org.jspecify.annotations.NullMarked;

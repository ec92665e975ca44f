/** Watching a device: reading its screen, waiting, scrolling, and what showed since an action. */
@NullMarked
package dev.cukesight.observe;

import org.jspecify.annotations.NullMarked;

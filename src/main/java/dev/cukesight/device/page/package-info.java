/** Reading and touching a web page with our own scripts, whatever drives its browser. */
@NullMarked
package dev.cukesight.device.page;

import org.jspecify.annotations.NullMarked;

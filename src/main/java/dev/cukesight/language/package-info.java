/** The languages whose words Cukesight knows. Each is a folder of data beside these classes. */
@NullMarked
package dev.cukesight.language;

import org.jspecify.annotations.NullMarked;

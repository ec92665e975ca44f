/** One class for each kind of control that holds a value, such as a slider or a dropdown. */
@NullMarked
package dev.cukesight.act.widget;

import org.jspecify.annotations.NullMarked;

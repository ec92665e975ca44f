/** One command for each action of a step: it finds the element, acts, and confirms the effect. */
@NullMarked
package dev.cukesight.act.command;

import org.jspecify.annotations.NullMarked;

/** The adapter for HarmonyOS phones, through hdc on this machine and uitest on the phone. */
@NullMarked
package dev.cukesight.device.harmony;

import org.jspecify.annotations.NullMarked;

/** HarmonyOS phones, through the hdc tool on this machine and uitest on the phone. */
@NullMarked
package dev.cukesight.device.harmony;

import org.jspecify.annotations.NullMarked;

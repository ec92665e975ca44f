/**
 * Records a journey on one device with {@link dev.cukesight.replay.Recorder}, and replays it on
 * another with {@link dev.cukesight.replay.Replayer}. Each subpackage uses only those before it:
 * format, match, record, verify, adapt.
 */
@NullMarked
package dev.cukesight.replay;

import org.jspecify.annotations.NullMarked;

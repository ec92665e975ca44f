/**
 * Learns passwords, named secrets and masked texts, and keeps them in the process. Steps work on
 * true values, and each exit redacts: {@link dev.cukesight.secrets.Redactor} for prompts,
 * attachments and the console, {@link dev.cukesight.secrets.KnownSecrets} for the reports' files,
 * and {@link dev.cukesight.secrets.BlackoutAreas} for screenshots.
 */
@NullMarked
package dev.cukesight.secrets;

import org.jspecify.annotations.NullMarked;

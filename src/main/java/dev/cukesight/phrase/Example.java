package dev.cukesight.phrase;

/**
 * A step as the manual shows it.
 *
 * @param file the phrasebook's file, which is the kind of step
 * @param line the name of the phrasebook's line that it stands under
 */
record Example(String file, String line, String sentence, String meaning) {}

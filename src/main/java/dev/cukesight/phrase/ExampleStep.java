package dev.cukesight.phrase;

/**
 * A step as the manual shows it.
 *
 * @param file the phrasebook's file, which is the kind of step
 */
record ExampleStep(String file, String sentence, String meaning) {}

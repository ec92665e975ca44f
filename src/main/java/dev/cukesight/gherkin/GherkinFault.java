package dev.cukesight.gherkin;

import dev.cukesight.evidence.Problem;

/** What is wrong on one line. A fault never quotes a step, which may hold a password. */
record GherkinFault(int line, String cause, String remedy) {
  Problem in(String file) {
    return new Problem("%s:%d: %s".formatted(file, line, cause), "", remedy);
  }
}

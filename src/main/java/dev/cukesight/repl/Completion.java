package dev.cukesight.repl;

import java.util.List;

/** What may replace a line's end, from the start up to the cursor. */
record Completion(int start, List<String> choices) {}

package dev.cukesight.cli;

import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectFile;
import org.junit.platform.suite.api.Suite;

/** {@link RetriesTest} has Maven run this. Its name keeps it out of every other run. */
@Suite
@IncludeEngines("cucumber")
@SelectFile("src/test/resources/retries/shop.feature")
class RetriedSuite {}

package dev.cukesight;

import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectDirectories;
import org.junit.platform.suite.api.Suite;

/** Runs the example suite in features/. */
@Suite
@IncludeEngines("cucumber")
@SelectDirectories("features")
class RunFeaturesTest {}

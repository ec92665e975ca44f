package team;

import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

@Suite
@IncludeEngines("cucumber")
@SelectPackages("team")
@ConfigurationParameter(key = "cucumber.glue", value = "team")
@ConfigurationParameter(key = "cucumber.plugin", value = "pretty, json:target/theirs.json")
public class RunCucumberTest {}

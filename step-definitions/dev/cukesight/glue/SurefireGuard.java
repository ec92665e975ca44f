package dev.cukesight.glue;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.Optional;
import org.apiguardian.api.API;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Fails a build that Surefire or Failsafe 3.5.3 would pass, as that version counts no scenario.
 * Several releases of Spring Boot 3.4 and 3.5 choose it.
 */
@API(status = INTERNAL)
public final class SurefireGuard implements LauncherSessionListener, TestExecutionListener {
  private volatile boolean hasUncountedFailure;

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    if (LibraryVersions.versionOf(
            "org.apache.maven.surefire/surefire-junit-platform",
            "org/apache/maven/surefire/junitplatform/JUnitPlatformProvider")
        .equals(Optional.of("3.5.3"))) {
      session.getLauncher().registerTestExecutionListeners(this);
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.FAILED
        && test.getUniqueId().contains("[engine:cucumber]")) {
      hasUncountedFailure = true;
      result
          .getThrowable()
          .ifPresent(
              error -> System.err.println(test.getDisplayName() + ": " + error.getMessage()));
    }
  }

  @Override
  public void launcherSessionClosed(LauncherSession session) {
    if (hasUncountedFailure) {
      throw new IllegalStateException(
          "The features did not pass, which Surefire and Failsafe 3.5.3 do not count. For the usual summary, use 3.5.4 or later.");
    }
  }
}

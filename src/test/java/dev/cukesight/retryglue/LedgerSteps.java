package dev.cukesight.retryglue;

import io.cucumber.java.After;
import io.cucumber.java.Before;
import io.cucumber.java.Scenario;
import io.cucumber.java.en.Given;
import java.util.concurrent.atomic.AtomicInteger;
import org.opentest4j.TestAbortedException;

/** A team's glue that goes wrong the first time, for the tests of retries. */
public class LedgerSteps {
  private static final AtomicInteger OPENINGS = new AtomicInteger();
  private static final AtomicInteger AUDITS = new AtomicInteger();

  private int entries;

  @Before("@ledger")
  public void addAnEntry() {
    entries++;
  }

  @Given("the ledger opens")
  public void open() {
    if (OPENINGS.incrementAndGet() == 1) {
      throw new IllegalStateException("The ledger is <locked> ]]> \u0007");
    }
  }

  @Given("the ledger is audited")
  public void audit() {
    if (AUDITS.incrementAndGet() == 1) {
      throw new AssertionError("The ledger does not balance");
    }
    throw new TestAbortedException("No auditor is free");
  }

  @After("@ledger")
  public void close(Scenario scenario) {
    System.out.println("Closed the ledger with " + entries + " entry: " + scenario.getStatus());
  }
}

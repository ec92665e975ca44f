name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The runner has Firefox and geckodriver already.
      - name: Install Tesseract, a Chinese font and WebKit
        run: sudo apt-get update -qq && sudo apt-get install -y -qq tesseract-ocr tesseract-ocr-chi-sim fonts-wqy-microhei webkit2gtk-driver xvfb
      - name: Restore the trend
        uses: actions/cache/restore@v5
        with:
          path: reports/history.json
          key: cukesight-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: cukesight-history-
      - run: .ci/run
      - name: Keep the trend
        if: ${{ !cancelled() && hashFiles('reports/history.json') != '' }}
        uses: actions/cache/save@v5
        with:
          path: reports/history.json
          key: cukesight-history-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/summary.md') != '' }}
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - name: Publish the living documentation
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: reports
          path: reports/

  first-commands:
    name: First commands on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: bin/demo
      - name: Run a feature from cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: bin\cukesight.cmd run features\cart.feature
      - name: Start a project, and build it
        run: |
          bin/cukesight init ../shop-tests
          cd ../shop-tests
          mvn -B --no-transfer-progress test
          test -s reports/index.html
      - name: Publish the living documentation
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: reports-${{ matrix.system }}
          path: reports/

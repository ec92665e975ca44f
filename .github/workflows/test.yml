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
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Tesseract and a Chinese font
        run: sudo apt-get update -qq && sudo apt-get install -y -qq tesseract-ocr tesseract-ocr-chi-sim fonts-wqy-microhei
      - name: Restore the trend
        uses: actions/cache/restore@v4
        with:
          path: reports/history.json
          key: cukesight-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: cukesight-history-
      - run: .ci/run
      - name: Keep the trend
        if: ${{ !cancelled() && hashFiles('reports/history.json') != '' }}
        uses: actions/cache/save@v4
        with:
          path: reports/history.json
          key: cukesight-history-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('reports/summary.md') != '' }}
        run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - name: Publish the living documentation
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: reports
          path: reports/

name: Features

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

jobs:
  features:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Restore the trend
        uses: actions/cache/restore@v5
        with:
          path: reports/history.json
          key: cukesight-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: cukesight-history-

      # Start your own app here, unless cukesight.base-url is one that is deployed.

      - name: Run the features
        run: mvn -B --no-transfer-progress test
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }} # needed only if a model is named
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

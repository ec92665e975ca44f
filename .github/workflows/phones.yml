name: Phones

# The contract suite in Chrome on an emulator and in Safari on a simulator. See docs/phones.md.
on:
  workflow_dispatch:

permissions:
  contents: read

env:
  APPIUM: appium@3.9.0
  CONTRACT: mvn -B --no-transfer-progress test -Dtest=PhoneContractTest -Dcontract=phone

jobs:
  contract:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: android
            runner: ubuntu-latest
            driver: uiautomator2@8.7.0
          - platform: ios
            runner: macos-15
            driver: xcuitest@12.13.1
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
      - name: Compile before the phone takes the cores
        run: mvn -B --no-transfer-progress test-compile
      - name: Start Appium
        env:
          DRIVER: ${{ matrix.driver }}
        run: |
          npm install -g "$APPIUM"
          appium driver install "$DRIVER"
          appium --address 127.0.0.1 --allow-insecure uiautomator2:chromedriver_autodownload >appium.log 2>&1 &
          curl --silent --fail --retry 30 --retry-delay 2 --retry-connrefused http://127.0.0.1:4723/status

      - name: Let the emulator use KVM
        if: matrix.platform == 'android'
        run: sudo chmod 666 /dev/kvm
      - name: Run the contract on an emulator
        if: matrix.platform == 'android'
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          # This image has Chrome.
          target: google_apis
          arch: x86_64
          profile: pixel_6
          emulator-options: -no-window -no-snapshot -no-metrics -noaudio -no-boot-anim -gpu swiftshader_indirect
          script: ${{ env.CONTRACT }} -Dcukesight.device.phone.platform=android

      - name: Boot an iPhone of the selected Xcode's iOS
        id: simulator
        if: matrix.platform == 'ios'
        run: |
          version=$(xcrun --sdk iphonesimulator --show-sdk-version)
          udid=$(xcrun simctl list devices available --json | jq --exit-status --raw-output \
            --arg runtime "com.apple.CoreSimulator.SimRuntime.iOS-${version//./-}" \
            'first(.devices[$runtime][] | select(.name | startswith("iPhone"))).udid')
          xcrun simctl bootstatus "$udid" -b
          echo "udid=$udid" >>"$GITHUB_OUTPUT"
      - name: Run the contract on the simulator
        if: matrix.platform == 'ios'
        run: ${{ env.CONTRACT }} -Dcukesight.device.phone.platform=ios -Dcukesight.device.phone.id=${{ steps.simulator.outputs.udid }}

      - name: Publish the results and Appium's log
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: contract-${{ matrix.platform }}
          path: |
            target/surefire-reports/
            appium.log

name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - java: 17
            options: -Plint -Dbaseline="$(.ci/last-release)"
          - java: 25
    steps:
      - uses: actions/checkout@v4
        with:
          # The last release is built from history, to compare the API with it.
          fetch-depth: 0
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      # Under CI, a test fails if a program that it compares with is missing.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ogre-1.12-tools git-lfs cmake ninja-build
      - run: mvn -B verify ${{ matrix.options }}
      - uses: actions/upload-artifact@v4
        if: matrix.java == 17
        with:
          name: ogx
          path: |
            converter/target/ogx-*.tar.gz
            converter/target/ogx-*.zip

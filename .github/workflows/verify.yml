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
            options: -Plint
          - java: 25
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      # Under CI, a test fails if a program that it compares with is missing.
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ogre-1.12-tools
      - run: mvn -B verify ${{ matrix.options }}
      - uses: actions/upload-artifact@v4
        if: matrix.java == 17
        with:
          name: ogx
          path: |
            converter/target/ogx-*.tar.gz
            converter/target/ogx-*.zip

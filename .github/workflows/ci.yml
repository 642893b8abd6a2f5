name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's chromium, which needs root.
    container:
      image: node:22-bookworm
      # The tests kill processes, and an init reaps the children that those leave behind.
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The checkout belongs to the runner's user, and git refuses another user's repository.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

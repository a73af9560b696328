name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The runner is not root, so `npm test` cannot install these itself.
      - run: sudo apt-get update && sudo apt-get install -y redis-server nginx
      - run: npm test

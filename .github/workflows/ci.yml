name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    name: ${{ matrix.script }} on Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, script: .ci/run }
          - { node: 24, script: .ci/run }
          - { node: 20, script: .ci/packaging }
    steps:
      - uses: actions/checkout@v5
        with:
          # The README's examples ask about this repository's own history.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: ${{ matrix.script }}
      # The script has failed on them already. This shows them on the lines of the pull request.
      - if: failure() && matrix.node == 24 && hashFiles('dist/worklore.js') != ''
        run: node dist/worklore.js list-violations --format github

  release:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run setup
      - uses: changesets/action@v1
        with:
          version: pnpm run version-packages
          publish: ${{ secrets.NPM_TOKEN && 'pnpm changeset publish' || '' }}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

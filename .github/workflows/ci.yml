name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    # Naming the shell turns on pipefail.
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # A later Clippy brings new lints, which would fail a change that has nothing to do with them.
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: sandbox-logs
          path: build/client/*/console.log

  paper:
    needs: test
    # Only the repository's owner can accept https://aka.ms/MinecraftEULA, by setting this variable.
    if: vars.ACCEPT_MINECRAFT_EULA == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Download the newest stable Paper for the test client's version
        env:
          BUILDS: https://fill.papermc.io/v3/projects/paper/versions/1.21.11/builds
        run: |
          # PaperMC requires an agent that names the caller and a contact.
          download() {
            curl --fail --silent --show-error --location --retry 3 \
              --user-agent "cinderdeep-ci ($GITHUB_SERVER_URL/$GITHUB_REPOSITORY)" --url "$1" --output "$2"
          }
          cd "$RUNNER_TEMP"
          download "$BUILDS" builds.json
          jq --exit-status 'map(select(.channel == "STABLE")) | max_by(.id) | .downloads["server:default"]' builds.json |
            tee server.json
          download "$(jq --raw-output .url server.json)" paper.jar
          echo "$(jq --raw-output .checksums.sha256 server.json)  paper.jar" | sha256sum --check --strict
      - name: Accept Mojang's EULA, as the repository's owner has
        run: |
          mkdir -p .tools/servers/paper.jar
          echo eula=true >.tools/servers/paper.jar/eula.txt
      - name: Run the client tests and the full self-test
        run: ./dev test --server "$RUNNER_TEMP/paper.jar"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: paper-logs
          include-hidden-files: true
          path: |
            .tools/servers/paper.jar/*/console.log
            .tools/servers/paper.jar/selftest/plugins/Cinderdeep/selftest.txt

  dist:
    needs: [test, paper]
    # A skipped paper job allows a release, and a failed one doesn't.
    if: >-
      !cancelled() && github.event_name == 'push' && github.ref_type == 'tag' && needs.test.result == 'success'
      && (needs.paper.result == 'success' || needs.paper.result == 'skipped')
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq --raw-output '.packages[0].version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "Cargo.toml has version $version, so the tag must be v$version." >&2
            exit 1
          fi
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ./dev dist
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: build/dist
          if-no-files-found: error

  # The only job that may write, so it runs none of the project's code or dependencies.
  release:
    needs: dist
    # Without a status function, a skipped paper job would skip this job too.
    if: ${{ !cancelled() && needs.dist.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --title "Cinderdeep ${GITHUB_REF_NAME#v}" \
            --notes "[What changed, and how to upgrade]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"

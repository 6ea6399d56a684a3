# Builds the static site, and publishes it on GitHub Pages. See docs/relay.md.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build
        env:
          # The repository's variable: each relay's address, with spaces or line ends between them.
          RELAYS: ${{ vars.RELAYS }}
        run: |
          set -o noglob
          flags=(--link "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          for relay in $RELAYS; do flags+=(--relay "$relay"); done
          scripts/build-site site "${flags[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

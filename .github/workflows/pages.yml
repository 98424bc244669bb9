# Publishes the book. First choose Settings > Pages > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A publication that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # This job runs other people's packages, so it may only read.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site and its PDF from the pinned versions
        run: python run.py pdf --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          CASINOMATH_BROWSER: google-chrome
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PNPM: pnpm@10.34.9

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build
        run: |
          npx -y "$PNPM" install --frozen-lockfile
          npx -y "$PNPM" build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/web/out
      - id: deployment
        uses: actions/deploy-pages@v4
      - name: Smoke-test the deployed site
        run: npx -y "$PNPM" --filter @foreword/e2e test
        env:
          BASE_URL: ${{ steps.deployment.outputs.page_url }}

# Four shards on the reference, and one verdict. In your repository, `uses: ./` becomes this action's address.
name: kube-tck
on: [push, pull_request]
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: ./
        # The verdict is the merge's, which also notices a shard that is missing.
        continue-on-error: true
        with:
          args: |
            --target=reference
            --shard=${{ matrix.shard }}/4
          out: results
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: results
  verdict:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: shards
      - run: npm ci
      - run: npx kube-tck merge shards/* --out merged
      - if: always()
        run: cat merged/summary.md >>"$GITHUB_STEP_SUMMARY"

name: kube-tck
description: Runs Kubernetes' behaviour as scenarios against a cluster, a simulator or a client
inputs:
  args:
    description: The arguments of `kube-tck run`, one on each line
    default: ""
  out:
    description: Where the results go
    default: kube-tck-results
runs:
  using: composite
  steps:
    - name: Build
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/set-up.js"
    - name: Run
      shell: bash
      env:
        ARGS: ${{ inputs.args }}
        OUT: ${{ inputs.out }}
      run: |
        args=()
        while IFS= read -r line; do [[ -z $line ]] || args+=("$line"); done <<<"$ARGS"
        code=0
        node "$GITHUB_ACTION_PATH/bin/kube-tck.js" run "${args[@]}" --out "$OUT" || code=$?
        [[ ! -f $OUT/summary.md ]] || cat "$OUT/summary.md" >>"$GITHUB_STEP_SUMMARY"
        exit "$code"

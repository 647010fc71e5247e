# Put the name of your image below, and then: sonobuoy run --plugin kube-tck.yaml --wait
# To select by tags, add: --plugin-env "kube-tck.TAGS=@api and not @slow"
sonobuoy-config:
  driver: Job
  plugin-name: kube-tck
  result-format: junit
  result-files: [junit.xml]
  description: Kubernetes' behaviour, written as Gherkin and run
spec:
  name: plugin
  image: kube-tck:0.1.0
  command: [sh, -c]
  # Sonobuoy fetches the file that `done` names, so that is written whatever the exit code is.
  args:
    - |
      kube-tck run --target cluster --profile "$PROFILE" --tags "$TAGS" --out /tmp/results
      rm -rf /tmp/results/allure-results
      tar -czf "$SONOBUOY_RESULTS_DIR/results.tar.gz" -C /tmp/results .
      printf %s "$SONOBUOY_RESULTS_DIR/results.tar.gz" >"$SONOBUOY_RESULTS_DIR/done"
  env:
    - { name: PROFILE, value: core }
    - { name: TAGS, value: not @slow }
  volumeMounts:
    - { name: results, mountPath: /tmp/sonobuoy/results }

# For a project that has kube-tck among its dependencies, and a CI variable KUBECONFIG of the type File.
default:
  image: node:20
  before_script: [npm ci]

shard:
  parallel: 4
  script: npx kube-tck run --target cluster --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL" --out "shards/$CI_NODE_INDEX"
  allow_failure: { exit_codes: 1 }
  artifacts: { when: always, paths: [shards] }

verdict:
  needs: [shard]
  script: npx kube-tck merge shards/* --expect known.yaml --out merged
  artifacts: { when: always, paths: [merged], reports: { junit: merged/junit.xml } }

# Runs before every script. Each command shows itself, all that it prints, and its exit code.
show() {
  echo "\$ ${*:1:12}" | head -n 1 | cut -c 1-200
  command "$@" 2>&1
  echo "[exit $?]"
}
kubectl() { show kubectl "$@"; }
helm() { show helm "$@"; }
request() { echo "\$ request $*" | cut -c 1-200; node "$HELPERS/request.js" "$@"; }

# For set-up that has to work, and whose output is of no interest.
quietly() { command "$@" >/dev/null || exit 1; }

# try MANIFEST: whether the server would take it.
try() { echo "# $1" | cut -c 1-200; kubectl create --dry-run=server -f - <<<"$1"; }

# Kubernetes lists the violations of a schema in no fixed order.
unordered() { "$@" | sed 's/^\* //' | sort; }

# The entries of managedFields, which are otherwise sorted by the second in which they were written.
owners() { command kubectl get "$@" -o 'jsonpath={range .metadata.managedFields[*]}{@}{"\n"}{end}' | sed 's/,"time":"[^"]*"//' | sort; }

# shellcheck shell=bash
# What the scripts share. They run from the repository's root, and take their scratch folder and servers with them
# when they end.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

root=$PWD
target=${CARGO_TARGET_DIR:-$root/target}
scratch=$(mktemp -d)
servers=()

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# use_tools NAME...: installs pinned tools if they are missing, and puts them on the PATH.
use_tools() {
  local tool
  for tool; do
    make --silent --no-print-directory ".tools/$tool/installed"
    PATH=$root/.tools/$tool/bin:$PATH
  done
}

# Builds every binary for debugging, and sets $parlour to the one of that name.
build_parlour() {
  cargo build --locked
  # shellcheck disable=SC2034 # The calling script reads it.
  parlour=$target/debug/parlour
}

# api_tests ARG...: runs the part of the black-box suite that tests the stack at API_URL.
api_tests() {
  cargo test --locked --test api -- --skip own_process:: "$@"
}

# Drops the user's AWS profile and Parlour settings, so that nothing that follows can reach a real account.
isolate() {
  unset "${!AWS_@}" TABLE_NAME CREDENTIALS_TABLE_NAME TOKEN_SECRET LIVE_URL LIVE_CALLBACK_URL
  unset CLOCK_QUEUE_URL JOB_QUEUE_URL ALERT_QUEUE_URL PUSH_SECRET PUSH_ORIGINS
  export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1 AWS_DEFAULT_REGION=us-east-1
  export AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null
  export AWS_EC2_METADATA_DISABLED=true SAM_CLI_TELEMETRY=0
}

# The same for a check, which also expects every setting at its default.
isolate_check() {
  isolate
  unset ROLL_DICE_SERVER_URL CLASSIC_API CORS_ORIGINS PUBLIC_SITE PUBLIC_URL TRUSTED_PROXIES ADMIN_TOKEN
  unset OIDC_ISSUER OIDC_CLIENT_ID OIDC_CLIENT_SECRET SIGN_UP
}

new_secret() {
  python3 -c 'import secrets; print(secrets.token_hex(32))'
}

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

# start COMMAND...: runs a server in a process group of its own, so that its children end with it.
start() {
  set -m
  "$@" </dev/null &
  servers+=("$!")
  set +m
}

# await PID LOG COMMAND...: waits until the command succeeds, and shows the server's log if it never does.
await() {
  local pid=$1 log=$2 deadline=$((SECONDS + 120))
  shift 2
  until "$@" >/dev/null 2>&1; do
    if ! kill -0 "$pid" 2>/dev/null || ((SECONDS > deadline)); then
      tail -n 40 "$log" >&2
      fail "a server did not start"
    fi
    sleep 0.1
  done
}

# listening_url PID LOG: prints the URL of a `parlour` once it is ready.
listening_url() {
  await "$1" "$2" grep -q '^listening on ' "$2"
  sed -n 's/^listening on //p' "$2"
}

# start_parlour NAME COMMAND...: starts a `parlour` on a free port, logging to $scratch/NAME.log, and sets $url.
start_parlour() {
  local log=$scratch/$1.log
  shift
  start "$@" --port 0 >"$log" 2>&1
  # shellcheck disable=SC2034 # The calling script reads it.
  url=$(listening_url "$!" "$log")
}

# Prints the log lines of failed requests, which hold the causes that a reply leaves out.
show_failures() {
  grep -E '"status":50[03]' "$@" | tail -n 20 >&2 || true
}

stop_servers() {
  local pid deadline=$((SECONDS + 10))
  for pid in ${servers[@]+"${servers[@]}"}; do
    kill -TERM -- "-$pid" 2>/dev/null || continue
    while kill -0 "$pid" 2>/dev/null && ((SECONDS < deadline)); do sleep 0.1; done
    kill -KILL -- "-$pid" 2>/dev/null || true
  done
  servers=()
}

# `make` passes on a signal that the script has had already, and the second must not cut the clean-up short.
finish() {
  trap '' INT TERM HUP PIPE
  stop_servers
  rm -rf "$scratch"
}

trap finish EXIT
trap 'trap "" INT TERM HUP; exit 130' INT
trap 'trap "" INT TERM HUP; exit 143' TERM HUP

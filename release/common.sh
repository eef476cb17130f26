# Shared by the scripts in this folder, which source it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
libraries=(toolbox-grid toolbox-ai toolbox-learn toolbox-web)
# The commits whose README and docs/ are promised to keep working.
releases=(fec7692)
work=$(mktemp -d)

# A script that starts processes redefines this to end them.
stop_processes() { :; }
trap 'stop_processes; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

fail() {
  echo "$*" >&2
  exit 1
}

maven() {
  mvn -B -ntp -q -Dstyle.color=never "$@" </dev/null
}

# build_libraries FOLDER ARGUMENT...: runs Maven on the libraries of a checkout, without tests and installing nothing.
build_libraries() {
  (cd "$1" && maven -pl "$(IFS=, && echo "${libraries[*]}")" -Dmaven.test.skip -Dmaven.install.skip "${@:2}")
}

# fresh_clone FOLDER [REVISION]: checks out a commit, by default the current one.
fresh_clone() {
  local commit
  commit=$(git -C "$root" rev-parse --quiet --verify "${2:-HEAD}^{commit}") || fail "Git knows no revision '${2:-HEAD}'."
  git -c advice.detachedHead=false clone --quiet --no-checkout "$root" "$1"
  git -C "$1" checkout --quiet --detach "$commit"
}

# xml FILE EXPRESSION: the value of an XPath expression, ignoring the file's default namespace.
xml() {
  sed 's/ xmlns="[^"]*"//g' "$1" | xmllint --xpath "$2" -
}

# version_of FOLDER: the version that a checkout builds.
version_of() {
  sed -n 's|^  <version>\(.*\)</version>.*|\1|p' "$1/pom.xml"
}

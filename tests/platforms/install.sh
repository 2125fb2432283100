# Shared by the scripts beside this one, and by .ci/run. What they install is kept between runs
# in $CHASE_CACHE, which can be deleted at any time.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cache=${CHASE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/chase-platforms}
mkdir -p "$cache"
unset PYTHONDONTWRITEBYTECODE # or each of several hundred kernels compiles the package again

PYTHONS=(3.11 3.12 3.13 3.14 3.15) # as in the README

# debian PACKAGE...
debian() {
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]] && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" apt-get install -qy --no-install-recommends "$@"
}

# conda_forge FOLDER PACKAGE...
conda_forge() {
    [[ -e $1/.complete ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "micromamba is not on PATH. Install it: it fetches ${*:2} from conda-forge." >&2
        exit 1
    fi
    micromamba create -qy --override-channels -c conda-forge -p "$@"
    touch "$1/.complete"
}

# once FOLDER COMMAND... runs an install again only if the project's packaging has changed.
once() {
    local stamp
    stamp=$(find pyproject.toml chase_classroom/editions/chase-stills -type f -exec cksum {} +)
    stamp="$PWD ${*:2} $(sort <<<"$stamp")"
    [[ -e $1/.installed && $(<"$1/.installed") == "$stamp" ]] && return
    "${@:2}"
    echo "$stamp" >"$1/.installed"
}

# Published pages are tested with the runtime from its npm package, in place of the CDN.
pyodide() {
    local version
    version=$(sed -n 's/^PYODIDE = "\(.*\)"/\1/p' chase/course/publishing/*.py)
    grep -qs "\"version\": \"$version\"" node_modules/pyodide/package.json && return
    command -v npm >/dev/null || debian npm
    npm install --silent --ignore-scripts --no-save --no-package-lock --prefix . "pyodide@$version"
}

# Sets $newest to the newest Python, which has this checkout and the tools of its tests.
newest_python() {
    conda_forge "$cache/newest" "python=${PYTHONS[-1]}" uv
    newest=$cache/newest/bin/python
    once "$cache/newest" "$cache/newest/bin/uv" pip install -q --python "$newest" -e ".[test]" selenium
}

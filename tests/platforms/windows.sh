#!/usr/bin/env bash
# Windows' own CPython under Wine, in a folder with spaces and accents: the README's install,
# and then three parts. `course` is what a student and an instructor do, `browser` plays lesson 00
# and a published page in Firefox, and `quick` is the quick tests. To run one, give its name, and
# then any arguments for pytest.
. "$(dirname "$0")/install.sh"

debian wine wine64 rsync binutils-mingw-w64-x86-64
export LC_ALL=C.UTF-8 WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
unset PYTHONPATH
[[ -d $WINEPREFIX ]] || { wineboot -i && winecfg -v win10; }

# Wine 8 lacks functions that later Pythons and NumPy 2 call. It also lacks the one that gives
# Rust libraries, such as rpds, their random bytes, but it has the same under an older name.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$cache/random.def"
x86_64-w64-mingw32-ld --shared -e 0 "$cache/random.def" \
    -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
conda_forge "$cache/windows-python" --platform win-64 python=3.11
numpy="numpy<2"
export WINEPATH="Z:$cache/windows-python;Z:$cache/windows-python/Library/bin"

# Windows' usual code page has the first of these accents, and not the second.
clone="$WINEPREFIX/drive_c/Zoë Łuk/my chase"
mkdir -p "$clone" "$clone/../Temp"
rsync -a --delete --exclude={.git,.venv,.installed,node_modules,__pycache__} ./ "$clone"

# Wine's Python cannot start on a file or a closed input, so it is given pipes.
windows() { (cd "$clone" && true | wine "$@" 2>&1 | cat); }
python() { windows '.venv\Scripts\python.exe' "$@"; }
install() {
    windows python -m venv .venv
    windows '.venv\Scripts\pip.exe' install -q --no-compile ".[test]" "$numpy"
}
if [[ -e $clone/.installed ]]; then
    python -m pip install -q --no-compile --no-deps --no-build-isolation .
fi
once "$clone" install

course() { python -m pytest tests/platforms/test_windows.py "$@"; }
quick() { python -m pytest -m "not slow" "$@"; }
browser() {
    CHASE_UNDER_WINE="$clone/.venv/Scripts/chase.exe" \
        tests/platforms/browsers.sh -k "firefox and (lesson_00 or disk)" "$@"
}
case ${1-} in
course | browser | quick) "$@" ;;
"") course; browser; quick ;;
*) echo "Name one part (course, browser or quick), or none for all three." >&2; exit 2 ;;
esac

#!/usr/bin/env bash
# JupyterLab, slides and published pages in Firefox and in WebKit. Arguments are for pytest.
# With --smoke, only lesson 00 is played, and only in Firefox.
. "$(dirname "$0")/install.sh"

debian xvfb xauth pulseaudio libgtk-3-0 libdbus-glib-1-2 fonts-dejavu-core
conda_forge "$cache/firefox" firefox geckodriver
export CHASE_FIREFOX=$cache/firefox/bin/FirefoxApp/firefox
export CHASE_GECKODRIVER=$cache/firefox/bin/geckodriver SE_OFFLINE=true
newest_python
if [[ ${1-} == --smoke ]]; then
    set -- -k "firefox and lesson_00"
else
    debian webkit2gtk-driver gstreamer1.0-plugins-good
    pyodide
fi
xvfb-run -a -s "-screen 0 1366x768x24" "$newest" -m pytest tests/platforms/browsers "$@"

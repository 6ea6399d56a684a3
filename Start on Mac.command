#!/bin/sh
# Double-click this file to start Spillebord.

give_up() {
  printf '%s\n' "" "$@" "" "Press Return to close this window."
  read -r _
  exit 1
}

case $0 in */*) cd "${0%/*}" || exit ;; esac
[ -f scripts/play ] || give_up "This file must stay in Spillebord's folder. Put it back, and try again."

problem="Spillebord needs Python, a free program that is not on this computer yet."
# A window that Finder opens may lack the folders of python.org's and Homebrew's Pythons.
folders=${SPILLEBORD_PYTHON_FOLDERS-$PATH:/usr/local/bin:/opt/homebrew/bin}
IFS=:
for folder in $folders; do
  for python in "$folder/python3" "$folder"/python3.[1-9][0-9]; do
    [ -x "$python" ] || continue
    # Apple's is too old, or only a stub that offers to install the developer tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    "$python" -c 'import sys; sys.exit(42 if sys.version_info >= (3, 11) else 41)' >/dev/null 2>&1
    case $? in
      41) problem="The Python on this computer is too old for Spillebord, which needs 3.11 or newer." ;;
      42)
        trap : INT # Ctrl-C is for the server.
        "$python" scripts/play "$@" || give_up "Spillebord has stopped. The lines above say why."
        exit
        ;;
    esac
  done
done
give_up "$problem" "" \
  "  1. Go to https://www.python.org/downloads/ and download Python." \
  "  2. Open the file that you get, and install it." \
  '  3. Double-click "Start on Mac" again.'

#!/usr/bin/env bash
# Starts Krallen from its source on macOS and Linux. The first time, it fetches uv, Python and the libraries.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
PATH="$PATH:$HOME/.local/bin:/opt/homebrew/bin:$PWD/.uv"
log=$(mktemp -d)/krallen-start.txt
environment=$PWD/.uv/environment
# Merely looking at the Python of macOS makes it offer its developer tools.
[ "$(uname)" = Darwin ] && export UV_MANAGED_PYTHON=1

# Shows an English and a German sentence, and ends. Without a terminal, they open in the text editor.
fail() {
    printf '\n%s\n%s\n\nLog: %s\n' "$1" "$2" "$log" | tee -a "$log"
    if [ -t 0 ]; then read -rp "[Enter] "; else xdg-open "$log"; fi
    exit 1
}

fetch_uv() {
    local address=https://astral.sh/uv/install.sh
    { curl -fsSL "$address" || wget -qO- "$address"; } | UV_UNMANAGED_INSTALL="$PWD/.uv" sh
}

# Changes whenever what is installed would no longer fit.
fingerprint() { { pwd; cat pyproject.toml installer/*.txt; } | cksum; }

is_installed() {
    fingerprint | cmp -s - "$environment/fingerprint" && "$environment/bin/python" -c "" 2>/dev/null
}

install() {
    { command -v uv >/dev/null || fetch_uv; } &&
        uv venv --quiet --clear --python "$(cat installer/python-version.txt)" "$environment" &&
        uv pip install --python "$environment" --constraints installer/pins.txt --editable . &&
        fingerprint >"$environment/fingerprint"
}

[ -w . ] || fail \
    "Krallen cannot write to its folder. Copy the folder to your home folder, and start it there." \
    "Krallen kann nicht in seinen Ordner schreiben. Kopiere ihn in deinen Benutzerordner und starte es dort."

echo "Krallen is starting. The first time, that needs the internet and a few minutes."
echo "Krallen startet. Beim ersten Mal braucht das Internet und ein paar Minuten."
is_installed || install 2>&1 | tee -a "$log" || fail \
    "Krallen could not fetch what it needs. Check the internet connection and the free disk space, and start it again." \
    "Krallen konnte nicht laden, was es braucht. Prüfe Internet und freien Speicherplatz und starte es noch einmal."

echo "Leave this window open while you play. / Lass dieses Fenster beim Spielen offen."
rm -r "$(dirname "$log")"
exec "$environment/bin/python" -I -m krallen.desktop "$@"

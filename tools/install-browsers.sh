#!/bin/sh
# Makes sure that `make test-browsers` has Firefox, WebKit and a display for WebKit.
set -eu

has() { command -v "$1" >/dev/null; }
missing=
has firefox-esr || has firefox || missing="$missing firefox-esr"
has WebKitWebDriver || missing="$missing webkit2gtk-driver"
has xvfb-run || missing="$missing xvfb"
has xauth || missing="$missing xauth"
[ -n "$missing" ] || exit 0

if ! grep -qsx 'ID=debian' /etc/os-release; then
  echo "Install this system's equivalents of these Debian packages:$missing" >&2
  exit 1
fi

echo "Installing Debian's$missing for the browser tests." >&2
sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
$sudo apt-get update
# shellcheck disable=SC2086 # A list of names.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing

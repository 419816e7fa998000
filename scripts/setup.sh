#!/bin/sh
# Installs what a task needs on Debian or Ubuntu. Elsewhere it names what is missing.
# Usage: scripts/setup.sh GROUP...    (groups: build run test lint package windows wine screenshots)
set -eu

# needs GROUP prints one line for each need: its Debian package, then how to look for it.
needs() {
	case $1 in
	build)
		echo gcc program gcc
		echo ca-certificates optional
		echo libc6-dev file /usr/include/stdlib.h
		echo pkg-config program pkg-config
		echo libgl1-mesa-dev library gl
		echo xorg-dev library x11 xcursor xrandr xinerama xi xxf86vm
		echo libxkbcommon-dev library xkbcommon
		echo libwayland-dev library wayland-client
		;;
	run)
		echo libgl1-mesa-dri optional
		echo fonts-noto-cjk optional
		echo bubblewrap optional
		;;
	test)
		echo xvfb program Xvfb
		echo xdotool program xdotool
		echo dbus-daemon program dbus-daemon
		echo parallel program parallel
		echo g++ program g++
		echo python3 program python3
		echo default-jdk-headless program javac
		command -v node >/dev/null || echo nodejs program node
		rustc --version >/dev/null 2>&1 || echo rustc program rustc
		command -v google-chrome >/dev/null || command -v chromium-browser >/dev/null || echo chromium program chromium
		command -v firefox >/dev/null || echo "$firefox" program firefox-esr
		echo libwebkit2gtk-4.1-0 optional
		[ "$(go env GOHOSTARCH)" = arm64 ] || echo qemu-user program qemu-aarch64
		;;
	lint)
		echo cppcheck program cppcheck
		echo shellcheck program shellcheck
		echo eslint program eslint
		echo mypy program mypy
		echo flake8 program flake8
		echo default-jdk-headless program javac
		;;
	package)
		echo xz-utils program xz
		echo dpkg-dev optional
		echo lintian optional
		echo desktop-file-utils optional
		;;
	windows)
		echo gcc-mingw-w64-x86-64 program x86_64-w64-mingw32-gcc
		echo zip program zip
		;;
	wine)
		echo wine program wine
		echo wine64 optional
		echo xvfb program Xvfb
		echo openbox program openbox
		echo xdotool program xdotool
		echo unzip program unzip
		;;
	screenshots)
		echo imagemagick program import
		;;
	*)
		echo "setup: no group is called $1" >&2
		exit 2
		;;
	esac
}

# present PACKAGE KIND NAME... asks dpkg where there is one, and otherwise looks for the thing itself.
present() {
	package=$1 kind=$2
	shift 2
	if [ "$debian" ]; then
		dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'
		return
	fi
	case $kind in
	program) command -v "$1" >/dev/null ;;
	library) pkg-config --exists "$@" 2>/dev/null ;;
	file) [ -e "$1" ] ;;
	optional) true ;;
	esac
}

if ! command -v go >/dev/null; then
	echo "setup: Go is missing; see https://go.dev/doc/install" >&2
	exit 1
fi
if [ "$(uname -s)" != Linux ]; then
	command -v "$(go env CC)" >/dev/null && exit 0
	echo "setup: a C compiler is missing (macOS: xcode-select --install; Windows: MSYS2's gcc)" >&2
	exit 1
fi

debian=
command -v apt-get >/dev/null && debian=yes
firefox='firefox-esr'
grep -qs '^ID.*ubuntu' /etc/os-release && firefox=firefox
wanted=$(for group in "$@"; do needs "$group"; done)
missing=$(echo "$wanted" | while read -r need; do
	# shellcheck disable=SC2086 # a need is a list of words
	present $need || printf '%s ' "${need%% *}"
done)
[ "$missing" ] || exit 0

if [ ! "$debian" ]; then
	echo "setup: install your system's equivalents of these Debian packages: $missing" >&2
	exit 1
fi
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "setup: installing $missing${sudo:+(with sudo)}"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # a list of packages
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
echo "setup: done. The first build compiles the window's toolkit and takes a few minutes."

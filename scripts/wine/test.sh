#!/bin/sh
# Tests the Windows programs under Wine, on a display and in a Windows of their own:
# the Go tests that concern Windows, then the programs of the zip in dist/.
set -eu
root=$(pwd)
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
work=$(mktemp -d)
servers=
trap 'wineserver -k || true; kill $servers; rm -rf "$work"' EXIT
export WINEPREFIX="$work/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8 WAYLAND_DISPLAY='' DBUS_SESSION_BUS_ADDRESS=disabled:
# No downloads, no entries in the user's menus, and no debugger, which Wine starts on a
# crash even in a job that forbids it.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='

fail() {
	echo "test-windows: $*" >&2
	exit 1
}

# eventually COMMAND... waits for it to succeed. The deadline only keeps a failure from hanging.
eventually() {
	for _ in $(seq 600); do
		"$@" && return
		sleep 0.2
	done
	fail "never came to pass: $*"
}

# display ARGUMENT... starts an X server with a window manager, and points DISPLAY at it.
display() {
	: >"$work/display"
	Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset "$@" 3>"$work/display" 2>/dev/null &
	servers="$servers $!"
	eventually test -s "$work/display"
	DISPLAY=:$(cat "$work/display")
	export DISPLAY
	XDG_CONFIG_HOME=$work XDG_CACHE_HOME=$work openbox 2>/dev/null &
}

# ends STATUS WORDS ARGUMENT... runs chesssolve, and wants a status and some words.
ends() {
	want=$1 words=$2 status=0
	shift 2
	wine ./chesssolve.exe "$@" >said 2>&1 || status=$?
	[ $status = "$want" ] && grep -q "$words" said || fail "chesssolve $* ended with $status: $(cat said)"
}

launch() {
	timeout 300 wine ./chessdemo.exe "$@" 2>said &
	program=$!
}

# found TITLE looks for a window once. That fails, too, if another closes meanwhile.
found() { window=$(xdotool search --limit 1 --onlyvisible --name "$1" 2>/dev/null); }

# on TITLE COMMAND... waits for a window, gives it the focus, and runs xdotool's commands.
on() {
	eventually found "$1"
	shift
	timeout 120 xdotool windowactivate --sync "$window" sleep 1 "$@" || fail "xdotool $* failed: $(cat said)"
}

# quits STATUS waits for the program that was launched.
quits() {
	status=0
	wait "$program" || status=$?
	[ $status = "$1" ] || fail "chessdemo ended with $status: $(cat said)"
}

display
wineboot --init 2>/dev/null
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" scripts/wine/bcryptprimitives.c -ladvapi32
ln -s /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc "$WINEPREFIX/drive_c/windows/Fonts" # as Windows has Chinese

echo "{\"Replace\": {\"$root/wine.go\": \"$root/scripts/wine/removeall.go.txt\"}}" >"$work/overlay.json"
GOOS=windows GOARCH=amd64 go test -count 1 -exec wine -overlay "$work/overlay.json" -ldflags -checklinkname=0 -vet off \
	./cmd/chesssolve ./internal/platform/safefile ./internal/app/store ./internal/platform/system

mkdir "$work/programs"
cd "$work/programs"
unzip -qj "$root/dist/chessdemo-$version-windows-amd64.zip"
grep -q 'Apache License' NOTICES.txt || fail "the notices are incomplete"

echo "The command line"
ends 0 "version $version" --version
{ wine ./chesssolve.exe queens list -n 14 2>said || echo "status $?" >>said; } | head -n 1 >/dev/null
[ ! -s said ] || fail "a closed pipe gave $(cat said)"
# In English the system's own words are passed on, so only Chinese shows that the cause is known.
! wine ./chesssolve.exe queens list -n 8 --lang zh >/dev/full 2>said && grep -q '磁盘已满' said || fail "a full disk gave $(cat said)"
for part in 1 2; do wine ./chesssolve.exe queens count -n 10 --part $part/2 >part$part.txt; done
ends 0 '^724$' queens sum 'part*.txt'
for case in 'WA:return puts("1") < 0;' 'RE:return *(volatile int *)0;' 'TLE:for (;;);'; do
	echo "int puts(const char *); int main(void) { ${case#*:} }" | x86_64-w64-mingw32-gcc -x c -o student.exe -
	limit=30s
	[ "${case%%:*}" != TLE ] || limit=1s
	ends 1 "^${case%%:*} " test leetcode52 --time-limit $limit student.exe
done

echo "The window"
cp "$root/internal/app/store/testdata/v1-queens.json" old.json
folder=$(winepath --windows .)
launch old.json
on '^old.json.*Chess Demo$' getactivewindow getwindowgeometry --shell >geometry
# shellcheck disable=SC1091 # written just above
. ./geometry
[ "$HEIGHT" -lt 768 ] || fail "the window is $HEIGHT pixels high"
on 'Chess Demo$' key ctrl+shift+s
on '^Save the problem' type "$folder\\saved"
xdotool key Return
on '^saved.chessproblem.*Chess Demo$' key ctrl+o
grep -q chessdemo-problem saved.chessproblem || fail "the problem was not saved"
on '^Open$' type "$folder\\old.json"
xdotool key Return
on '^old.json.*Chess Demo$' key ctrl+q
quits 0

echo "Errors at the start"
launch absent.json
on '^Chess Demo$' key Return
quits 2
wineserver -k || true # it may have ended by itself
wineserver -w
display -extension GLX
launch
on '^Chess Demo$' key Return
quits 2
grep -q 'needs OpenGL' said || fail "without OpenGL it said $(cat said)"
echo "All passed under $(wine --version)."

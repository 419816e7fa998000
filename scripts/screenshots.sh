#!/bin/sh
# Makes the pictures in docs/images, from the real window on a display of its own.
set -eu
work=$(mktemp -d)
go build -o "$work" ./cmd/...
Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp -noreset 3>"$work/display" &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY XDG_CONFIG_HOME="$work/config" FYNE_SCALE=1 WAYLAND_DISPLAY='' DBUS_SESSION_BUS_ADDRESS=disabled:

# shoot NAME THEME 'XDOTOOL COMMANDS' FLAG... opens the window, drives it and photographs it.
shoot() {
	name=$1 theme=$2 commands=$3
	shift 3
	mkdir -p "$work/config/chessdemo"
	echo '{"format": "chessdemo-preferences", "version": 1, "width": 1180, "height": 720, "theme": "'"$theme"'"}' \
		>"$work/config/chessdemo/preferences.json"
	"$work/chessdemo" "$@" 2>/dev/null &
	window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Chess Demo$')
	xdotool windowmove "$window" 0 0 windowfocus --sync "$window" mousemove 4 600 sleep 1
	# shellcheck disable=SC2086 # a list of words
	xdotool $commands
	sleep 1
	import -window "$window" -strip "docs/images/$name.png"
	kill $!
	wait $! || true
}

echo '{"format": "chessdemo-problem", "version": 1, "mode": "queens", "size": "8", "step": 954}' >"$work/queens.chessproblem"
shoot queens light 'sleep 1' --lang en "$work/queens.chessproblem"
shoot queens-zh light 'sleep 1' --lang zh "$work/queens.chessproblem"
shoot path dark 'key Home key --delay 30 --repeat 30 Right' --lang en -n 8 --from 2,2 --to 8,7 --block 5,4 --block 5,5 --block 5,6
shoot compare light 'key F4' --lang en -n 11 --from 6,6 -k 3
shoot slides light 'mousemove 220 12 click 1 sleep 0.5 mousemove 270 40 click 1 sleep 1 key --delay 300 --repeat 3 Next mousemove 4 700 sleep 1' --lang en
shoot lesson light 'mousemove 220 12 click 1 sleep 0.5 mousemove 270 40 click 1 sleep 0.5 key F5 sleep 1 key --delay 300 --repeat 5 Next mousemove 0 700' --lang en
awk '/^```$/ { inside = 0 } inside; /^```python$/ { inside = 1 }' docs/judge.md >"$work/reach.py"
echo '{"format": "chessdemo-judge", "version": 1, "problem": "knight-reach", "program": "'"$work"'/reach.py"}' >"$work/config/chessdemo/judge.json"
shoot judge light 'key ctrl+4 sleep 1 key Return sleep 10 key Escape' --lang en
awk '/^```$/ { inside = 0 } inside; /^```python$/ { inside = 1 }' docs/watching.md >"$work/queens.py"
echo '{"format": "chessdemo-judge", "version": 1, "problem": "boj9663", "program": "'"$work"'/queens.py"}' >"$work/config/chessdemo/judge.json"
shoot watch light 'key ctrl+4 sleep 1 key Return sleep 5' --lang en
shoot watch-zh light 'key ctrl+4 sleep 1 key Return sleep 5' --lang zh
mkdir "$work/homework"
number=0
for slip in '' 's/(-1, 2):/(1, 2):/' '' 's/u <= n/u < n/' '' 's/popleft/pop/' 's/(2, 1), /(2, 2), /' '' 's/while queue:/while queue/' 's/1 <= v/0 <= v/' '' ''; do
	number=$((number + 1))
	sed "$slip" internal/app/marking/testdata/matrix.py >"$work/homework/$((2026000 + number)).py"
done
echo '{"format": "chessdemo-judge", "version": 1, "problem": "p1443"}' >"$work/config/chessdemo/judge.json"
HOME="$work/homework" shoot marking light 'mousemove 30 12 click 1 sleep 0.5 mousemove 60 225 click 1 sleep 1 key Return sleep 1 key Return mousemove 4 600 sleep 50' --lang en
"$work/chesssolve" render -n 5 --pixels 360 -o docs/images/queens.gif
"$work/chesssolve" render -n 9 --from 2,2 --to 8,9 --pixels 360 -o docs/images/knight.gif

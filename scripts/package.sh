#!/bin/sh
# Builds the packages for one system into dist/.
# Usage: scripts/package.sh linux|darwin|windows PATH/TO/fyne
set -eu
system=$1
root=$(pwd)
fyne=$root/$2
detail() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" "$root/FyneApp.toml"; }
version=$(detail Version)
id=$(detail ID)
arch=$(go env GOARCH)
[ "$system" != windows ] || arch=amd64
name=chessdemo-$version-$system-$arch

# fyne package reads FyneApp.toml beside the main package and rewrites it, so it works on a copy.
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R go.mod go.sum files.go FyneApp.toml assets cmd gui internal solver "$stage"
app=$stage/cmd/chessdemo
go run ./scripts/icon >"$app/Icon.png"
sed 's/^Icon = .*/Icon = "Icon.png"/' FyneApp.toml >"$app/FyneApp.toml"
mkdir -p dist
cd "$app"

build_solver() { GOOS=$system GOARCH=$arch CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o "$1" ../chesssolve; }

linux() {
	go build -ldflags '-s -w' -o chessdemo .
	"$fyne" package --os linux --executable chessdemo
	tar -xf ./*.tar.xz -C "$stage"
	tree=$stage/chessdemo
	prefix=$(dirname "$(find "$tree/usr" -name bin)")
	build_solver "$prefix/bin/chesssolve"
	# Fyne's Makefile installs one program. Repeat each line about it for the other.
	# shellcheck disable=SC2016 # $(Exec) is make's
	sed -i '/^\t\(install\|-rm\) .*$(Exec)/{p;s/$(Exec)/chesssolve/g}' "$tree/Makefile"
	tar -cJf "$root/dist/$name.tar.xz" --owner=0 --group=0 -C "$stage" chessdemo
	if command -v dpkg-shlibdeps >/dev/null; then
		deb "$prefix"
	else
		echo "package: there is no dpkg-shlibdeps, so there is no .deb" >&2
	fi
}

deb() {
	usr=$stage/deb/usr
	mkdir -p "$stage/deb/DEBIAN" debian
	cp -R "$1" "$usr"
	install -D -m 644 "$root/assets/icon.svg" "$usr/share/icons/hicolor/scalable/apps/$id.svg"
	mkdir -p "$usr/share/bash-completion/completions" "$usr/share/zsh/vendor-completions" "$usr/share/fish/vendor_completions.d"
	for program in chessdemo chesssolve; do
		"$usr/bin/$program" completion bash >"$usr/share/bash-completion/completions/$program"
		"$usr/bin/$program" completion zsh >"$usr/share/zsh/vendor-completions/_$program"
		"$usr/bin/$program" completion fish >"$usr/share/fish/vendor_completions.d/$program.fish"
	done
	touch debian/control
	linked=$(dpkg-shlibdeps -O "$usr/bin/chessdemo" | sed 's/^shlibs:Depends=//')
	# GLFW loads these as it runs, where dpkg-shlibdeps cannot see them.
	loaded='libegl1, libwayland-cursor0, libwayland-egl1, libx11-xcb1, libxcursor1, libxi6, libxinerama1, libxkbcommon0, libxrandr2, libxrender1, libxxf86vm1'
	cat >"$stage/deb/DEBIAN/control" <<CONTROL
Package: chessdemo
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The $(detail Name) project
Installed-Size: $(du -sk "$usr" | cut -f1)
Depends: $linked, $loaded
Recommends: fonts-noto-cjk
Section: education
Priority: optional
Description: $(detail GenericName)
 $(detail Comment).
 chessdemo is the window, and chesssolve the command line.
CONTROL
	chmod -R u=rwX,go=rX "$stage/deb"
	dpkg-deb --root-owner-group --build "$stage/deb" "$root/dist/chessdemo_${version}_$(dpkg --print-architecture).deb"
}

windows() {
	[ "$(go env GOHOSTOS)" = windows ] || export CC=x86_64-w64-mingw32-gcc
	GOARCH=$arch CGO_ENABLED=1 "$fyne" package --os windows --release
	mkdir "$name"
	mv ./*.exe "$name/chessdemo.exe"
	build_solver "$name/chesssolve.exe"
	rm -f "$root/dist/$name.zip"
	zip -qr "$root/dist/$name.zip" "$name"
}

darwin() {
	"$fyne" package --os darwin --release
	bundle="$(detail Name).app"
	build_solver "$root/dist/chesssolve"
	rm -rf "$root/dist/${bundle:?}"
	mv "$bundle" "$root/dist/"
}

"$system"
ls "$root/dist"

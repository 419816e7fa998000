#!/bin/sh
# Builds the packages for one system into dist/.
# Usage: scripts/package.sh linux, or scripts/package.sh darwin|windows PATH/TO/fyne
set -eu
system=$1
root=$(pwd)
fyne=$root/${2-}
detail() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" "$root/FyneApp.toml"; }
version=$(detail Version)
id=$(detail ID)
arch=$(go env GOARCH)
[ "$system" != windows ] || arch=amd64
name=chessdemo-$version-$system-$arch

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist
notices=$stage/NOTICES.txt
scripts/notices.sh "$system" >"$notices"

build_solver() { GOOS=$system GOARCH=$arch CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o "$1" chessdemo/cmd/chesssolve; }

# enter_copy moves to the window's main package in a copy of the source, since fyne
# package reads FyneApp.toml there and rewrites it.
enter_copy() {
	cp -R go.mod go.sum files.go FyneApp.toml assets cmd gui internal solver "$stage"
	go run ./scripts/icon >"$stage/cmd/chessdemo/Icon.png"
	sed 's/^Icon = .*/Icon = "Icon.png"/' FyneApp.toml >"$stage/cmd/chessdemo/FyneApp.toml"
	cd "$stage/cmd/chessdemo"
}

# put PATH writes standard input to a file under $usr.
put() { install -D -m 644 /dev/stdin "$usr/$1"; }

# fill FILE prints one of the files in scripts/linux with its blanks filled in.
fill() { sed "s/@VERSION@/$version/; s/@DATE@/$(date -u +%F)/; s/@YEAR@/$(date -u +%Y)/" "scripts/linux/$1"; }

linux() {
	usr=$stage/chessdemo/usr
	mkdir -p "$usr/bin" "$usr/share/man/man1"
	go build -ldflags '-s -w' -o "$usr/bin/chessdemo" ./cmd/chessdemo
	build_solver "$usr/bin/chesssolve"
	for program in chessdemo chesssolve; do
		go run -tags manual "./cmd/$program" "$usr/share/man/man1"
		"$usr/bin/$program" completion bash | put "share/bash-completion/completions/$program"
		"$usr/bin/$program" completion zsh | put "share/zsh/vendor-completions/_$program"
		"$usr/bin/$program" completion fish | put "share/fish/vendor_completions.d/$program.fish"
	done
	gzip -9n "$usr"/share/man/man1/*
	put "share/icons/hicolor/scalable/apps/$id.svg" <assets/icon.svg
	go run ./scripts/icon | put "share/pixmaps/$id.png"
	fill app.desktop | put "share/applications/$id.desktop"
	fill mime.xml | put "share/mime/packages/$id.xml"
	fill metainfo.xml | put "share/metainfo/$id.metainfo.xml"
	put share/doc/chessdemo/NOTICES.txt <"$notices"
	cp scripts/linux/Makefile "$stage/chessdemo"
	chmod -R u=rwX,go=rX "$stage/chessdemo"
	tar -cJf "dist/$name.tar.xz" --owner=0 --group=0 -C "$stage" chessdemo
	if command -v dpkg-shlibdeps >/dev/null; then
		deb
	else
		echo "package: there is no dpkg-shlibdeps, so there is no .deb" >&2
	fi
}

deb() {
	tree=$stage/chessdemo
	file=$root/dist/chessdemo_${version}_$(dpkg --print-architecture).deb
	maintainer=${MAINTAINER:-"The $(detail Name) project <maintainers@chessdemo.example>"}
	rm "$tree/Makefile"
	gzip -9n "$usr/share/doc/chessdemo/NOTICES.txt"
	fill copyright | put share/doc/chessdemo/copyright
	fill lintian-overrides | put share/lintian/overrides/chessdemo
	printf 'chessdemo (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$version" "$version" "$maintainer" "$(date -uR)" |
		gzip -9n | put share/doc/chessdemo/changelog.gz
	mkdir "$tree/DEBIAN" "$stage/debian"
	touch "$stage/debian/control"
	linked=$(cd "$stage" && dpkg-shlibdeps -O "$usr/bin/chessdemo" | sed 's/^shlibs:Depends=//')
	# GLFW loads these as it runs, where dpkg-shlibdeps cannot see them.
	loaded='libegl1, libwayland-cursor0, libwayland-egl1, libx11-xcb1, libxcursor1, libxi6, libxinerama1, libxkbcommon0, libxrandr2, libxrender1, libxxf86vm1'
	cat >"$tree/DEBIAN/control" <<CONTROL
Package: chessdemo
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$usr" | cut -f1)
Depends: $linked, $loaded
Recommends: bubblewrap, fonts-noto-cjk
Suggests: xdg-desktop-portal
Section: education
Priority: optional
Description: Chessboard search visualiser
 Watch BFS move a knight and backtracking place N queens.
 chessdemo is the window, and chesssolve the command line.
CONTROL
	(cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	chmod -R u=rwX,go=rX "$tree"
	dpkg-deb --root-owner-group --build "$tree" "$file"
	desktop-file-validate "$usr/share/applications/$id.desktop"
	lintian --fail-on error "$file"
}

windows() {
	enter_copy # which builds for this machine, and so needs its compiler
	[ "$(go env GOHOSTOS)" = windows ] || export CC=x86_64-w64-mingw32-gcc
	GOARCH=$arch CGO_ENABLED=1 "$fyne" package --os windows --release
	mkdir "$name"
	mv ./*.exe "$name/chessdemo.exe"
	build_solver "$name/chesssolve.exe"
	cp "$notices" "$name"
	rm -f "$root/dist/$name.zip"
	zip -qr "$root/dist/$name.zip" "$name"
}

darwin() {
	enter_copy
	"$fyne" package --os darwin --release
	bundle="$(detail Name).app"
	# Go needs macOS 12, and fyne package claims an older one.
	/usr/libexec/PlistBuddy -c "Merge '$root/scripts/macos/types.plist'" -c 'Set :LSMinimumSystemVersion 12.0' "$bundle/Contents/Info.plist"
	cp "$notices" "$bundle/Contents/Resources"
	cp "$notices" "$root/dist"
	build_solver "$root/dist/chesssolve"
	# An ad hoc signature names no developer. Without any, macOS calls a downloaded app damaged.
	codesign --force --sign - "$bundle" "$root/dist/chesssolve"
	codesign --verify --strict "$bundle"
	rm -rf "$root/dist/${bundle:?}"
	mv "$bundle" "$root/dist/"
}

"$system"
ls "$root/dist"

#!/bin/sh
# Builds the Linux package into dist/. Usage: scripts/package.sh PATH/TO/fyne
set -eu
root=$(pwd)
fyne=$root/$1
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)

# fyne package reads FyneApp.toml beside the main package and rewrites it, so it works on a copy.
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cp -R go.mod go.sum files.go FyneApp.toml assets cmd gui internal solver "$stage"
app=$stage/cmd/chessdemo
go run ./scripts/icon >"$app/Icon.png"
sed 's/^Icon = .*/Icon = "Icon.png"/' FyneApp.toml >"$app/FyneApp.toml"
mkdir -p dist
cd "$app"
go build -ldflags '-s -w' -o chessdemo .
"$fyne" package --os linux --executable chessdemo
mv ./*.tar.xz "$root/dist/chessdemo-$version-linux-$(go env GOARCH).tar.xz"

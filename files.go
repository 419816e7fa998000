// Package chessdemo embeds the files that the two programs need wherever they
// are installed. The searches are in chessdemo/solver.
package chessdemo

import "embed"

// Files holds FyneApp.toml and the assets folder. It is exported only so that
// this module's own packages can read it.
//
//go:embed FyneApp.toml assets
var Files embed.FS

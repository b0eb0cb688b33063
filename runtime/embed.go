// Package runtime holds what every program is built with: the C runtime and the library.
package runtime

import "embed"

// Files has the C runtime under c, and a folder for each module of the library under stdlib.
//
//go:embed c/*.c c/*.h stdlib
var Files embed.FS

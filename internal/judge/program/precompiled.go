package program

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"chessdemo/internal/judge/source"
)

// A Precompiled holds bits/stdc++.h in compiled form, for a whole class. Most of a C++ build is spent
// on that header. Its zero value is ready for use, and it must be closed.
type Precompiled struct {
	started atomic.Bool
	mutex   sync.Mutex
	built   *Program // nil until the header is ready; its folder holds it
}

const precompiledHeader = "library.h"

// Close removes the header.
func (c *Precompiled) Close() {
	if built := c.ready(); built != nil {
		built.Close()
	}
}

func (c *Precompiled) ready() *Program {
	if c == nil {
		return nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.built
}

// precompiledFlags returns the flags that make a build use the header, or nil if it cannot.
// The first build that could use it compiles it, and the others do without it until then.
func (b *nativeBuild) precompiledFlags(ctx context.Context, standard string) []string {
	c := b.options.Precompiled
	if c == nil || b.Language.Name != CPP || b.Driven || b.options.Checks || b.options.Lenient || !startsWithLibrary(b.Source) {
		return nil
	}
	if !c.started.Swap(true) {
		c.compile(ctx, b, standard)
	}
	if built := c.ready(); built != nil {
		return []string{"-include", built.path(precompiledHeader)}
	}
	return nil
}

// compile leaves the header missing if it fails, since each program can still be built without it.
func (c *Precompiled) compile(ctx context.Context, b *nativeBuild, standard string) {
	p, err := newProgram(nil, Options{Sandbox: b.options.Sandbox})
	if err != nil {
		return
	}
	p.Language = b.Language
	p.tool = b.tool
	arguments := slices.Concat(usualFlags, words(standard+" -x c++-header", precompiledHeader))
	if p.compile(ctx, precompiledHeader, "#include <bits/stdc++.h>\n", arguments...) != nil {
		p.Close()
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.built = p
}

// startsWithLibrary reports whether nothing comes before the header that could change what it means.
func startsWithLibrary(file source.File) bool {
	tokens := file.Tokens()
	first := tokens.At(slices.IndexFunc(tokens, func(t source.Token) bool { return t.Kind != source.Comment }))
	return first.Kind == source.Include && strings.Contains(first.Text, "bits/stdc++.h")
}

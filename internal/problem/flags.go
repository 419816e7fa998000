package problem

import (
	"context"

	"github.com/spf13/cobra"

	"chessdemo/solver/knight"
)

var flagDocs = map[Part]struct {
	short, usage string
	choices      []string
}{
	ModePart:  {"", "the `puzzle`: queens, path or reach", modeNames},
	SizePart:  {"n", "the board's `size`: 8, or 6x9 (rows by columns) for knights", nil},
	FromPart:  {"", "the knight's start, a `square` such as 3,2 or b3", nil},
	ToPart:    {"", "the knight's target `square`", nil},
	MovesPart: {"k", "the most `moves`, for reach", nil},
	PiecePart: {"", "the `piece`: knight (the default) or horse", pieceNames},
	BlockPart: {"", "a blocked `square`; may be repeated", nil},
	PinPart:   {"", "the `square` of a pinned queen; may be repeated", nil},
}

// Flags holds what was typed for a command's problem flags.
type Flags struct {
	typed spec
}

// flagValue collects one part's values.
type flagValue struct {
	typed spec
	part  Part
}

func (flagValue) String() string { return "" }
func (flagValue) Type() string   { return "string" }

func (v flagValue) Set(field string) error {
	if v.part != BlockPart && v.part != PinPart {
		v.typed[v.part] = nil // the last one counts
	}
	v.typed[v.part] = append(v.typed[v.part], field)
	return nil
}

// AddFlags gives a command a flag for each part.
func AddFlags(cmd *cobra.Command, parts []Part) Flags {
	f := Flags{spec{}}
	cmd.Flags().SortFlags = false
	for _, part := range parts {
		doc := flagDocs[part]
		cmd.Flags().VarP(flagValue{f.typed, part}, string(part), doc.short, doc.usage)
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(string(part), cobra.FixedCompletions(doc.choices, cobra.ShellCompDirectiveNoFileComp)))
	}
	return f
}

// Problem returns the problem that the flags describe, for a command that draws nothing.
func (f Flags) Problem(mode Mode) (Problem, error) {
	return f.typed.over(Problem{Mode: mode}, knight.MaxSide, "--")
}

// Open returns the problem to draw: that of the file, if one is named, with the
// flags laid over it. It returns nil if there are neither.
func (f Flags) Open(ctx context.Context, files []string) (*Saved, error) {
	if len(files)+len(f.typed) == 0 {
		return nil, nil
	}
	saved := Saved{Problem: Default(f.impliedMode())}
	if len(files) > 0 {
		var err error
		if saved, err = ReadFile(ctx, files[0]); err != nil {
			return nil, err
		}
	}
	p, err := f.typed.over(saved.Problem, MaxDrawn, "--")
	if p.Mode == Reach && len(files) == 0 && f.typed[FromPart] == nil && err == nil {
		p.From = p.centre()
	}
	if !p.Equal(saved.Problem) {
		saved = Saved{Problem: p} // the file's place was one in another search
	}
	return &saved, err
}

// impliedMode returns the mode that the flags ask for, should --mode not name one.
func (f Flags) impliedMode() Mode {
	switch {
	case f.typed[MovesPart] != nil:
		return Reach
	case f.typed[FromPart] != nil, f.typed[ToPart] != nil, f.typed[PiecePart] != nil:
		return Path
	}
	return Queens
}

package flags

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chessdemo/internal/app/store"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/puzzles"
)

// The flags that are no puzzle's parameters.
const (
	modeFlag      = "mode"
	algorithmFlag = "algorithm"
	boardFlag     = "board"
)

// Flags holds what was typed for a command's problem flags, by their names.
type Flags struct {
	cmd    *cobra.Command
	typed  map[string][]string
	params []*puzzle.Param // one of each name
}

func (f *Flags) add(cmd *cobra.Command, name, letter string, help i18n.Message, choices []string) {
	Add(cmd, name+" "+letter, "string", help, func(field string) error {
		f.typed[name] = append(f.typed[name], field)
		return nil
	})
	Suggest(cmd, name, choices)
}

func (f *Flags) addParam(cmd *cobra.Command, param *puzzle.Param) {
	if param.Type != puzzle.SwitchType {
		f.add(cmd, param.Name, param.Short, param.Help, param.Choices)
		return
	}
	asSwitch(Add(cmd, param.Name, "bool", param.Help, func(field string) error {
		on, err := strconv.ParseBool(field)
		f.typed[param.Name] = []string{strconv.FormatBool(on)}
		return err
	}))
}

func (f *Flags) addParams(cmd *cobra.Command, params []*puzzle.Param) {
	for _, param := range params {
		if !param.Help.IsZero() && cmd.Flags().Lookup(param.Name) == nil {
			f.params = append(f.params, param)
			f.addParam(cmd, param)
		}
	}
	if cmd.Flags().Lookup(boardFlag) == nil {
		Add(cmd, boardFlag, "string", i18n.New("grid.help"), func(path string) error {
			f.typed[boardFlag] = []string{path}
			Optional(cmd, puzzle.Size)
			return nil
		})
	}
}

// withBoard returns a problem with the grid that --board names, if it names one.
func (f *Flags) withBoard(p puzzle.Problem) (puzzle.Problem, error) {
	path, given := f.last(boardFlag)
	if !given {
		return p, nil
	}
	content, err := input.ReadFileOr(f.cmd.Context(), path, f.cmd.InOrStdin())
	if err != nil {
		return p, err
	}
	grid, err := input.ParseGrid(content, puzzle.MaxDrawn)
	if err == nil {
		p, err = p.WithGrid(grid)
	}
	if size, given := f.last(puzzle.Size.Name); given && err == nil {
		if rows, cols, _ := input.ParseSize(size, puzzle.MaxDrawn); rows != p.Rows || cols != p.Cols {
			err = i18n.New("grid.otherSize").Int("Rows", p.Rows).Int("Cols", p.Cols)
		}
	}
	if err != nil {
		return p, i18n.At(path, err)
	}
	return p, nil
}

func newFlags(cmd *cobra.Command, files int) *Flags {
	f := &Flags{cmd: cmd, typed: map[string][]string{}}
	cmd.Flags().SortFlags = false
	cmd.Args = func(_ *cobra.Command, args []string) error { return f.checkArguments(args, files) }
	return f
}

// ForPuzzle gives a command the flags of one puzzle, and requires those that an answer needs.
// [Optional] lifts that from one of them.
func ForPuzzle(cmd *cobra.Command, mode *puzzle.Puzzle) *Flags {
	f := newFlags(cmd, 0)
	f.addParams(cmd, mode.Params)
	for _, param := range f.params {
		if param.Field() {
			cobra.CheckErr(cmd.MarkFlagRequired(param.Name))
		}
	}
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	return f
}

// Optional lets a command be given without a flag that [ForPuzzle] has required.
func Optional(cmd *cobra.Command, param *puzzle.Param) {
	delete(cmd.Flags().Lookup(param.Name).Annotations, cobra.BashCompOneRequiredFlag)
}

// ForAny gives a command the flags of every puzzle, and lets it take a problem file.
func ForAny(cmd *cobra.Command) *Flags {
	f := newFlags(cmd, 1)
	f.add(cmd, modeFlag, "", i18n.New("help.mode").Str("Names", strings.Join(puzzles.Names(), ", ")), puzzles.Names())
	var names []string
	for _, mode := range puzzles.All {
		f.addParams(cmd, mode.Params)
		fresh := slices.DeleteFunc(mode.AlgorithmNames(), func(name string) bool { return slices.Contains(names, name) })
		names = append(names, fresh...)
	}
	f.add(cmd, algorithmFlag, "", i18n.New("help.algorithm").Str("Names", strings.Join(names, ", ")), names)
	for _, mode := range puzzles.All {
		f.addParams(cmd, mode.Settings())
	}
	return f
}

// checkArguments refuses more than so many files, and the second half of a square.
func (f *Flags) checkArguments(args []string, files int) error {
	isNumber := func(word string) bool {
		_, err := strconv.Atoi(strings.TrimSuffix(word, ","))
		return err == nil
	}
	col := slices.IndexFunc(args, isNumber)
	for _, param := range f.params {
		row := slices.IndexFunc(f.typed[param.Name], isNumber)
		if row >= 0 && col >= 0 && (param.Type == puzzle.SquareType || param.Type == puzzle.SquaresType) {
			square := strings.TrimSuffix(f.typed[param.Name][row], ",") + "," + args[col]
			return i18n.New("flags.splitSquare").Str("Flag", param.Name).Str("Square", square)
		}
	}
	if len(args) > files {
		return i18n.New("flags.leftOver").Str("Word", strconv.Quote(input.Clip(args[files], 40)))
	}
	return nil
}

// last returns what was last typed for a flag, if anything.
func (f *Flags) last(name string) (string, bool) {
	typed := f.typed[name]
	if len(typed) == 0 {
		return "", false
	}
	return typed[len(typed)-1], true
}

// NamesAlgorithm reports whether --algorithm was given.
func (f *Flags) NamesAlgorithm() bool { return f.typed[algorithmFlag] != nil }

// Problem returns the problem of a puzzle that the flags describe, for a command
// that draws nothing. Any side up to maxSide is read, but one that makes no sense
// is told the command's own usualSide.
func (f *Flags) Problem(mode *puzzle.Puzzle, usualSide, maxSide int) (puzzle.Problem, error) {
	size, _ := f.last(puzzle.Size.Name)
	if _, _, err := input.ParseSize(size, maxSide); err != nil {
		maxSide = usualSide
	}
	p, err := f.over(puzzle.Problem{Puzzle: mode}, maxSide)
	if err != nil {
		return p, err
	}
	return p, p.Check()
}

// over lays the flags over a problem.
func (f *Flags) over(p puzzle.Problem, maxSide int) (puzzle.Problem, error) {
	p, err := f.withBoard(p)
	if err != nil {
		return p, err
	}
	for _, flag := range f.params {
		if f.typed[flag.Name] == nil {
			continue
		}
		var err error = i18n.New("problem.notForMode").Str("Mode", p.Puzzle.Name)
		if param := p.Puzzle.Param(flag.Name); param != nil {
			p, err = p.Read(param, maxSide, f.typed[flag.Name]...)
		}
		if err != nil {
			return p, i18n.At("--"+flag.Name, err)
		}
	}
	if name, given := f.last(algorithmFlag); given {
		p, err = p.ReadAlgorithm(name)
		if err != nil {
			return p, i18n.At("--"+algorithmFlag, err)
		}
	}
	return p, nil
}

// Any reports whether any problem flag was typed.
func (f *Flags) Any() bool { return len(f.typed) > 0 }

// OpenFile returns the lesson that is named, or else the problem to draw: that of the file,
// if one is named, with the flags laid over it. With no file and no flags it returns neither.
func (f *Flags) OpenFile(ctx context.Context, files []string) (store.File, error) {
	var file store.File
	var err error
	if len(files) > 0 {
		file, err = store.ReadFile(ctx, files[0])
	}
	switch {
	case err != nil, !f.Any():
		return file, err
	case file.Lesson != nil:
		return store.File{}, i18n.At(files[0], i18n.New("lesson.withFlags"))
	}
	file.Snapshot, err = f.overSnapshot(file.Snapshot)
	return file, err
}

// overSnapshot lays the flags over a file's problem or, if that is nil, over a new one.
func (f *Flags) overSnapshot(inFile *puzzle.Snapshot) (*puzzle.Snapshot, error) {
	var snapshot puzzle.Snapshot
	var err error
	mode := f.impliedPuzzle()
	if inFile != nil {
		snapshot = *inFile
		mode = snapshot.Problem.Puzzle
	}
	if name, given := f.last(modeFlag); given {
		mode, err = puzzles.Find(name)
		if err != nil {
			return nil, i18n.At("--"+modeFlag, err)
		}
	}
	fresh := mode != snapshot.Problem.Puzzle
	if fresh {
		snapshot = puzzle.Snapshot{Problem: mode.New()}
	}
	p, err := f.over(snapshot.Problem, puzzle.MaxDrawn)
	if err != nil {
		return nil, err
	}
	for _, param := range mode.Params {
		if fresh && param.Fallback != nil && f.typed[param.Name] == nil {
			p = p.Reset(param) // only now are the size and the blocks known
		}
	}
	if !p.Equal(snapshot.Problem) {
		snapshot = puzzle.Snapshot{Problem: p} // the file's position was one in another search
	}
	return &snapshot, p.Check()
}

// OpenComplete is OpenFile for a command that needs a problem with an answer.
func (f *Flags) OpenComplete(ctx context.Context, files []string) (puzzle.Snapshot, error) {
	file, err := f.OpenFile(ctx, files)
	switch {
	case err != nil:
		return puzzle.Snapshot{}, err
	case file.Lesson != nil:
		return puzzle.Snapshot{}, i18n.At(files[0], i18n.New("lesson.notAProblem"))
	}
	return Complete(file.Snapshot)
}

// Complete returns the problem that was opened, or says which flags it still needs, or that
// its algorithm takes no such board.
func Complete(snapshot *puzzle.Snapshot) (puzzle.Snapshot, error) {
	if snapshot == nil {
		return puzzle.Snapshot{}, i18n.New("flags.noProblem")
	}
	p := snapshot.Problem
	var needed []string
	for _, param := range p.Missing() {
		needed = append(needed, "--"+param.Name)
	}
	if needed != nil {
		return puzzle.Snapshot{}, i18n.New("flags.incomplete").Str("Mode", p.Puzzle.Name).Str("Flags", strings.Join(needed, ", "))
	}
	return *snapshot, p.CheckLimit()
}

// impliedPuzzle returns the first of the puzzles that take the most of the flags.
func (f *Flags) impliedPuzzle() *puzzle.Puzzle {
	taken := func(mode *puzzle.Puzzle) (count int) {
		for name := range f.typed {
			if mode.Param(name) != nil {
				count++
			}
		}
		name, _ := f.last(algorithmFlag)
		if _, err := mode.New().ReadAlgorithm(name); err == nil {
			count++
		}
		return count
	}
	return slices.MaxFunc(puzzles.All, func(a, b *puzzle.Puzzle) int { return taken(a) - taken(b) })
}

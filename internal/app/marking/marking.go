// Package marking marks a class on one judge's problem, and writes the marks as a table or as a page.
package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/class"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/tester"
)

// Options say how a class is marked.
type Options struct {
	tester.Options
	Jobs int // the most students to mark at one time, or 0 for one on each core
}

// A Row is one student's mark. It is never changed once made.
type Row struct {
	Student       string
	Program       class.Program // zero if the student has none
	Verdict       judge.Verdict // "" until the student has been marked
	Passed, Total int
	Mistake       i18n.Message // names the kind of mistake, by which the class is grouped
	Cause         i18n.Message
	Line          int // of the program, or 0

	Result        *tester.Result // nil unless the program ran; it holds no search, since those are large
	WrongStep     i18n.Message   // of its search, if one was found
	CompilerWords string
	MissingTool   bool // the student could not be marked, because this computer lacks a compiler
}

// Marked reports whether the row has its verdict.
func (r Row) Marked() bool { return r.Verdict != "" }

// Place names the line of the mistake, as in queens.py:13. It is "" if no line is known.
func (r Row) Place() string {
	if r.Line == 0 {
		return ""
	}
	return fmt.Sprintf("%s:%d", r.Program.DiskName(), r.Line)
}

// CauseOnOneLine returns the cause with its place, as a table shows it.
func (r Row) CauseOnOneLine(lang i18n.Language) string {
	cause := strings.Join(strings.Fields(i18n.Visible(r.Cause.In(lang))), " ")
	if strings.Contains(cause, r.Place()) {
		return cause
	}
	return r.Place() + ": " + cause
}

// List returns a row for each student, with the program that will be marked or else the reason why there is none.
func List(students []class.Student, format judge.Format, task string) []Row {
	rows := make([]Row, len(students))
	for i, student := range students {
		chosen, err := student.Choose(format, task)
		rows[i] = Row{Student: student.Name, Program: chosen, Cause: i18n.Explain(err)}
	}
	return rows
}

// Mark marks the rows that have no verdict yet. It calls done with each as it is finished, one call at a time.
// If the context ends, the students who are under way get no row.
func Mark(ctx context.Context, format judge.Format, rows []Row, o Options, done func(index int, marked Row)) {
	total := len(format.Generate(o.Seed))
	o.Threads = 1
	o.Precompiled = &program.Precompiled{}
	defer o.Precompiled.Close()
	waiting := make(chan int, len(rows))
	for i, row := range rows {
		if !row.Marked() {
			waiting <- i
		}
	}
	close(waiting)

	var workers sync.WaitGroup
	var reporting sync.Mutex
	// More jobs than cores would gain nothing, and could keep a program waiting until it seemed to hang.
	for range min(cmp.Or(o.Jobs, runtime.NumCPU()), runtime.NumCPU()) {
		workers.Go(func() {
			for i := range waiting {
				row := rows[i]
				row.Total = total
				row.mark(ctx, format, o.Options)
				if ctx.Err() != nil {
					return
				}
				reporting.Lock()
				done(i, row)
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
}

func (r *Row) mark(ctx context.Context, format judge.Format, o tester.Options) {
	r.Verdict = judge.NoSource
	r.Mistake = judge.NoSource.Name()
	if r.Program.Path == "" {
		return
	}
	err := r.Program.WithFile(func(path string) (err error) {
		r.Result, err = tester.Mark(ctx, format, path, o)
		return err
	})
	if err != nil {
		r.explainError(err)
		return
	}
	r.Verdict = r.Result.Verdict
	r.Passed = r.Result.Passed
	r.Line = r.Result.Line
	r.Mistake, r.Cause = classify(r.Result)
	if r.Result.Search != nil && r.Result.Search.Wrong.Number > 0 {
		r.WrongStep = r.Result.WrongStep()
	}
	r.Result.Search = nil
}

// explainError fills in the row of a program that could not be tested.
func (r *Row) explainError(err error) {
	r.Cause = i18n.Explain(err)
	_, r.MissingTool = errors.AsType[program.MissingTool](err)
	refused, isRefused := errors.AsType[tester.CompileError](err)
	if isRefused {
		r.Line = refused.Line
		r.CompilerWords = refused.Words
		r.Cause = i18n.Verbatim(cmp.Or(refused.FirstError, input.Clip(refused.Words, 200)))
	}
	if isRefused || slices.ContainsFunc(unbuildable, r.Cause.Has) {
		r.Verdict = judge.CE
		r.Mistake = judge.CE.Name()
	}
}

// unbuildable lists the other errors that a judge would call CE.
var unbuildable = []i18n.Message{
	i18n.New("program.compilerHangs"), i18n.New("program.noMain"), i18n.New("program.python2"),
	i18n.New("program.noFunction"), i18n.New("program.onlyClass"),
}

// OtherFiles returns the files that most of the marked programs use, if they were marked without them.
func OtherFiles(rows []Row) (files program.Files, found bool) {
	counts := map[program.Files]int{}
	ran := 0
	for _, row := range rows {
		if row.Result == nil {
			continue
		}
		ran++
		if other := row.Result.OtherFiles; other != nil {
			counts[*other]++
		}
	}
	for other, count := range counts {
		if 2*count > ran {
			return other, true
		}
	}
	return files, false
}

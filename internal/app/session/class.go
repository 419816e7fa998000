package session

import (
	"context"
	"slices"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/marking"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/class"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/spec"
	"chessdemo/internal/judge/tester"
)

// A Class is a folder or a zip of students' programs, which takes the place of the one program. It is never changed once made.
type Class struct {
	Path  string
	Task  string        // the name of the program to mark, or "" if each student has only one
	Tasks []string      // the names to choose from
	Rows  []marking.Row // nil while it is being read, or if it cannot be
	Fault i18n.Message  // why it cannot be read
	// Unconfined warns that the programs will have all the user's rights, unless there is a sandbox.
	Unconfined i18n.Message

	sandbox *program.Sandbox
}

// Marked returns how many of the students are marked.
func (c *Class) Marked() int {
	return len(slices.DeleteFunc(slices.Clone(c.Rows), func(r marking.Row) bool { return !r.Marked() }))
}

// Class returns the class, or nil if one program is being tested.
func (s *Session) Class() *Class { return s.class }

// SetClass lists the students in a folder or a zip. It runs none of their programs.
func (s *Session) SetClass(path string) {
	s.files = program.Files{}
	s.readClass(path, "", func() {})
	s.SetMode(Testing)
}

// SetTask chooses which of each student's programs to mark.
func (s *Session) SetTask(task string) { s.readClass(s.class.Path, task, func() {}) }

func (s *Session) dropClass() {
	s.marking.Stop()
	s.reading.Stop()
	s.dropTest()
	s.class = nil
	s.student = nil
}

func (s *Session) readClass(path, task string, then func()) {
	s.dropClass()
	s.class = &Class{Path: path}
	format := s.format
	s.workers.Start(&s.reading, func(ctx context.Context) func() {
		read := readClass(ctx, format, path, task)
		return func() {
			s.class = read
			then()
			s.listener.Changed()
		}
	})
	s.listener.Changed()
}

func readClass(ctx context.Context, format judge.Format, path, task string) *Class {
	students, err := class.Find(ctx, path)
	if err != nil {
		return &Class{Path: path, Fault: i18n.Explain(err)}
	}
	c := &Class{Path: path, Task: task, Tasks: class.Tasks(students, format)}
	if task == "" && len(c.Tasks) > 1 {
		c.Task = c.Tasks[0]
	}
	c.Rows = marking.List(students, format, c.Task)
	c.sandbox, err = program.NewSandbox(ctx)
	if err != nil {
		c.Unconfined = i18n.New("marking.unconfined").Sub("Reason", i18n.Explain(err))
	}
	return c
}

// Marking reports whether the class is being marked, and how far that has come.
func (s *Session) Marking() (busy bool, progress jobs.Progress) {
	return s.marking.Busy(), s.marking.Progress()
}

// Mark marks the students who have no mark yet. If all have one, it reads the class again, and marks it afresh.
func (s *Session) Mark() {
	switch c := s.class; {
	case s.marking.Busy() || s.reading.Busy():
	case c.Rows == nil:
		s.readClass(c.Path, c.Task, func() {})
	case c.Marked() == len(c.Rows):
		s.MarkWithFiles(s.files)
	default:
		s.startMarking()
	}
}

// MarkWithFiles marks the class afresh, with some files in place of standard input and output.
func (s *Session) MarkWithFiles(files program.Files) {
	s.files = files
	warned := !s.class.Unconfined.IsZero()
	s.readClass(s.class.Path, s.class.Task, func() {
		if s.class.Rows != nil && (warned || s.class.Unconfined.IsZero()) { // a new warning must be seen first
			s.startMarking()
		}
	})
}

func (s *Session) startMarking() {
	format, rows, done := s.format, s.class.Rows, s.class.Marked()
	options := marking.Options{Options: tester.Options{Seed: 1, Files: s.files, Sandbox: s.class.sandbox}, Jobs: jobs.Cores()}
	s.workers.StartTask(&s.marking, i18n.New("task.marking"), s.listener.Changed, func(ctx context.Context, report func(float64)) func() {
		finished := 0
		marking.Mark(ctx, format, rows, options, func(i int, row marking.Row) {
			finished++
			report(float64(finished) / float64(len(rows)-done))
			s.workers.Post(ctx, func() {
				next := *s.class
				next.Rows = slices.Clone(next.Rows)
				next.Rows[i] = row
				s.class = &next
				s.listener.Changed()
			})
		})
		return func() {}
	})
	s.listener.Changed()
}

// Student returns the row of the student whose result is on show, or nil.
func (s *Session) Student() *marking.Row { return s.student }

// OpenStudent shows the result of a student who is marked. If their search has a wrong step, it then opens there.
func (s *Session) OpenStudent(index int) {
	row := s.class.Rows[index]
	if !row.Marked() {
		return
	}
	s.dropTest()
	s.student = &row
	s.test = &Test{Summary: summarize(row.Verdict, row.Cause)}
	if row.CompilerWords != "" {
		s.test = &Test{Summary: summarize(row.Verdict), Passages: []tester.Passage{{Quote: i18n.Verbatim(row.CompilerWords)}}}
	}
	if row.Result != nil {
		s.workers.Start(&s.testing, func(ctx context.Context) func() {
			result := describeResult(ctx, row.Result, row.WrongStep)
			return func() {
				s.test = result
				if !row.WrongStep.IsZero() {
					s.Watch()
				}
				s.listener.Changed()
			}
		})
	}
	s.listener.Changed()
}

// CloseStudent goes back to the class.
func (s *Session) CloseStudent() {
	s.dropTest()
	s.student = nil
	s.listener.Changed()
}

// watchStudent follows a student's search, confined as it was for marking.
func watchStudent(ctx context.Context, row marking.Row, format judge.Format, cases spec.Input, o tester.Options) (result *tester.Result, err error) {
	err = row.Program.WithFile(func(path string) error {
		result, err = tester.Watch(ctx, format, []string{path}, cases, o)
		return err
	})
	return result, err
}

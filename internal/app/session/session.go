// Package session is the Judge tab without a toolkit: a judge's problem, a program or a class to
// test on it, an input and an output to check, and the outcome of each.
//
// Its state belongs to one goroutine, on which all its methods are called and it
// calls its Listener.
package session

import (
	"chessdemo/internal/app/jobs"
	"chessdemo/internal/app/marking"
	"chessdemo/internal/app/store"
	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
	"chessdemo/internal/judge/tester"
)

// A Listener is whatever shows a session.
type Listener interface {
	// Changed is called when anything may look different.
	Changed()
	// Tell is called with a message that the user must not miss.
	Tell(i18n.Message)
}

// A Mode is one of the two things that a session can do.
type Mode int

// The modes.
const (
	Testing  Mode = iota // a program, on generated inputs
	Checking             // an output, against the answers to an input
)

// A Session holds a student's work on one judge's problem.
type Session struct {
	workers  *jobs.Workers
	listener Listener
	save     func(store.Judge)

	format judge.Format
	mode   Mode

	texts   texts
	history history
	loading [2]jobs.Job // by TextKind

	check     *Check // nil until someone asks, and again after each change
	checking  jobs.Task
	wrongOnly bool
	opening   jobs.Job

	sample   []tester.Passage // nil until someone asks
	sampling jobs.Job

	program  string
	files    program.Files // what it is tested with in place of standard input and output
	test     *Test
	testing  jobs.Job
	watching bool
	stage    Stage
	failed   string // the last input that failed, which the next test tries first

	class   *Class       // nil unless a class takes the place of the program
	student *marking.Row // the one whose test is on show, or nil
	reading jobs.Job
	marking jobs.Task
}

// New returns a session as it was left. It starts no work, and runs no program until it
// is told to. After each change it calls save.
func New(workers *jobs.Workers, listener Listener, saved store.Judge, save func(store.Judge)) *Session {
	s := &Session{workers: workers, listener: listener, save: save, program: saved.Program, test: &Test{}}
	format, err := judge.Find(saved.Problem)
	if err != nil {
		format = judge.Formats[0]
	}
	s.format = format
	if saved.Checking {
		s.mode = Checking
	}
	s.texts = texts{newText(saved.Input), newText(saved.Output)}
	if saved.Input == "" && saved.Output == "" {
		s.texts[Input] = newText(format.Sample)
	}
	return s
}

// saved returns the part of the session that is kept for the next launch.
func (s *Session) saved() store.Judge {
	saved := store.Judge{Checking: s.mode == Checking, Program: s.program}
	if s.format.Name != judge.Formats[0].Name {
		saved.Problem = s.format.Name
	}
	if !s.isPristine() {
		saved.Input = s.texts[Input].saved()
		saved.Output = s.texts[Output].saved()
	}
	return saved
}

// Mode returns the mode that is shown.
func (s *Session) Mode() Mode { return s.mode }

// SetMode switches the mode. Any work in the other mode goes on.
func (s *Session) SetMode(mode Mode) {
	s.mode = mode
	s.changed()
}

// Format returns the judge's problem.
func (s *Session) Format() judge.Format { return s.format }

// SetFormat chooses another problem. The program stays, and so do the texts,
// unless there is only the old problem's sample.
func (s *Session) SetFormat(format judge.Format) {
	if format.Name == s.format.Name {
		return
	}
	if s.isPristine() {
		s.texts[Input] = newText(format.Sample)
	}
	s.format = format
	s.sampling.Stop()
	s.sample = nil
	s.failed = ""
	s.dropTest()
	s.dropCheck()
	if s.class != nil {
		s.readClass(s.class.Path, s.class.Task, func() {})
	}
	s.changed()
}

// Stop cancels the long work of the mode that is shown. From a student's result, it goes back to the class.
func (s *Session) Stop() {
	s.opening.Stop()
	switch {
	case s.mode == Testing && s.student != nil:
		s.CloseStudent()
	case s.mode == Testing && s.class != nil:
		s.marking.Stop()
	case s.mode == Testing && s.testing.Busy():
		s.testing.Stop()
		s.test = &Test{Cancelled: true}
	case s.mode == Checking && s.checking.Busy():
		s.checking.Stop()
		s.check = &Check{Cancelled: true}
	}
	s.listener.Changed()
}

// A File is some text, with a name to save it under.
type File struct {
	Name    string
	Content []byte
}

// Result returns what there is to copy or save: the right answers to the input,
// or the input on which the program fails. It has no name if there is none.
func (s *Session) Result() File {
	switch {
	case s.mode == Checking && s.check != nil && s.check.Batch != nil:
		return File{s.format.Name + ".out", s.check.Batch.Output}
	case s.mode == Testing && s.test.Failed():
		return File{s.format.Name + ".in", []byte(s.test.Result.Input)}
	}
	return File{}
}

func (s *Session) changed() {
	s.save(s.saved())
	s.listener.Changed()
}

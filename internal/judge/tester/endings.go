package tester

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/input"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/program"
)

// diagnoseEnding says how a run ended. A late one was only too slow, whatever it had printed.
func (s *testState) diagnoseEnding(t *trial, late bool) []i18n.Message {
	var found []i18n.Message
	switch {
	case t.Ending == program.TooManyProcesses:
		return []i18n.Message{i18n.New("cause.processes").Int("Limit", program.MaxProcesses)}
	case t.verdict == judge.RE:
		found = append(found, i18n.New("cause.crashed").Str("Status", t.Status))
	case t.waited():
		found = append(found, i18n.New("cause.waited").Str("Clock", t.Clock.Round(100*time.Millisecond).String()))
	case t.verdict == judge.TLE:
		found = append(found, i18n.New("cause.timedOut").Str("Limit", s.TimeLimit.String()))
	case t.verdict == judge.MLE:
		found = append(found, i18n.New("cause.memory").Int("Limit", int(s.MemoryLimit>>20)))
	case t.verdict == judge.OLE:
		return []i18n.Message{i18n.New("cause.flooded")}
	default:
		return nil
	}
	if t.report.Verdict != judge.WA && !late {
		found = append(found, i18n.New("cause.rightBefore"))
	}
	return found
}

// explainStatus says what the commonest ways of crashing mean, on Windows and elsewhere.
func explainStatus(status string) i18n.Message {
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(status, word) })
	}
	switch {
	case has("0xc00000fd"):
		return i18n.New("cause.stack")
	case has("0xc0000005", "segmentation fault", "bus error"):
		return i18n.New("cause.address")
	case has("0xc0000094", "floating point exception"):
		return i18n.New("cause.division")
	}
	return i18n.Message{}
}

var missingModule = regexp.MustCompile(`(?:No module named|Cannot find (?:module|package)|error while loading shared libraries:) '?([^':\s]+)`)

// missingLibrary returns an error if a program crashed for want of something that is not installed, which is not its fault.
func missingLibrary(o program.Outcome) error {
	module := missingModule.FindSubmatch(o.Errors)
	switch {
	case o.Ending != program.Crashed:
		return nil
	case module != nil:
		return i18n.New("test.noModule").Str("Name", i18n.Visible(input.Clip(decode(module[1]), 100)))
	case strings.HasSuffix(o.Status, "0xc0000135"), strings.HasSuffix(o.Status, "0xc0000139"):
		return i18n.New("test.noDLL").Str("Status", o.Status)
	}
	return nil
}

// pausePrompt matches the end of what system("pause") prints. Windows ends it with spaced dots in every language.
var pausePrompt = regexp.MustCompile(`(\. \. \.|(any key to continue|任意键继续)\.*)\s*$`)

// diagnoseStreams explains a program that does not read or print where the judge wants it to.
func (s *testState) diagnoseStreams(t *trial) []i18n.Message {
	other, usesOther := s.otherFiles(t)
	switch {
	case usesOther && other == program.Files{}:
		return []i18n.Message{i18n.New("cause.noFile").Str("Name", i18n.Visible(s.Files.Out))}
	case usesOther:
		return []i18n.Message{describeFiles(t, other)}
	case !t.ReadInput && t.verdict == judge.TLE:
		return []i18n.Message{i18n.New("cause.stuckEarly")}
	case !t.ReadInput && t.verdict == judge.RE:
		return []i18n.Message{i18n.New("cause.crashedEarly")}
	case !t.ReadInput && t.answered():
		return []i18n.Message{i18n.New("cause.noInput")}
	case t.verdict == judge.WA && pausePrompt.MatchString(decode(t.Output)):
		return []i18n.Message{i18n.New("cause.pause")}
	case t.verdict == judge.WA && t.report.First() < 0 && t.report.Note.IsZero():
		return t.report.Summary() // which names the extra output
	}
	return nil
}

// otherFiles returns the files that the program seems to use, if they are not those that it was tested with.
func (s *testState) otherFiles(t *trial) (other program.Files, found bool) {
	if s.program.Driven {
		return other, false
	}
	other = s.Files
	if t.answered() && t.Output == nil { // it made no such file, so perhaps it prints
		other.Out = ""
	}
	if !t.ReadInput || other.Out != s.Files.Out {
		other = s.program.NamedFiles()
	}
	made := slices.DeleteFunc(slices.Clone(t.Files), func(name string) bool {
		return name == s.Files.In || name == other.In || strings.HasPrefix(name, "core") // a crash may leave a core dump
	})
	if len(t.Output) == 0 && len(made) > 0 && !slices.Contains(made, other.Out) {
		other.Out = made[0]
	}
	stem, usual := strings.CutSuffix(other.Out, ".out")
	if !t.ReadInput && other.In == "" && usual {
		other.In = stem + ".in"
	}
	return other, other != s.Files
}

func describeFiles(t *trial, other program.Files) i18n.Message {
	if t.ReadInput || other.In == "" {
		return i18n.New("cause.wroteFile").Str("Name", i18n.Visible(other.Out))
	}
	return i18n.New("cause.readsFile").Str("Name", i18n.Visible(other.In))
}

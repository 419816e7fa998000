package marking

import (
	"slices"
	"strings"

	"chessdemo/internal/i18n"
	"chessdemo/internal/judge"
	"chessdemo/internal/judge/tester"
)

// A mistake is a heading under which students are grouped, with the findings of a test that show it.
type mistake struct {
	title    i18n.Message
	findings []i18n.Message
}

func shownBy(title i18n.Message, findings ...i18n.Message) mistake { return mistake{title, findings} }

// mistakes has the surest and most particular ones first, since a program goes under the first that fits it.
var mistakes = []mistake{
	shownBy(i18n.New("group.streams"), i18n.New("cause.readsFile"), i18n.New("cause.wroteFile"), i18n.New("cause.noFile"), i18n.New("cause.noInput")),
	shownBy(i18n.New("group.overrun"), i18n.New("fault.index"), i18n.New("fault.memory"), i18n.New("fault.container"), i18n.New("fault.address"), i18n.New("fault.empty")),
	shownBy(i18n.New("group.noReturn"), i18n.New("fault.return")),
	shownBy(i18n.New("group.recursion"), i18n.New("fault.stack"), i18n.New("cause.stack")),
	shownBy(i18n.New("group.extraOutput"), i18n.New("cause.pause"), i18n.New("check.prompt"), i18n.New("cause.debugging")),
	shownBy(i18n.New("group.form"), i18n.New("mistake.wording")),
	shownBy(i18n.New("group.notReset"), i18n.New("cause.rightAlone"), i18n.New("cause.tooMany"), i18n.New("wrong.notCleared")),
	shownBy(i18n.New("group.moves"), i18n.New("mistake.missingMove"), i18n.New("mistake.mistypedMove")),
	shownBy(i18n.New("group.edge"), i18n.New("mistake.edge")),
	shownBy(i18n.New("group.swapped"), i18n.New("mistake.swapped"), i18n.New("wrong.tourStart")),
	shownBy(i18n.New("group.blocks"), i18n.New("mistake.noLeg"), i18n.New("mistake.noBlocks"), i18n.New("wrong.leg"), i18n.New("wrong.blocked"), i18n.New("wrong.queenBlocked"), i18n.New("wrong.pinned"), i18n.New("wrong.checkPins")),
	shownBy(i18n.New("group.stop"), i18n.New("mistake.moreMoves"), i18n.New("mistake.fewerMoves")),
	shownBy(i18n.New("group.start"), i18n.New("mistake.noStart"), i18n.New("wrong.markStart")),
	shownBy(i18n.New("group.depthFirst"), i18n.New("mistake.depthFirst"), i18n.New("wrong.notByLayers")),
	shownBy(i18n.New("group.visited"), i18n.New("wrong.markWhenQueued"), i18n.New("wrong.checkSkip"), i18n.New("wrong.again"), i18n.New("wrong.revisit")),
	shownBy(i18n.New("group.notUndone"), i18n.New("wrong.staysSet"), i18n.New("wrong.staysIn"), i18n.New("wrong.leftover"), i18n.New("wrong.stillMarked"), i18n.New("wrong.neverBack")),
	shownBy(i18n.New("group.attacks"), i18n.New("wrong.sameColumn"), i18n.New("wrong.sameRow"), i18n.New("wrong.sameSum"), i18n.New("wrong.sameDifference"), i18n.New("wrong.sharedFlag")),
	shownBy(i18n.New("group.edge"), i18n.New("wrong.outside"), i18n.New("wrong.checkEdge"), i18n.New("wrong.queenOutside"), i18n.New("wrong.loopBounds")),
	shownBy(i18n.New("group.moves"), i18n.New("wrong.checkMove"), i18n.New("wrong.checkMoves"), i18n.New("wrong.noJump"), i18n.New("wrong.tourOrder")),
	shownBy(i18n.New("group.stop"), i18n.New("wrong.tooFar"), i18n.New("wrong.checkStop"), i18n.New("wrong.lastRow"), i18n.New("wrong.shortBoard")),
	shownBy(i18n.New("group.counting"), i18n.New("wrong.checkSum"), i18n.New("wrong.count")),
	shownBy(i18n.New("group.endless"), i18n.New("cause.neverEnds"), i18n.New("cause.stuckEarly")),
}

// classify names the kind of a program's mistake, and gives the one finding that tells most about it.
func classify(r *tester.Result) (title, cause i18n.Message) {
	if r.Verdict == judge.AC {
		return r.Verdict.Name(), i18n.Message{}
	}
	var wrongStep i18n.Message
	if r.Search != nil {
		wrongStep = r.Search.Wrong.Sentence
	}
	findings := append(slices.Clone(r.Diagnosis), wrongStep)
	for _, m := range mistakes {
		for _, finding := range findings {
			if slices.ContainsFunc(m.findings, finding.Has) {
				return m.title, finding
			}
		}
	}
	has := func(m i18n.Message) bool { return slices.ContainsFunc(findings, m.Has) }
	title = r.Verdict.Name()
	switch said := tester.ErrorLine(r.Errors); {
	case r.Verdict == judge.PE:
		return i18n.New("group.form"), r.Report.Note
	case r.Verdict == judge.RE && said != "":
		return title, i18n.New("marking.crashed").Str("Words", said)
	case r.Verdict == judge.WA && r.Report.First() < 0: // no case is wrong, so more was printed after the last
		return i18n.New("group.extraOutput"), i18n.Lines(append(r.Report.Summary(), r.Report.Note)...)
	case r.Verdict == judge.WA && !wrongStep.IsZero():
		return i18n.New("group.otherAnswer"), wrongStep
	case r.Verdict == judge.WA:
		return i18n.New("group.otherAnswer"), wrongAnswer(r)
	case has(i18n.New("cause.waited")): // that finding gives the time by the clock, which differs from run to run
		return i18n.New("group.endless"), i18n.New("marking.waits")
	case r.Verdict == judge.TLE:
		return title, i18n.New("marking.slow").Str("Input", r.InputOnOneLine())
	}
	if fault := slices.IndexFunc(findings, func(m i18n.Message) bool { return strings.HasPrefix(m.Key(), "fault.") }); fault >= 0 {
		return title, findings[fault]
	}
	return title, findings[0] // which says how the program ended
}

func wrongAnswer(r *tester.Result) i18n.Message {
	expected, given := r.Report.Contrast(r.Case)
	return i18n.New("marking.wrongAnswer").Str("Input", r.Report.Batch().Input(r.Case)).Sub("Expected", expected).Sub("Given", given)
}

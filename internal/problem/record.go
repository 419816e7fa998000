package problem

import (
	"strconv"

	"chessdemo/internal/text"
	"chessdemo/solver"
)

// A Record is a problem as files store it. Each value is written as its flag takes it.
type Record struct {
	Mode   string   `json:"mode"`
	Size   string   `json:"size"`
	From   string   `json:"from,omitempty"`
	To     string   `json:"to,omitempty"`
	Moves  *int     `json:"moves,omitempty"`
	Piece  string   `json:"piece,omitempty"`
	Block  []string `json:"block,omitempty"`
	Pin    []string `json:"pin,omitempty"`
	Unique bool     `json:"unique,omitempty"`
}

// Record returns the problem as files store it.
func (p Problem) Record() Record {
	r := Record{Mode: p.Mode.String(), Size: p.Size(), Block: names(p.Blocked), Pin: names(p.Pinned), Unique: p.Unique}
	if p.Contains(p.From) {
		r.From = p.From.String()
	}
	if p.Contains(p.To) {
		r.To = p.To.String()
	}
	if p.Mode == Reach {
		r.Moves = &p.Moves
	}
	if p.Mode != Queens {
		r.Piece = pieceNames[p.Piece]
	}
	return r
}

func names(squares []solver.Square) []string {
	var all []string
	for _, s := range squares {
		all = append(all, s.String())
	}
	return all
}

// Problem returns the checked problem that a record holds.
func (r Record) Problem() (Problem, error) {
	mode, err := Problem{}.With(ModePart, 0, r.Mode)
	if err != nil {
		return Problem{}, text.At(string(ModePart), err)
	}
	s := spec{SizePart: {r.Size}, BlockPart: r.Block, PinPart: r.Pin}
	for part, value := range map[Part]string{FromPart: r.From, ToPart: r.To, PiecePart: r.Piece} {
		if value != "" {
			s[part] = []string{value}
		}
	}
	if r.Moves != nil {
		s[MovesPart] = []string{strconv.Itoa(*r.Moves)}
	} else if mode.Mode == Reach {
		s[MovesPart] = []string{""} // which is refused as missing
	}
	return s.over(Problem{Mode: mode.Mode, Unique: r.Unique}, MaxDrawn, "")
}

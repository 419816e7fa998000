package problem

import (
	"context"
	"encoding/json"

	"chessdemo/internal/input"
	"chessdemo/internal/safefile"
	"chessdemo/internal/text"
)

// Saved is what a problem file holds: a problem, and a place in its search.
type Saved struct {
	Problem Problem
	Place   Place
}

var fileHeader = input.Header{Format: "chessdemo-problem", Version: 1}

type file struct {
	input.Header
	Record
	Number   string `json:"number,omitempty"` // a string, as it may have hundreds of digits
	Solution []int  `json:"solution,omitempty"`
	Step     *int64 `json:"step,omitempty"`
}

// Marshal returns the text of a problem file.
func (s Saved) Marshal() ([]byte, error) {
	f := file{Header: fileHeader, Record: s.Problem.Record(), Solution: s.Place.Solution}
	if s.Place.Number != nil {
		f.Number = s.Place.Number.String()
	}
	if s.Place.Seek {
		f.Step = &s.Place.Step
	}
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

// Parse reads the text of a problem file.
func Parse(content string) (s Saved, err error) {
	var f file
	if err := input.ParseJSON(content, fileHeader, &f); err != nil {
		return Saved{}, err
	}
	if s.Problem, err = f.Problem(); err != nil {
		return Saved{}, err
	}
	if f.Number != "" {
		if s.Place.Number, err = input.ParseOrdinal(f.Number, nil); err != nil {
			return Saved{}, text.At("number", err)
		}
	}
	if len(f.Solution) > 0 {
		if s.Place.Solution = f.Solution; f.Number == "" || s.Problem.Mode != Queens {
			return Saved{}, text.New("problem.loneSolution")
		}
	}
	if f.Step != nil {
		if s.Place.Step, s.Place.Seek = *f.Step, true; *f.Step < 0 {
			return Saved{}, text.New("json.wrongType").Str("Key", "step")
		}
	}
	return s, nil
}

// ReadFile reads a problem file. Its errors name the file.
func ReadFile(ctx context.Context, path string) (Saved, error) {
	content, err := input.ReadFile(ctx, path)
	if err != nil {
		return Saved{}, err
	}
	s, err := Parse(content)
	if err != nil {
		return Saved{}, text.At(path, err)
	}
	return s, nil
}

// WriteFile writes a problem file. If it fails, an old file of that name stays whole.
func (s Saved) WriteFile(ctx context.Context, path string) error {
	data, err := s.Marshal()
	if err != nil {
		return err
	}
	return safefile.WriteBytes(ctx, path, data)
}

// Package settings keeps what the window remembers between launches.
package settings

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"chessdemo/internal/input"
	"chessdemo/internal/problem"
	"chessdemo/internal/safefile"
	"chessdemo/internal/text"
)

// A Theme is a choice of colours. The empty Theme follows the system.
type Theme string

// The themes that can be chosen.
const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Looks are the choices that leave the problems alone.
type Looks struct {
	Width     float32       `json:"width"`
	Height    float32       `json:"height"`
	Theme     Theme         `json:"theme,omitempty"`
	Language  text.Language `json:"language,omitempty"` // empty to follow the system
	Chess     bool          `json:"chessView,omitempty"`
	HidePanel bool          `json:"hidePanel,omitempty"`
}

// Settings is all that is remembered.
type Settings struct {
	Looks
	Mode     problem.Mode       // the tab that was open
	Problems [3]problem.Problem // by mode
}

// Default returns the settings of a first launch.
func Default() Settings {
	s := Settings{Looks: Looks{Width: 1240, Height: 800}}
	for mode := range s.Problems {
		s.Problems[mode] = problem.Default(problem.Mode(mode))
	}
	return s
}

var header = input.Header{Format: "chessdemo-preferences", Version: 1}

type file struct {
	input.Header
	Looks
	Problems []problem.Record `json:"problems"` // the open tab's comes last
}

// A Store is the file that holds the settings.
type Store struct {
	Path string // empty if nothing may be written
}

// UserStore returns the store in the user's configuration folder.
func UserStore() *Store {
	folder, err := os.UserConfigDir()
	if err != nil {
		return &Store{}
	}
	return &Store{filepath.Join(folder, "chessdemo", "preferences.json")}
}

// Load returns the stored settings, or else the defaults with a warning for the
// user. Nothing is lost: a damaged file is moved aside, and one that is newer or
// cannot be read is never written over.
func (s *Store) Load() (Settings, text.Message) {
	data, err := os.ReadFile(s.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), text.Message{}
	}
	if err == nil {
		var settings Settings
		if settings, err = parse(data); err == nil {
			return settings, text.Message{}
		}
		if aside := s.Path + ".damaged"; !errors.Is(err, input.ErrNewer) && os.Rename(s.Path, aside) == nil {
			return Default(), text.New("settings.damaged").Sub("Cause", text.Explain(err)).Str("Path", aside)
		}
	}
	warning := text.New("settings.unread").Sub("Cause", text.At(s.Path, err))
	s.Path = ""
	return Default(), warning
}

func parse(data []byte) (Settings, error) {
	s := Default()
	f := file{Looks: s.Looks}
	content, err := input.Decode(data)
	if err == nil {
		err = input.ParseJSON(content, header, &f)
	}
	switch {
	case err != nil:
		return s, err
	case !slices.Contains([]Theme{"", Light, Dark}, f.Theme):
		return s, text.New("json.wrongType").Str("Key", "theme")
	case f.Language != "" && !slices.Contains(text.Languages, f.Language):
		return s, text.New("json.wrongType").Str("Key", "language")
	}
	s.Looks = f.Looks
	s.Width, s.Height = min(max(s.Width, 640), 7680), min(max(s.Height, 480), 4320)
	for _, record := range f.Problems {
		p, err := record.Problem()
		if err != nil {
			return s, err
		}
		s.Mode, s.Problems[p.Mode] = p.Mode, p
	}
	return s, nil
}

// Save stores the settings.
func (s *Store) Save(ctx context.Context, settings Settings) error {
	if s.Path == "" {
		return nil
	}
	f := file{Header: header, Looks: settings.Looks}
	for i := range settings.Problems {
		f.Problems = append(f.Problems, settings.Problems[(int(settings.Mode)+1+i)%len(settings.Problems)].Record())
	}
	data, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.Path), 0o755); err != nil {
		return text.At(s.Path, err)
	}
	return safefile.WriteBytes(ctx, s.Path, append(data, '\n'))
}

// A Launch is what the command line asks of the window.
type Launch struct {
	Saved    *problem.Saved // nil for the remembered problem
	Solve    bool
	Language text.Language // for this launch only; empty for the remembered one
}

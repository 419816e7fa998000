package export

import (
	"cmp"
	"time"

	"chessdemo/internal/i18n"
	"chessdemo/internal/render/paint"
)

// A Format is a kind of file.
type Format uint8

// The formats.
const (
	PNG Format = iota
	SVG
	GIF
	HTML  // a page that plays the run
	Table // the trace: a line for each step
	Lines // a line for each solution
)

// Extension returns how the name of such a file ends, dot included.
func (f Format) Extension() string {
	return [...]string{PNG: ".png", SVG: ".svg", GIF: ".gif", HTML: ".html", Table: ".tsv", Lines: ".txt"}[f]
}

// The limits of the options, and their defaults.
const (
	MinPixels        = 128
	DefaultPNGPixels = 1200
	MaxPNGPixels     = 8192
	DefaultGIFPixels = 640
	MaxGIFPixels     = 2048

	DefaultFrames = 1200 // each step up to the first solution for eight queens
	MaxFrames     = 10_000
	MinDelay      = 20 * time.Millisecond // browsers slow down a GIF that asks for less
	MaxDelay      = time.Minute

	DefaultBoards = 100
	MaxBoards     = 1000
	DefaultLines  = 100_000

	// DefaultTimeLimit leaves as long again for painting, within ten seconds.
	DefaultTimeLimit = 4 * time.Second
)

// Options say how to export a slide. Each zero value is a default, and what
// does not apply to the format is ignored.
type Options struct {
	Format   Format
	Language i18n.Language
	Dark     bool
	Pixels   int // along a picture's longer side

	Caption bool   // adds the slide's note, the sentence and the step
	Panel   bool   // adds the code, and the slide's view or the chart of a comparison
	View    string // the name of a view to show in place of the slide's
	Listing int    // unless it is 0, the index of a listing to show in place of the slide's

	Zoom paint.Zoom // as a Geometry's InSight gives it
	Fit  bool       // frames the path, in place of Zoom; a slide's Sight wins over both

	First  int64         // the step at which a GIF or a page starts
	Last   *int64        // and ends; nil for the next result
	Frames int           // the most steps that it shows
	Delay  time.Duration // for which it shows each

	AtResult  bool          // a PNG or an SVG shows the result, in place of the slide's step
	TimeLimit time.Duration // for the searching, and again for painting a page; 0 for none

	Sheet bool  // makes a PNG or an SVG of the numbered solutions
	Limit int64 // the most boards on a sheet, or lines of text
}

// DefaultPixels returns the longer side of a picture, if Pixels is not set.
func (o Options) DefaultPixels() int {
	pixels := DefaultPNGPixels
	if o.Format == GIF {
		pixels = DefaultGIFPixels
	}
	if o.Panel || o.Sheet {
		pixels *= 2
	}
	return pixels
}

// DefaultLimit returns the most boards or lines, if Limit is not set.
func (o Options) DefaultLimit() int64 {
	if o.Sheet {
		return DefaultBoards
	}
	return DefaultLines
}

// Check explains why nothing can be written with the options, or returns nil.
func (o Options) Check() error {
	_, err := o.withDefaults()
	return err
}

// withDefaults returns the options with their defaults filled in, or what is wrong with them.
func (o Options) withDefaults() (Options, error) {
	mostPixels := MaxPNGPixels
	if o.Format == GIF {
		mostPixels = MaxGIFPixels
	}
	o.Language = cmp.Or(o.Language, i18n.English)
	o.Pixels = cmp.Or(o.Pixels, o.DefaultPixels())
	o.Frames = cmp.Or(o.Frames, DefaultFrames)
	o.Limit = cmp.Or(o.Limit, o.DefaultLimit())
	switch {
	case o.Pixels < MinPixels || o.Pixels > mostPixels:
		return o, i18n.New("render.pixels").Int("Least", MinPixels).Int("Most", MaxPNGPixels).Int("GIF", MaxGIFPixels)
	case o.Frames < 2 || o.Frames > MaxFrames:
		return o, i18n.New("render.frames").Int("Most", MaxFrames)
	case o.Delay != 0 && (o.Delay < MinDelay || o.Delay > MaxDelay):
		return o, BadDelay()
	case o.Last != nil && *o.Last < o.First:
		return o, i18n.New("render.backwards")
	case o.Sheet && o.Format != PNG && o.Format != SVG:
		return o, i18n.New("sheet.format")
	case o.Sheet && o.Limit > MaxBoards:
		return o, i18n.New("sheet.limit").Int("Most", MaxBoards)
	}
	return o, nil
}

// BadDelay says what a delay may be.
func BadDelay() i18n.Message {
	return i18n.New("render.delay").Int("Least", int(MinDelay.Milliseconds())).Int("Most", int(MaxDelay.Milliseconds()))
}

// view returns the way to look at a slide, in chess notation or not, at a scale of 1.
func (o Options) view(chess bool) paint.View {
	v := paint.View{Theme: paint.Light, Locale: i18n.Locale{Language: o.Language, Chess: chess, Static: true}, Scale: 1}
	if o.Dark {
		v.Theme = paint.Dark
	}
	return v
}

// Package fonts holds the typefaces that the window and the pictures share, and
// finds the system's faces for Chinese.
package fonts

import (
	"cmp"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/go-fonts/dejavu/dejavusansmono"
	"github.com/go-fonts/dejavu/dejavusansmonobold"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

// The bundled faces, which between them have every character of the English texts.
var (
	Regular  = robotoregular.TTF
	Bold     = robotobold.TTF
	Mono     = dejavusansmono.TTF
	MonoBold = dejavusansmonobold.TTF
)

// A File is a face on this computer.
type File struct {
	Path  string
	Index int // within a collection
}

// simplified lists families whose letter shapes are those of Simplified Chinese,
// the most wanted first. Others with the same characters may be Japanese.
var simplified = []string{"microsoftyahei", "pingfangsc", "hiraginosansgb", "notosanscjksc", "notosanssc", "sourcehansanssc", "wenquanyi", "simhei", "simsun"}

// Chinese returns the system's best face for Simplified Chinese, if it has any.
func Chinese() (File, bool) {
	return nearest(chineseFamily(), font.WeightNormal)
}

// ChineseBold returns a bold face of the same family, if it has any.
func ChineseBold() (File, bool) {
	bold := slices.DeleteFunc(slices.Clone(chineseFamily()), func(f fontscan.Footprint) bool {
		return f.Aspect.Weight < font.WeightSemibold
	})
	return nearest(bold, font.WeightBold)
}

// chineseFamily returns the faces of the system's best family for Simplified Chinese.
var chineseFamily = sync.OnceValue(func() []fontscan.Footprint {
	able := slices.DeleteFunc(systemFonts(), func(f fontscan.Footprint) bool {
		return !f.Runes.Contains('马') || !f.Runes.Contains('骤')
	})
	if len(able) == 0 {
		return nil
	}
	best := slices.MinFunc(able, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(offWeight(a, font.WeightNormal), offWeight(b, font.WeightNormal)))
	})
	family := slices.DeleteFunc(able, func(f fontscan.Footprint) bool { return f.Family != best.Family })
	return slices.Clone(family) // which frees the list of all the faces
})

// nearest returns the face whose weight is nearest to the one that is wanted, if there is any face.
func nearest(faces []fontscan.Footprint, wanted font.Weight) (File, bool) {
	if len(faces) == 0 {
		return File{}, false
	}
	best := slices.MinFunc(faces, func(a, b fontscan.Footprint) int {
		return cmp.Compare(offWeight(a, wanted), offWeight(b, wanted))
	})
	return File{best.Location.File, int(best.Location.Index)}, true
}

// systemFonts lists the faces on this computer. The scanner fails unless it can
// save its index, so without a cache folder it gets a temporary one.
func systemFonts() []fontscan.Footprint {
	folder, err := os.UserCacheDir()
	if err != nil || !writable(folder) {
		folder, err = os.MkdirTemp("", "chessdemo-fonts")
		if err != nil {
			return nil
		}
		defer func() { _ = os.RemoveAll(folder) }() // at worst it waits for the system to clear it
	}
	all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // no index means no font
	return slices.Clone(all)
}

func writable(folder string) bool {
	probe, err := os.MkdirTemp(folder, "chessdemo-fonts")
	return err == nil && os.Remove(probe) == nil
}

func rank(f fontscan.Footprint) int {
	i := slices.IndexFunc(simplified, func(family string) bool { return strings.HasPrefix(f.Family, family) })
	if i < 0 {
		return len(simplified)
	}
	return i
}

func offWeight(f fontscan.Footprint, wanted font.Weight) font.Weight {
	return max(f.Aspect.Weight-wanted, wanted-f.Aspect.Weight)
}

package export

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"
	"sync"
	"time"
)

// unchanged is the palette's transparent entry, which lets the frame before show through.
const unchanged = 255

// A histogram counts the pixels of each colour.
type histogram map[color.RGBA]int

func (h histogram) add(img *image.RGBA) {
	for rest := img.Pix; len(rest) > 0; {
		run := 4
		for run < len(rest) && [4]uint8(rest[run:]) == [4]uint8(rest) {
			run += 4
		}
		h[color.RGBA{rest[0], rest[1], rest[2], rest[3]}] += run / 4
		rest = rest[run:]
	}
}

// palette picks the commonest colours, so that flat areas stay exact. It passes
// over rare ones that are close to one it has, to leave room for the shades of edges.
func (h histogram) palette() color.Palette {
	const alwaysExact = 64
	key := func(c color.RGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }
	var palette color.Palette
	taken := map[int]bool{}
	for _, c := range slices.SortedFunc(maps.Keys(h), func(a, b color.RGBA) int { return cmp.Or(h[b]-h[a], key(a)-key(b)) }) {
		coarse := key(c) & 0xF8F8F8
		if len(palette) < alwaysExact || (len(palette) < unchanged && !taken[coarse]) {
			palette = append(palette, c)
			taken[coarse] = true
		}
	}
	for len(palette) < unchanged {
		palette = append(palette, palette[0])
	}
	return append(palette, color.Transparent)
}

// A gifWriter writes a GIF a frame at a time, each holding only what has changed.
// image/gif would want all the frames in memory.
type gifWriter struct {
	latest *image.RGBA // the frame that was added last

	// A frame is written while the next is painted. The rest belongs to that work.
	encoding   sync.WaitGroup
	w          io.Writer
	palette    color.Palette
	nearest    map[[4]uint8]uint8
	previous   *image.RGBA     // the frame before, as it was painted
	shown      *image.Paletted // and as it is shown
	changes    *image.Paletted // all unchanged, between frames
	pixels     []uint8
	compressor compressor
	unwritten  []byte
	err        error
}

// Parts of the GIF89a format.
const (
	signature     = "GIF89a"
	globalPalette = "\xF7\x00\x00" // 256 colours follow
	loopForever   = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	frameControl  = "\x21\xF9\x04\x05" // the frame stays under the next, and has a transparent colour
	frameStart    = "\x2C"
	frameData     = "\x00\x08" // it has no palette of its own, and eight bits to a pixel
	longestBlock  = 255
	trailer       = "\x3B"
)

func newGIFWriter(w io.Writer, bounds image.Rectangle, palette color.Palette) *gifWriter {
	blank := func() *image.Paletted {
		return &image.Paletted{Pix: bytes.Repeat([]uint8{unchanged}, bounds.Dx()*bounds.Dy()), Stride: bounds.Dx(), Rect: bounds}
	}
	header := appendPoint([]byte(signature), bounds.Size())
	header = append(header, globalPalette...)
	for _, c := range palette {
		rgb := color.RGBAModel.Convert(c).(color.RGBA)
		header = append(header, rgb.R, rgb.G, rgb.B)
	}
	return &gifWriter{
		latest: image.NewRGBA(bounds), w: w, palette: palette, nearest: map[[4]uint8]uint8{},
		previous: image.NewRGBA(bounds), // transparent, and so unlike every pixel
		shown:    blank(), changes: blank(),
		unwritten: append(header, loopForever...),
	}
}

func appendPoint(data []byte, p image.Point) []byte {
	data = binary.LittleEndian.AppendUint16(data, uint16(p.X))
	return binary.LittleEndian.AppendUint16(data, uint16(p.Y))
}

// add takes a frame, and returns an image in which to paint the next.
func (g *gifWriter) add(img *image.RGBA, delay time.Duration) (next *image.RGBA, err error) {
	if err := g.wait(); err != nil {
		return nil, err
	}
	next, g.latest = g.latest, img
	g.encoding.Go(func() { g.err = g.write(g.compare(img), delay) })
	return next, nil
}

// wait returns once the frames that were added have been written.
func (g *gifWriter) wait() error {
	g.encoding.Wait()
	return g.err
}

// compare notes an image's changes, and returns the smallest box that holds them.
// Most of it is unchanged, so it is compared a line at a time, and then some pixels at a time.
func (g *gifWriter) compare(img *image.RGBA) image.Rectangle {
	const chunk = 32
	var box image.Rectangle
	var last [4]uint8
	var index uint8
	width := img.Rect.Dx()
	for y := range img.Rect.Dy() {
		now := img.Pix[y*img.Stride:][:4*width]
		before := g.previous.Pix[y*img.Stride:][:4*width]
		if bytes.Equal(now, before) {
			continue
		}
		shown := g.shown.Pix[y*width:][:width]
		changes := g.changes.Pix[y*width:][:width]
		first, end := width, 0
		for left := 0; left < width; left += chunk {
			right := min(left+chunk, width)
			if bytes.Equal(now[4*left:4*right], before[4*left:4*right]) {
				continue
			}
			for x := left; x < right; x++ {
				pixel := [4]uint8(now[4*x:])
				if pixel == [4]uint8(before[4*x:]) {
					continue
				}
				if pixel != last {
					last = pixel
					index = g.index(pixel)
				}
				if index != shown[x] {
					shown[x] = index
					changes[x] = index
					first = min(first, x)
					end = x + 1
				}
			}
			copy(before[4*left:4*right], now[4*left:])
		}
		if first < end {
			box = box.Union(image.Rect(first, y, end, y+1))
		}
	}
	return cmp.Or(box, image.Rect(0, 0, 1, 1))
}

func (g *gifWriter) index(pixel [4]uint8) uint8 {
	index, known := g.nearest[pixel]
	if !known {
		index = uint8(g.palette[:unchanged].Index(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}))
		g.nearest[pixel] = index
	}
	return index
}

// takeChanges returns the changes in a box, line after line, and leaves it unchanged.
func (g *gifWriter) takeChanges(box image.Rectangle) []uint8 {
	blank := bytes.Repeat([]uint8{unchanged}, box.Dx())
	g.pixels = g.pixels[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		line := g.changes.Pix[g.changes.PixOffset(box.Min.X, y):][:box.Dx()]
		g.pixels = append(g.pixels, line...)
		copy(line, blank)
	}
	return g.pixels
}

// write writes the changes in a box as a frame.
func (g *gifWriter) write(box image.Rectangle, delay time.Duration) error {
	data := g.unwritten
	data = append(data, frameControl...)
	data = binary.LittleEndian.AppendUint16(data, uint16(delay/(10*time.Millisecond)))
	data = append(data, unchanged, 0)
	data = append(data, frameStart...)
	data = appendPoint(data, box.Min)
	data = appendPoint(data, box.Size())
	data = append(data, frameData...)
	for block := range slices.Chunk(g.compressor.compress(g.takeChanges(box)), longestBlock) {
		data = append(data, byte(len(block)))
		data = append(data, block...)
	}
	data = append(data, 0)
	g.unwritten = data[:0]
	_, err := g.w.Write(data)
	return err
}

func (g *gifWriter) close() error {
	if err := g.wait(); err != nil {
		return err
	}
	_, err := io.WriteString(g.w, trailer)
	return err
}

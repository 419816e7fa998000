package export

import (
	"encoding/binary"
	"math/bits"
)

// The codes of GIF's LZW, for eight bits to a pixel. Each code below clearCode stands for one pixel.
const (
	clearCode = 256
	endCode   = 257
	lastCode  = 4095
)

// A compressor does what compress/lzw does, but passes over a run of unchanged pixels
// at once. Such runs are nearly all of a frame. Its zero value is ready to use.
type compressor struct {
	// longer holds the code of each string with a pixel added, or 0.
	longer [(lastCode + 1) << 8]uint16
	added  []uint32 // the entries of longer that are set, one for each code above endCode
	runs   []uint16 // the codes of 1, 2, 3… unchanged pixels

	out     []byte
	pending uint32 // the bits that do not yet fill a byte
	count   int    // how many those are
}

// compress returns the codes for one or more pixels. They are valid until the next call.
func (c *compressor) compress(pixels []uint8) []byte {
	c.out = c.out[:0]
	c.pending = 0
	c.count = 0
	c.forget()
	c.emit(clearCode)
	for len(pixels) > 0 {
		code, length := c.longestMatch(pixels)
		c.emit(code)
		pixels = pixels[length:]
		if len(pixels) > 0 {
			c.learn(code, pixels[0])
		} else {
			c.learn(code, 0) // a decoder counts this code too, and may widen the next for it
		}
	}
	c.emit(endCode)
	if c.count > 0 {
		c.out = append(c.out, byte(c.pending))
	}
	return c.out
}

// longestMatch returns the longest known string that some pixels start with.
func (c *compressor) longestMatch(pixels []uint8) (code uint16, length int) {
	code = uint16(pixels[0])
	length = 1
	if code == unchanged {
		length = unchangedRun(pixels[:min(len(pixels), len(c.runs))])
		code = c.runs[length-1]
	}
	for _, pixel := range pixels[length:] {
		next := c.longer[entry(code, pixel)]
		if next == 0 {
			break
		}
		code = next
		length++
	}
	return code, length
}

// entry returns an index of longer. The codes that one pixel leads to lie together, which suits the cache.
func entry(code uint16, pixel uint8) uint32 { return uint32(pixel)*(lastCode+1) + uint32(code) }

// unchangedRun returns how many unchanged pixels come first.
func unchangedRun(pixels []uint8) int {
	const eightUnchanged = unchanged * 0x0101010101010101
	length := 0
	for length+8 <= len(pixels) && binary.LittleEndian.Uint64(pixels[length:]) == eightUnchanged {
		length += 8
	}
	for length < len(pixels) && pixels[length] == unchanged {
		length++
	}
	return length
}

// newestCode returns the highest code that is in use.
func (c *compressor) newestCode() uint16 { return endCode + uint16(len(c.added)) }

// learn gives the next code to a string with a pixel added. When the codes run out, it starts afresh.
func (c *compressor) learn(code uint16, pixel uint8) {
	c.added = append(c.added, entry(code, pixel))
	c.longer[entry(code, pixel)] = c.newestCode()
	if pixel == unchanged && code == c.runs[len(c.runs)-1] {
		c.runs = append(c.runs, c.newestCode())
	}
	if c.newestCode() == lastCode {
		c.emit(clearCode)
		c.forget()
	}
}

func (c *compressor) forget() {
	for _, i := range c.added {
		c.longer[i] = 0
	}
	c.added = c.added[:0]
	c.runs = append(c.runs[:0], unchanged)
}

// emit writes a code, in as many bits as the newest needs.
func (c *compressor) emit(code uint16) {
	c.pending |= uint32(code) << c.count
	c.count += bits.Len16(c.newestCode())
	for c.count >= 8 {
		c.out = append(c.out, byte(c.pending))
		c.pending >>= 8
		c.count -= 8
	}
}

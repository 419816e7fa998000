package timeline

import "slices"

// rates holds the steps a second of each speed from Slowest to just below Fastest.
var rates = [...]int64{
	1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 250_000, 1_000_000,
}

// A Speed is a notch on the speed control.
type Speed int

// The speeds that have names.
const (
	Suited  Speed = 0                     // whatever suits the run
	Slowest Speed = 1                     // a step a second
	Fastest       = Speed(len(rates)) + 1 // as fast as it goes
)

// Rate returns the steps a second, for a speed from Slowest to just below Fastest.
func (s Speed) Rate() int64 { return rates[s-Slowest] }

// speedFor returns the lowest speed that plays some steps within a time, but
// never the very slowest, which is for a teacher to choose.
func speedFor(steps, seconds int64) Speed {
	i, _ := slices.BinarySearch(rates[:], steps/seconds)
	return Slowest + Speed(max(i, 1))
}

package text

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
)

// Grouped writes a number that is not negative with commas between its thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Brief writes a number in full if it has up to twelve digits, and otherwise
// rounded, as in "≈ 1.24 × 10⁴³".
func Brief(n *big.Int) string { return rounded(n, 1e12, 2) }

// Compact is Brief for a place with room for only eight digits.
func Compact(n *big.Int) string { return rounded(n, 1e8, 1) }

func rounded(n *big.Int, from int64, decimals int) string {
	if n.Cmp(big.NewInt(from)) < 0 {
		return Grouped(n.Int64())
	}
	mantissa, exponent, _ := strings.Cut(new(big.Float).SetInt(n).Text('e', decimals), "e+")
	raise := func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }
	return "≈ " + mantissa + " × 10" + strings.Map(raise, strings.TrimLeft(exponent, "0"))
}

// Duration gives a number of seconds in the one unit that suits it.
func Duration(seconds float64) Message {
	const day = 24 * time.Hour
	message, unit := New("time.seconds"), time.Second
	switch {
	case seconds >= (730 * day).Seconds():
		message, unit = New("time.years"), 365*day
	case seconds >= (2 * day).Seconds():
		message, unit = New("time.days"), day
	case seconds >= (2 * time.Hour).Seconds():
		message, unit = New("time.hours"), time.Hour
	case seconds >= (2 * time.Minute).Seconds():
		message, unit = New("time.minutes"), time.Minute
	}
	return message.Count(int64(min(max(1, math.Round(seconds/unit.Seconds())), 1e15)))
}

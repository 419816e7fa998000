package puzzle

import (
	"context"
	"math"
	"slices"

	"chessdemo/internal/engine/scene"
)

// chartSteps is the most steps that one point of the chart of work may take.
const chartSteps = 10_000_000

// WorkChart plots the work that two algorithms take to give a right answer, against the size of
// problems like p. It returns nil if the puzzle has no such problems, if a run is an outside
// one, or if the chart would show no difference.
func WorkChart(ctx context.Context, p Problem, own, rival int) (*scene.Chart, error) {
	growth := p.Puzzle.Growth
	if growth == nil || max(own, rival) >= len(p.Puzzle.Algorithms) {
		return nil, nil
	}
	problems, first, size := growth.Series(p)
	chart := &scene.Chart{Title: growth.Title, Axis: growth.Axis, Scale: scene.Logarithmic, Chosen: size}
	for _, algorithm := range []int{own, rival} {
		amounts, err := workOn(ctx, problems, algorithm)
		if err != nil {
			return nil, err
		}
		chart.Series = append(chart.Series, scene.Series{Title: p.Puzzle.Algorithms[algorithm].Title, First: first, Amounts: amounts})
	}
	if coincide(chart.Series[0].Amounts, chart.Series[1].Amounts) {
		return nil, nil
	}
	if growth.Brute != nil {
		brute := scene.Series{Title: growth.BruteTitle, First: first, Reference: true}
		for i := range problems {
			brute.Amounts = append(brute.Amounts, growth.Brute(first+i))
		}
		chart.Series = append(chart.Series, brute)
	}
	return chart, nil
}

// workOn returns an algorithm's work on each problem, or NaN where it gives no right answer.
func workOn(ctx context.Context, problems []Problem, algorithm int) ([]float64, error) {
	amounts := slices.Repeat([]float64{math.NaN()}, len(problems))
	for i, p := range problems {
		p.AlgorithmIndex = algorithm
		result, _, err := Solve(ctx, p, chartSteps)
		if err != nil {
			return nil, err
		}
		if result != nil && result.Printed != scene.Unknown && result.Fault.IsZero() {
			amounts[i] = float64(result.Work.Amount)
		}
	}
	return amounts, nil
}

// coincide reports whether two lines lie too close to tell apart on a log scale, wherever both are known.
func coincide(a, b []float64) bool {
	const visibleRatio = 1.25
	for i := range a {
		if max(a[i], b[i]) > visibleRatio*min(a[i], b[i]) { // this is false if either is NaN
			return false
		}
	}
	return true
}

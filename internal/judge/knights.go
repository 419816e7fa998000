package judge

import (
	"context"
	"math"
	"strconv"

	"chessdemo/internal/input"
	"chessdemo/internal/problem"
	"chessdemo/internal/text"
	"chessdemo/solver"
	"chessdemo/solver/knight"
)

func pathCase(b solver.Board, from, to solver.Square) Case {
	return Case{Problem: problem.Problem{Mode: problem.Path, Board: b, From: from, To: to}}
}

func reachCase(b solver.Board, from solver.Square, moves int) Case {
	return Case{Problem: problem.Problem{Mode: problem.Reach, Board: b, From: from, Moves: moves}}
}

func readBoard(s *input.Scanner, maxSide int) solver.Board {
	return problem.SquareBoard(s.Int(text.New("what.size"), 1, maxSide))
}

func readKnightDistance(s *input.Scanner) Case {
	b := problem.SquareBoard(200)
	xy := func() solver.Square { return solver.Square{Col: s.Col(b, 1), Row: s.Row(b, 1)} }
	return pathCase(b, xy(), xy())
}

func readKnightReach(s *input.Scanner) Case {
	b := readBoard(s, knight.MaxSide)
	moves := s.Int(text.New("what.moves"), 0, math.MaxInt)
	return reachCase(b, s.Pair(b, 1), moves)
}

func answerDistance(ctx context.Context, output []byte, c Case) ([]byte, error) {
	distance, err := c.Knight().Distance(ctx, c.To)
	return strconv.AppendInt(output, int64(distance), 10), err
}

func answerReach(ctx context.Context, output []byte, c Case) ([]byte, error) {
	reach, err := c.Knight().Reach(ctx, c.Moves)
	return strconv.AppendInt(output, reach, 10), err
}

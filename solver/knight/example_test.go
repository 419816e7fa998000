package knight_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"chessdemo/solver"
	"chessdemo/solver/knight"
)

func ExampleSearch_Distance() {
	s := knight.Search{Board: solver.Board{Rows: 200, Cols: 200}, From: solver.Square{Row: 1, Col: 1}}
	moves, err := s.Distance(context.Background(), solver.Square{Row: 200, Col: 200})
	fmt.Println(moves, err)
	// Output: 134 <nil>
}

func ExampleSearch_Reach() {
	s := knight.Search{Board: solver.Board{Rows: 4, Cols: 4}, From: solver.Square{Row: 1, Col: 1}}
	fmt.Println(s.Reach(context.Background(), 2))
	// Output: 8 <nil>
}

func ExampleSearch_Paths() {
	s := knight.Search{Board: solver.Board{Rows: 8, Cols: 8}, From: solver.Square{Row: 1, Col: 1}}
	paths, err := s.Paths(context.Background(), solver.Square{Row: 2, Col: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(paths.Count(), paths.At(big.NewInt(1)))
	// Output: 10 [1,1 2,3 1,5 3,4 2,2]
}

func ExampleSearch_ReachSteps() {
	s := knight.Search{Board: solver.Board{Rows: 8, Cols: 8}, From: solver.Square{Row: 1, Col: 1}}
	steps, err := s.ReachSteps(1)
	if err != nil {
		log.Fatal(err)
	}
	for step := range steps {
		if step.Kind == knight.Discover {
			fmt.Println(step.Square, "at distance", step.Distance)
		}
	}
	// Output:
	// 1,1 at distance 0
	// 2,3 at distance 1
	// 3,2 at distance 1
}

package queens_test

import (
	"context"
	"fmt"
	"log"

	"chessdemo/solver"
	"chessdemo/solver/queens"
)

func ExamplePuzzle_Count() {
	fmt.Println(queens.Puzzle{N: 8}.Count(context.Background(), queens.Options{}))
	// Output: 92 <nil>
}

func ExamplePuzzle_Solutions() {
	p := queens.Puzzle{N: 5, Pinned: []solver.Square{{Row: 3, Col: 3}}}
	for s, err := range p.Solutions(context.Background(), nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s)
	}
	// Output:
	// 2 5 3 1 4
	// 4 1 3 5 2
}

func ExampleIndex_At() {
	index, err := queens.Puzzle{N: 8}.Index()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(index.At(context.Background(), 92, queens.Options{}))
	// Output: 8 4 1 3 6 2 7 5 <nil>
}

func ExampleSearch() {
	search, err := queens.Puzzle{N: 4}.Search()
	if err != nil {
		log.Fatal(err)
	}
	for search.Next() != queens.Done {
		if search.Step().Kind == queens.Solved {
			fmt.Println(search.Queens(), "after trying", search.Tally().Tried, "squares")
		}
	}
	// Output:
	// 2 4 1 3 after trying 26 squares
	// 3 1 4 2 after trying 38 squares
}

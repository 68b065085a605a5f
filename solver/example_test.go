package solver_test

import (
	"errors"
	"fmt"
	"log"
	"maps"

	"wordladder/solver"
)

func Example() {
	g, err := solver.New([]string{"cold", "cord", "card", "ward", "warm", "word", "worm"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Ladder("COLD", "WARM"))
	fmt.Println(g.Count("cold", "warm"))
	// Output:
	// [cold cord card ward warm] <nil>
	// 3 <nil>
}

func ExampleNewRanked() {
	g, err := solver.NewRanked(maps.All(map[string]int{"cat": 1, "cot": 2, "cog": 5, "dot": 2, "dog": 1}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Ladder("cat", "dog"))
	// Output: [cat cot dot dog] <nil>
}

func ExampleGraph_ClassicLength() {
	g, err := solver.New([]string{"hot", "dot", "dog", "lot", "log"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.ClassicLength("hit", "cog", solver.EndsGoal))
	fmt.Println(g.ClassicLength("hit", "cog", solver.EndsNone))
	// Output:
	// 0
	// 5
}

func ExampleUnknownWordError() {
	g, err := solver.New([]string{"cat", "dog"})
	if err != nil {
		log.Fatal(err)
	}
	_, err = g.Ladder("cat", "dgo")
	if unknown, ok := errors.AsType[*solver.UnknownWordError](err); ok {
		fmt.Println("check the spelling of", unknown.Word)
	}
	// Output: check the spelling of dgo
}

func ExampleGraph_Shortest() {
	g, err := solver.New([]string{"cold", "cord", "card", "ward", "warm", "word", "worm"})
	if err != nil {
		log.Fatal(err)
	}
	all, err := g.Shortest("cold", "warm", solver.Avoid("card"))
	if err != nil {
		log.Fatal(err)
	}
	for ladder := range all.All() {
		fmt.Println(ladder)
	}
	// Output:
	// [cold cord word ward warm]
	// [cold cord word worm warm]
}

func ExampleRules() {
	g, err := solver.New([]string{"tea", "eat", "heat", "meat"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Ladder("tea", "meat", solver.Change|solver.Resize|solver.Anagram, solver.Via("heat")))
	// Output: [tea eat heat meat] <nil>
}

func ExampleLadders_Through() {
	g, err := solver.New([]string{"cold", "cord", "card", "ward", "warm", "word", "worm"})
	if err != nil {
		log.Fatal(err)
	}
	all, err := g.Shortest("cold", "warm")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(all.Through("WORM"), all.Through("cart"))
	// Output: [cold cord word worm warm] []
}

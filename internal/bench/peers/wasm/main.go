//go:build js

// Wasm offers the solver to race.cjs. The loop over the pairs is on this side,
// as the site's own calls are.
package main

import (
	"strings"
	"syscall/js"

	"wordladder/solver"
)

// prepare takes the words and the pairs' words, separated by spaces. It returns
// a function that answers the pairs in a range, and one that reads an answer.
func prepare(_ js.Value, args []js.Value) any {
	g, err := solver.New(strings.Fields(args[0].String()))
	if err != nil {
		panic(err)
	}
	ends := strings.Fields(args[1].String())
	moves := make([]int, len(ends)/2)
	return map[string]any{
		"run": js.FuncOf(func(_ js.Value, args []js.Value) any {
			for i, end := args[0].Int(), args[1].Int(); i < end; i++ {
				moves[i], err = g.Distance(ends[2*i], ends[2*i+1])
				if err != nil {
					panic(err)
				}
			}
			return nil
		}),
		"answer": js.FuncOf(func(_ js.Value, args []js.Value) any { return moves[args[0].Int()] }),
	}
}

func main() {
	js.Global().Set("prepareSolver", js.FuncOf(prepare))
	select {}
}

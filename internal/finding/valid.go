package finding

import "slices"

// AreValid reports whether steps and costs could be of a program of so many lines, on words of so many letters.
// The rest of this package relies on that.
func AreValid(steps []Step, costs []Cost, lines, letters int) bool {
	const mostSteps = 50_000
	isALine := func(line int) bool { return 1 <= line && line <= lines }
	isOddCost := func(c Cost) bool { return !isALine(c.Line) || c.Runs < 1 || c.Seconds < 0 }
	if len(steps) > mostSteps || slices.ContainsFunc(costs, isOddCost) {
		return false
	}
	depth := 0
	for _, step := range steps {
		if step.Call != nil {
			depth++
		}
		hasOddCaller := step.Call != nil && step.Call.From != 0 && !isALine(step.Call.From)
		if !isALine(step.Line) || step.Depth < 1 || step.Depth > depth || hasOddCaller {
			return false
		}
		depth = step.Depth
		for _, held := range step.Set {
			if held.Word != "" && len(held.Word) != letters {
				return false
			}
		}
	}
	return true
}

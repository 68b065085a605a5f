package mistake

import (
	"math/rand/v2"
	"slices"
	"testing"

	"wordladder/internal/problem"
	"wordladder/solver"
)

// A usual program tries a to z in each position, and marks a word by removing it from a set.
// It is written as learners write it, and shares nothing with the searches of this package.
type usual struct {
	mistake                                    Mistake
	testsOnTaking, skipsOwnLetter, testsItsSet bool
}

func (u usual) run(p problem.Problem) Output {
	words := map[string]bool{}
	for _, word := range p.Words {
		words[word] = true
	}
	if u.testsItsSet && !words[p.To] {
		return Output{}
	}
	queue, work := []string{p.From}, 0
	for length := 1; len(queue) > 0; length++ {
		size := len(queue)
		for i := 0; i < size; i++ {
			word := queue[0]
			queue = queue[1:]
			if word == p.To {
				return Output{Number: length}
			}
			for at := range len(word) {
				for letter := byte('a'); letter <= 'z'; letter++ {
					next := word[:at] + string(letter) + word[at+1:]
					if !words[next] || u.skipsOwnLetter && next == word {
						continue
					}
					if next == p.To && !u.testsOnTaking {
						return Output{Number: length + 1}
					}
					queue = append(queue, next)
					words[next] = u.mistake == NoMarks
				}
			}
			work++
			switch {
			case work > 5000:
				return Output{Trouble: OutOfTime}
			case u.mistake == LiveSize:
				size = len(queue)
			case u.mistake == CountPerWord:
				size = 0
			}
		}
	}
	return Output{}
}

func usualPrograms() (all []usual) {
	for _, m := range []Mistake{LiveSize, NoMarks, CountPerWord} {
		for choices := range 8 {
			all = append(all, usual{m, choices&1 != 0, choices&2 != 0, choices&4 != 0})
		}
	}
	return all
}

func TestTheTelltalesNameTheMistakeOfAUsualProgram(t *testing.T) {
	for _, program := range usualPrograms() {
		var observations []Observation
		for _, p := range Telltales {
			observations = append(observations, Observation{NewBench(p), program.run(p)})
		}
		if got := Explain(observations...); !slices.Equal(got, []Mistake{program.mistake}) {
			t.Errorf("%+v is taken for %v", program, got)
		}
	}
}

func TestAnyWrongOutputOfAUsualProgramIsExplainedByItsMistake(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 3))
	wrong := 0
	for range 40 {
		p := randomProblem(rng)
		p.Ends, p.Words = solver.EndsGoal, slices.Compact(slices.Sorted(slices.Values(p.Words)))
		for _, program := range usualPrograms() {
			o := Observation{NewBench(p), program.run(p)}
			if p.From == p.To || !o.IsWrong() || o.Got.Trouble == OutOfTime && o.Right().Length > 0 {
				continue
			}
			wrong++
			if got := Explain(o); !slices.Contains(got, program.mistake) {
				t.Errorf("%+v gives %v on %v, and is taken for %v", program, o.Got, p, got)
			}
		}
	}
	if wrong < 100 {
		t.Errorf("only %d outputs were wrong", wrong)
	}
}

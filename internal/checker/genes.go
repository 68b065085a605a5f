package checker

import (
	"math/rand/v2"
	"slices"
	"strings"

	"wordladder/internal/problem"
)

// These are the promises of LeetCode 433. A right program may rely on them, for instance by trying every path.
const (
	bases       = "acgt"
	geneLength  = 8
	largestBank = 10
)

var geneExamples = []problem.Problem{
	problem.Classic("aaccggtt", "aaccggta", "aaccggta"),
	problem.Classic("aaccggtt", "aaacggta", "aaccggta aaccgcta aaacggta"),
	problem.Classic("aaaaaccc", "aacccccc", "aaaacccc aaaccccc aacccccc"),
	problem.Classic("aaccggtt", "aaccggta", ""),
}

// geneCases respells the cases of a group as genes, and leaves out those that cannot be.
func geneCases(group string, cases []testCase) (genes []testCase) {
	random := rand.New(rand.NewPCG(0, 0))
	var problems []problem.Problem
	if group == "examples" {
		problems = slices.Clone(geneExamples)
	}
	if group == "letters" {
		problems = everyMutation()
	}
	for _, c := range cases {
		if gene, fits := asGenes(c.Problem, random); fits {
			problems = append(problems, gene)
		}
	}
	for _, p := range problems {
		p.Output = problem.Moves
		genes = append(genes, testCase{Problem: p, isFiller: group == "random"})
	}
	return genes
}

// everyMutation puts each base in each position.
func everyMutation() (all []problem.Problem) {
	for i := range bases {
		start := strings.Repeat(string(bases[(i+1)%len(bases)]), geneLength)
		p := problem.Classic(start, start, "")
		for at := range geneLength {
			p.To = with(p.To, at, bases[i])
			p.Words = append(p.Words, p.To)
		}
		all = append(all, p)
	}
	return all
}

// asGenes keeps a problem's graph. Each position of its words goes to one of the gene's, and its letters to bases.
func asGenes(p problem.Problem, random *rand.Rand) (gene problem.Problem, fits bool) {
	words := slices.Concat([]string{p.From, p.To}, p.Words)
	if len(p.From) > geneLength || len(p.Words) > largestBank {
		return p, false
	}
	genes := make([]string, len(words))
	for _, source := range random.Perm(geneLength) {
		var letters []byte
		order := random.Perm(len(bases))
		for i, word := range words {
			letter := (word + strings.Repeat("-", geneLength))[source]
			if !slices.Contains(letters, letter) {
				letters = append(letters, letter)
			}
			if len(letters) > len(bases) {
				return p, false
			}
			genes[i] += string(bases[order[slices.Index(letters, letter)]])
		}
	}
	p.From, p.To, p.Words = genes[0], genes[1], genes[2:]
	return p, true
}

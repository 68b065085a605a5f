package neighbours

import (
	"slices"
	"strings"
	"testing"

	"wordladder/solver"
)

func TestEachWayFindsTheNeighboursWithTheWorkClaimed(t *testing.T) {
	for _, list := range []string{"hot dot dog lot log cog zzz", "bär bår båt 中文字 中国字"} {
		g, _ := solver.New(strings.Fields(list))
		f := New(slices.Sorted(slices.Values(strings.Fields(list))), 3)
		asked := append(strings.Fields(list), "hit", "béé")
		var made [3]int
		for _, word := range asked {
			want, _ := g.Neighbours(word)
			for way, probes := range [][]Probe{f.Scan(word), f.TryLetters(word), f.Buckets(word)} {
				var found []string
				for _, p := range probes {
					found = append(found, p.Found...)
				}
				slices.Sort(found)
				if !slices.Equal(found, want) {
					t.Errorf("way %d finds %v next to %s, want %v", way, found, word, want)
				}
				made[way] += len(probes)
			}
		}
		filed := 0
		for _, bucket := range f.buckets {
			filed += len(bucket)
		}
		if got, want := f.Work(asked), (Work{made[0], made[1], made[2], filed}); got != want {
			t.Errorf("%s: claimed %+v, made %+v", list, got, want)
		}
	}
}

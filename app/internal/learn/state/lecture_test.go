//go:build !js

package state

import (
	"slices"
	"testing"

	"wordladder/solver"
)

func (v visit) segmentsPassed(direction int) (passed []Search, presses int) {
	passed = []Search{v.View.Search}
	for ; v.CanMove(direction); presses++ {
		v.do(func() { v.Move(direction) })
		passed = append(passed, v.View.Search)
	}
	return slices.Compact(passed), presses
}

func TestAClickerGoesThroughTheLectureAndBack(t *testing.T) {
	var want []Search
	for _, segment := range Lecture {
		want = append(want, segment.Search)
	}
	v := open("#/learn?present=1")
	passed, forwards := v.segmentsPassed(1)
	if !slices.Equal(passed, want) {
		t.Errorf("it showed %v", passed)
	}
	passed, backwards := v.segmentsPassed(-1)
	slices.Reverse(passed)
	if !slices.Equal(passed, want) || backwards != forwards {
		t.Errorf("%d presses forwards, and %d back through %v", forwards, backwards, passed)
	}
}

func TestOutsidePresentTheKeysStopAtALessonsEnd(t *testing.T) {
	if passed, _ := open("#/learn").segmentsPassed(1); len(passed) != 1 {
		t.Errorf("it showed %v", passed)
	}
}

func TestTheClickerGoesOnFromASegmentThatHasBeenChanged(t *testing.T) {
	v := open("#/learn?from=black&to=white&versus=dfs&present=1")
	v.do(func() { v.ChooseVersus(solver.AStar) })
	passed, _ := v.segmentsPassed(1)
	if passed[1].Mode != FindingNeighbours {
		t.Errorf("after the race with A* comes %+v", passed[1])
	}
}

//go:build !js

package state

import "testing"

func TestALinkForPupilsOpensYourTurnBlank(t *testing.T) {
	s := open("#/learn?mode=try&from=hit&to=cog&words=hit,hot,dot,dog,cog&picks=hit,hot").Subject()
	if s.Link.Has("picks") || s.Embed.Has("picks") || !s.WithAnswers.Has("picks") {
		t.Errorf("pupils get %s and %s, and the teacher %s", s.Link, s.Embed, s.WithAnswers)
	}
}

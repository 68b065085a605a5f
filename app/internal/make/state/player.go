package state

import (
	"context"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/make/ladder"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// A Player goes through a ladder clue by clue. Each clue has two steps: asked, and then answered.
type Player struct {
	ladder.Handout
	Whole   bool // The link could be read.
	Guess   *host.Input
	Verdict say.Message // on the last guess
	Wrong   bool

	host        *host.Host
	step        int
	translating host.Task
}

func newPlayer(h *host.Host) *Player { return &Player{host: h, Guess: h.NewInput("guess")} }

func (p *Player) open(r *link.Reader) {
	p.Handout, p.Whole = ladder.ReadHandout(r, p.host.Lists)
	if p.Whole {
		p.show(r.Int("step", 0, p.lastStep(), 0))
	}
	if code := p.SheetLanguage; code != "" {
		p.translating.Start(p.host, func(context.Context) func() {
			voice, _ := p.host.Messages(code) // Without it, the cues are in the interface's language.
			return func() { p.Voice = voice }
		})
	}
}

func (p *Player) lastStep() int { return 2 * (len(p.Words) - 1) }

// At returns the rung whose clue is on show.
func (p *Player) At() int { return min(p.step/2+1, len(p.Words)-1) }

// TitleSoFar returns the title without any word that is still to be found.
func (p *Player) TitleSoFar() string {
	if p.Revealed() {
		return p.TitleAt(p.At())
	}
	return p.TitleAt(p.At() - 1)
}

// AtStart reports whether there is no step to go back to.
func (p *Player) AtStart() bool { return p.step == 0 }

// Revealed reports whether the clue's answer is on show.
func (p *Player) Revealed() bool { return p.step%2 == 1 || p.Finished() }

// Finished reports whether every clue is past.
func (p *Player) Finished() bool { return p.step == p.lastStep() }

func (p *Player) show(step int) {
	p.step = min(max(step, 0), p.lastStep())
	p.Verdict, p.Wrong = say.Message{}, false
	p.Guess.Set("")
}

func (p *Player) goTo(step int) {
	p.show(step)
	p.host.Amend(p.Link().Unless("step", strconv.Itoa(p.step), "0"))
}

// Next reveals the answer, or goes on to the next clue.
func (p *Player) Next() {
	p.goTo(p.step + 1)
	if p.Revealed() && !p.Finished() {
		p.Verdict = say.Text("make.play.revealed").Word("word", p.Words[p.At()])
	}
}

// Back undoes [Player.Next].
func (p *Player) Back() { p.goTo(p.step - 1) }

// Restart goes back to the first clue.
func (p *Player) Restart() { p.goTo(0) }

// Check judges what has been typed. The right word leads straight to the next clue.
func (p *Player) Check() {
	typed := strings.TrimSpace(p.Guess.Text())
	guess, _ := wordlist.Normalize(typed) // What is not a word is just a wrong answer.
	answer := p.Words[p.At()]
	switch {
	case p.Revealed():
		p.Next()
		// An earlier release left the accents out of its links, and did not say so.
	case p.Spelling.Spell(guess) == answer, !p.Spelling.IgnoreAccents && wordlist.StripAccents(guess) == answer:
		p.goTo(p.step + 2)
		p.Verdict = say.Text("make.play.right").Word("word", answer)
	case typed != "":
		p.Verdict, p.Wrong = say.Text("make.play.wrong").Quote("guess", typed), true
		p.Guess.Set("")
	}
}

// Enlarge fills the screen.
func (p *Player) Enlarge() { p.host.Fullscreen(true) }

// startTyping spares a click on the field, which does not take the focus by itself as the page may be in a frame.
func (p *Player) startTyping(letter string) {
	p.Guess.Set(p.Guess.Text() + letter)
	p.host.Focus(p.Guess.ID)
}

// key takes letters, and the keys that a presenter's clicker sends.
func (p *Player) key(key host.Key) (action func()) {
	isArrow := key.Name == "ArrowRight" || key.Name == "ArrowLeft"
	movesNoCaret := isArrow && p.Guess.Text() == ""
	if key.Claimed && !movesNoCaret {
		return nil
	}
	switch key.Name {
	case "PageDown", "ArrowRight":
		return p.Next
	case "PageUp", "ArrowLeft":
		return p.Back
	}
	if letter, err := wordlist.Normalize(key.Name); err == nil && wordlist.Letters(letter) == 1 {
		return func() { p.startTyping(letter) }
	}
	return nil
}

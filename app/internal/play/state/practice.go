package state

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/link"
	"wordladder/app/internal/pairform/asking"
	"wordladder/app/internal/pairform/form"
	"wordladder/app/internal/play/game"
	"wordladder/internal/problem"
	"wordladder/internal/puzzle"
	"wordladder/internal/say"
	"wordladder/solver/wordlist"
)

// A random puzzle has from fewestMoves to mostMoves.
const fewestMoves, mostMoves = 3, 8

// Difficulties are the moves in a puzzle of each.
type Difficulties struct{ Easy, Medium, Hard int }

// Practice is where a game is chosen: at random, by its words, or already played.
type Practice struct {
	Letters  int         // 0 for whatever suits the list
	Moves    int         // 0 for the medium difficulty
	Trouble  say.Message // with finding a random puzzle
	Form     *form.Form
	Pasted   *host.Input
	Refusal  say.Message // of the pasted ladder
	LeftOut  []string    // of the text that it was in
	Task     host.Task
	reviewed []string // the ladder that LeftOut is about

	Home *link.List // the list of another language that the pasted words seem to belong to, or nil

	host *host.Host
}

func newPractice(h *host.Host) *Practice {
	p := &Practice{host: h, Pasted: h.NewInput("pasted-ladder")}
	p.Form = form.New(h, p.set)
	return p
}

func (p *Practice) open(r *link.Reader) {
	p.Trouble, p.Refusal, p.Home = say.Message{}, say.Message{}, nil
	p.Letters = r.Int("letters", 1, wordlist.MaxLetters, p.Letters)
	p.Moves = r.Int("moves", fewestMoves, mostMoves, p.Moves)
	p.Form.Pair.List = p.host.Lists.Chosen()
	if r.Has("lang") && r.Language() != p.Form.Pair.List.Language {
		p.Form.Pair.List = link.InLanguage(r.Language())
	}
}

func (p *Practice) writeLink() {
	l := Choosing.Link()
	if list := p.Form.Pair.List; list != p.host.Lists.Chosen() {
		l = l.With("lang", p.host.Lists.Language(list).Code)
	}
	p.host.Amend(l.Unless("letters", strconv.Itoa(p.Letters), "0").Unless("moves", strconv.Itoa(p.Moves), "0"))
}

// DifficultiesOn returns the difficulties that suit a list's language.
func (p *Practice) DifficultiesOn(list link.List) Difficulties {
	language := p.host.Lists.Language(p.host.Lists.BuiltInFor(list))
	_, usual := language.At(list.Level).PuzzleShape()
	return Difficulties{Easy: fewestMoves, Medium: usual, Hard: cmp.Or(language.HardMoves, mostMoves)}
}

// MovesOn returns the moves of the next random puzzle on a list.
func (p *Practice) MovesOn(list link.List) int { return cmp.Or(p.Moves, p.DifficultiesOn(list).Medium) }

// ChooseMoves sets the difficulty of a random puzzle.
func (p *Practice) ChooseMoves(moves int) {
	p.Moves = moves
	if moves == p.DifficultiesOn(p.Form.Pair.List).Medium {
		p.Moves = 0
	}
	p.writeLink()
}

// ChooseLetters sets the length of its words.
func (p *Practice) ChooseLetters(letters int) {
	p.Letters = letters
	p.writeLink()
}

// ChooseList sets the list of every kind of practice.
func (p *Practice) ChooseList(list link.List) {
	if list.Language != p.Form.Pair.List.Language {
		p.Letters, p.Moves = 0, 0
	}
	p.host.Use(list)
	p.Form.Pair.List = list
	p.writeLink()
}

// Deal starts a random game. On a list with no ladder so long, it is as long as can be.
func (p *Practice) Deal() { p.DealOn(p.Form.Pair.List) }

// DealOn is [Practice.Deal] on some list.
func (p *Practice) DealOn(list link.List) {
	request := puzzle.Request{Letters: p.Letters, Moves: p.MovesOn(list), Count: 1, Seed: rand.Uint64()}
	p.Task.Start(p.host, func(ctx context.Context) func() {
		pair, err := p.findPuzzle(ctx, list, request)
		return func() {
			if err == nil {
				p.host.Follow(pair.Link("play"))
				return
			}
			p.Trouble = say.Text("play.words-not-loaded").With("error", err.Error())
			if short, ok := errors.AsType[*puzzle.Shortfall](err); ok {
				p.Trouble = short.Explain()
			}
			p.host.Say(p.Trouble)
		}
	})
}

func (p *Practice) findPuzzle(ctx context.Context, chosen link.List, request puzzle.Request) (link.Pair, error) {
	list, err := p.host.Lists.Open(chosen)
	if err != nil {
		return link.Pair{}, err
	}
	found, err := puzzle.Generate(ctx, list, request)
	if short, ok := errors.AsType[*puzzle.Shortfall](err); ok && short.Longest > 0 {
		request.Moves = min(short.Longest, request.Moves-1)
		found, err = puzzle.Generate(ctx, list, request)
	}
	if err != nil {
		return link.Pair{}, err
	}
	return link.Pair{From: found[0].From, To: found[0].To, List: chosen}, nil
}

// set starts a game on the pair in the form, if it can be played.
func (p *Practice) set(pair link.Pair) {
	shown := pair
	shown.Output = problem.Unasked // A game needs a ladder, even if a judge does not.
	p.Form.Fill(shown)
	p.Task.Start(p.host, func(ctx context.Context) func() {
		obstacles := game.SetUp(ctx, p.host.Lists, pair).Obstacles
		return func() {
			p.Form.Obstacles = obstacles
			p.Form.FocusProblem()
			if obstacles == nil { // The board reports a failure to load.
				p.host.Follow(pair.Link("play"))
			}
		}
	})
}

// Review opens the review of the pasted ladder, if it is a legal one.
func (p *Practice) Review() {
	words, leftOut := game.Split(p.Pasted.Text())
	p.Refusal, p.LeftOut, p.Home = say.Message{}, leftOut, nil
	if len(words) < 2 {
		p.Refusal = say.Text("practice.paste-two-words")
		return
	}
	if len(words) > game.MostReviewed+1 {
		p.Refusal = say.Text("practice.too-long").Count("most", game.MostReviewed)
		return
	}
	pair := link.Pair{From: words[0], To: words[len(words)-1], List: p.Form.Pair.List}
	p.Task.Start(p.host, func(ctx context.Context) func() {
		table := game.SetUpReview(ctx, p.host.Lists, pair)
		ladder, refusal := judgePasted(table, words)
		home, isForeign := link.List{}, false
		if !refusal.IsZero() {
			home, _, isForeign = p.host.Lists.HomeOf(pair.List, words)
		}
		return func() {
			p.Refusal, p.reviewed = refusal, ladder
			if isForeign {
				p.Refusal, p.Home = asking.LookForeign(p.host.Lists, home, pair.List), &home
			}
			if refusal.IsZero() {
				p.host.Follow(link.To("play").With("ladder", strings.Join(ladder, ",")).WithList(pair.List))
			}
		}
	})
}

// ReviewAtHome reviews the pasted ladder on the list that its words seem to belong to.
func (p *Practice) ReviewAtHome() {
	if p.Home != nil {
		p.ChooseList(*p.Home)
		p.Review()
	}
}

// LeftOutOf returns the words that were pasted with a ladder, and are no part of it.
func (p *Practice) LeftOutOf(ladder []string) []string {
	if ladder == nil || !slices.Equal(ladder, p.reviewed) {
		return nil
	}
	return p.LeftOut
}

func judgePasted(table game.Table, words []string) (ladder []string, refusal say.Message) {
	switch {
	case table.Obstacles != nil:
		return nil, table.Obstacles[0].Text
	case table.Err != nil:
		return words, say.Message{} // The board reports it, with a way to try again.
	}
	ladder, refused := table.Referee.Replay(words)
	if refused.Foul != game.NoFoul {
		return nil, refused.ExplainMove(len(ladder))
	}
	return ladder, say.Message{}
}

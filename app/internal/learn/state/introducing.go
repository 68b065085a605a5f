package state

import (
	"context"
	"strconv"
	"strings"

	"wordladder/app/internal/host"
	"wordladder/app/internal/learn/intro"
	"wordladder/app/internal/learn/lesson"
	"wordladder/app/internal/link"
	"wordladder/app/internal/recording"
	"wordladder/app/internal/savedlists"
)

// These elements of the introduction take the focus.
const (
	ScreenTitle host.ID = "screen-title"
	ScreenTask  host.ID = "screen-task"
	MazeSquare  host.ID = "maze-square" // the one under the cursor
)

// finished is the bookmark of someone who has finished or skipped the introduction. Any other is a screen's number.
const finished = "done"

// introducing is the introduction. It has no form, so its actions take nothing that has been typed.
type introducing struct{ plainMode }

func (introducing) traits() Traits { return Traits{name: "intro"} }

func (introducing) read(r *link.Reader, s *Search) {
	s.Screen = r.Int("screen", 1, len(intro.Screens), 1)
}

func (introducing) write(s Search, l link.Link) link.Link {
	return l.With("screen", strconv.Itoa(s.Screen))
}

func (introducing) ownPair(Search) (link.Pair, bool) { return intro.Pair, true }

func (introducing) search(ctx context.Context, lists *savedlists.Library, s Search) Outcome {
	visit, err := intro.Open(ctx, lists, s.Screen)
	return Outcome{Ready: err == nil, Err: err, Visit: visit}
}

func (introducing) frames(*Page, recording.Place) []recording.Frame { return nil }

func viewOfScreen(number int) View {
	return newView(Search{Pair: intro.Pair, Mode: Introducing, Screen: number})
}

// Entrance is the introduction, where it was left, until it has been finished or skipped.
func (p *Page) Entrance() link.Link {
	bookmark := p.Host.Bookmark()
	if bookmark == finished {
		return link.To("learn")
	}
	number, _ := strconv.Atoi(bookmark)
	return p.screenAsLeft(min(max(number, 1), len(intro.Screens))).Link()
}

func picksKey(screen int) string { return "learn/intro/" + strconv.Itoa(screen) }

func (p *Page) screenAsLeft(number int) View {
	view := viewOfScreen(number)
	view.Picks = p.Host.Kept(picksKey(number))
	return view
}

// Screen returns the introduction's screen that is on show.
func (p *Page) Screen() intro.Screen { return intro.Screens[p.View.Screen-1] }

// IsOnLastScreen reports whether the introduction has no screen after this one.
func (p *Page) IsOnLastScreen() bool { return p.View.Screen == len(intro.Screens) }

// ScreenIsDone reports whether the screen has nothing more to ask.
func (p *Page) ScreenIsDone() bool { return p.Outcome.Visit != nil && p.Outcome.Visit.Done() }

// showVisit plays the view's picks over again.
func (p *Page) showVisit() {
	if visit := p.Outcome.Visit; visit != nil {
		visit.Replay(strings.Split(p.View.Picks, ","))
	}
	if p.View.Mode == Introducing {
		p.keepPlace()
	}
}

// keepPlace sets the bookmark, unless the introduction is on someone else's page or has been finished before.
func (p *Page) keepPlace() {
	p.Host.Keep(picksKey(p.View.Screen), p.View.Picks)
	switch {
	case p.Host.Embedded() || p.Host.Bookmark() == finished:
	case p.IsOnLastScreen() && p.ScreenIsDone():
		p.Host.SetBookmark(finished)
	default:
		p.Host.SetBookmark(strconv.Itoa(p.View.Screen))
	}
}

// changeVisit is the only way in which someone changes the visit.
func (p *Page) changeVisit(change func(*intro.Visit)) {
	visit := p.Outcome.Visit
	if visit == nil {
		return
	}
	change(visit)
	p.View.Picks = strings.Join(visit.Picks, ",")
	p.keepPlace()
	p.writeLink()
}

// PickOnScreen takes a word, a square or a size as an answer in the introduction.
func (p *Page) PickOnScreen(pick string) {
	p.changeVisit(func(v *intro.Visit) {
		v.Pick(pick)
		if v.TakesWords() && v.Done() { // The words have ceased to be buttons.
			p.Host.FocusNext(host.StepButton)
		}
	})
}

// ChooseOnScreen takes an answer from a button, which may then go away.
func (p *Page) ChooseOnScreen(pick string) {
	p.PickOnScreen(pick)
	if visit := p.Outcome.Visit; visit != nil && visit.Slip.IsZero() {
		p.Host.FocusNext(ScreenTask)
	}
}

// ShowMe does the next part of the screen.
func (p *Page) ShowMe() { p.changeVisit((*intro.Visit).ShowMe) }

// RestartScreen forgets the screen's picks.
func (p *Page) RestartScreen() { p.changeVisit(func(v *intro.Visit) { v.Replay(nil) }) }

// ReloadScreen tries again to load the screen's words.
func (p *Page) ReloadScreen() { p.load(p.View, func() {}) }

// TurnScreen goes a screen on or back, and finds it as it was left.
func (p *Page) TurnScreen(by int) {
	if number := p.View.Screen + by; 1 <= number && number <= len(intro.Screens) {
		p.openScreen(p.screenAsLeft(number), p.View.Presenting)
	}
}

func (p *Page) openScreen(view View, presenting bool) {
	view.Presenting = presenting
	p.change(view, func() {})
	if presenting { // Some clickers send Enter.
		p.Host.FocusNext(host.StepButton)
	} else {
		p.Host.FocusNext(ScreenTitle)
	}
	p.Host.AfterDraw(p.Host.ScrollToTop)
}

// StartIntroduction opens its first screen, with nothing done on any.
func (p *Page) StartIntroduction(presenting bool) {
	for number := range len(intro.Screens) {
		p.Host.Keep(picksKey(number+1), "")
	}
	p.openScreen(viewOfScreen(1), presenting)
	p.Host.Fullscreen(presenting)
}

// Advance is a press of the clicker. It shows the next part and, when there is none, turns to a fresh screen.
// After the last screen comes the lecture.
func (p *Page) Advance() {
	switch visit := p.Outcome.Visit; {
	case visit != nil && !visit.Done():
		p.ShowMe()
	case p.Task.Running():
	case !p.IsOnLastScreen():
		p.openScreen(viewOfScreen(p.View.Screen+1), p.View.Presenting)
	case p.View.Presenting:
		p.LeaveForTheLessons()
	}
}

// Retreat undoes [Page.Advance].
func (p *Page) Retreat() {
	if visit := p.Outcome.Visit; visit != nil && len(visit.Picks) > 0 {
		p.changeVisit((*intro.Visit).StepBack)
		return
	}
	p.TurnScreen(-1)
}

func (p *Page) leaveIntroduction(search Search) {
	if !p.Host.Embedded() {
		p.Host.SetBookmark(finished)
	}
	view := newView(search)
	view.Presenting = p.View.Presenting
	p.change(view, p.startAtTheTop)
}

// startAtTheTop is for when the button that had the focus has led to another view, and gone.
func (p *Page) startAtTheTop() {
	p.Host.FocusNext(host.StepButton)
	p.Host.AfterDraw(p.Host.ScrollToTop)
}

// LeaveForTheLessons ends the introduction, and opens the first lesson.
func (p *Page) LeaveForTheLessons() { p.leaveIntroduction(lessonOn(lesson.Layers)) }

// LeaveForYourTurn ends the introduction, and opens an exercise.
func (p *Page) LeaveForYourTurn() {
	search := Search{Mode: Trying}
	search.setSeed(randomSeed())
	p.leaveIntroduction(search)
}

// LeaveForCode ends the introduction, and opens a program to complete.
func (p *Page) LeaveForCode() {
	p.Host.SetBookmark(finished)
	p.Host.Follow(Skeleton)
}

// Skeleton opens Code with only the heading of a function.
var Skeleton = link.To("code").With("sample", "skeleton")

// ToggleWall puts a wall on a square of the maze, or takes it away.
func (p *Page) ToggleWall(square int) {
	p.MazeCursor = square
	p.PickOnScreen(strconv.Itoa(square))
}

// DrawWalls makes some squares walls, or makes them open. It passes over A and B.
func (p *Page) DrawWalls(areWalls bool, squares ...int) {
	for _, square := range squares {
		isAnEnd := square == intro.MazeStart || square == intro.MazeGoal
		if !isAnEnd && p.Outcome.Visit.Maze[square].Wall != areWalls {
			p.ToggleWall(square)
		}
	}
}

// mazeMoves has what each arrow key adds to the number of a square.
var mazeMoves = map[string]int{
	"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -intro.MazeWidth, "ArrowDown": intro.MazeWidth,
}

func (p *Page) moveMazeCursor(by int) {
	to := p.MazeCursor + by
	wraps := to/intro.MazeWidth != p.MazeCursor/intro.MazeWidth && to%intro.MazeWidth != p.MazeCursor%intro.MazeWidth
	if 0 <= to && to < len(intro.Maze{}) && !wraps {
		p.MazeCursor = to
		p.Host.FocusNext(MazeSquare)
	}
}

func (p *Page) keyInIntroduction(key host.Key) (action func()) {
	by, isArrow := mazeMoves[key.Name]
	isForTheMaze := key.Claimed || !p.Presenting()
	switch {
	case isArrow && isForTheMaze && p.Host.Focused() == MazeSquare:
		return func() { p.moveMazeCursor(by) }
	case key.Name == "Escape":
		return p.StopPresenting
	case key.Claimed || !p.Presenting() && !p.Host.Embedded(): // Alone, a stray key must not give an answer away.
		return nil
	case key.Name == "ArrowRight" || key.Name == "PageDown":
		return p.Advance
	case key.Name == "ArrowLeft" || key.Name == "PageUp":
		return p.Retreat
	}
	return nil
}

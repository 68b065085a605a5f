package host

import (
	"context"
	"io"
	"strings"
	"time"

	"wordladder/internal/puzzle"
	"wordladder/internal/say"
)

// A Window is all that the state of a page needs of a browser. Package browser
// has the real one, and package headless one for prerendering and for tests.
type Window interface {
	Loop
	Address
	Document
	Clock
	Device
	TabStorage
	Bookmarker
}

// A Loop runs one function at a time, and draws the page after each.
type Loop interface {
	// Do runs f in turn with the event handlers. Any goroutine may call it.
	Do(f func())
	// Animate is Do for a frame of an animation, after which only the markup that moves is drawn.
	Animate(f func())
	// AfterDraw runs f once the next drawing is in the document. f must not change what is drawn.
	AfterDraw(f func())
	// Soon runs f through Do once the next drawing has been shown.
	Soon(f func())
	// Polite returns a context whose Err lets the page draw, if it has waited long.
	Polite(ctx context.Context) context.Context
}

// An Address is the fragment in the address bar, and its history.
type Address interface {
	// Push adds a fragment to the history, unless it is the current one.
	Push(fragment string)
	// Replace changes the current fragment, which it works out only if it has to.
	Replace(fragment func() string)
	// Visit goes to a fragment as a link would.
	Visit(fragment string)
	// URL returns the page's full address with a fragment.
	URL(fragment string) string
}

// TabStorage holds text for as long as the tab is open, through reloads, and apart from other tabs.
// Where the browser refuses that, it holds the text until the next reload. It does not block.
type TabStorage interface {
	// Keep sets a key, or removes it if the text is empty.
	Keep(key, text string)
	// Kept returns "" for a key that is absent.
	Kept(key string) string
}

// A Bookmarker keeps how far the visitor has come in the introduction. The header needs it before anything has been
// loaded, so it is apart from the settings. It does not block.
type Bookmarker interface {
	// Bookmark returns "" if none has been set.
	Bookmark() string
	SetBookmark(text string)
}

// An ID is the id attribute of an element.
type ID string

// A Document is the elements on show. Its methods do nothing if no element has the ID.
type Document interface {
	Input(id ID) (text string, present bool)
	SetInput(id ID, text string)
	Focused() ID
	Focus(id ID)
	Blur(id ID)
	OnScreen(id ID) bool
	// Reveal scrolls as little as will show an element.
	Reveal(id ID)
	ScrollToTop()
}

// A Clock tells the time, and has no timer while nothing moves.
type Clock interface {
	// Now returns the time since the page opened.
	Now() time.Duration
	// Today returns the date where the visitor is.
	Today() puzzle.Day
	// UntilTomorrow returns the time that is left until midnight where the visitor is.
	UntilTomorrow() time.Duration
	// Wall returns the time by the device's clock.
	Wall() time.Time
	// EveryFrame calls tick, instead of any earlier function, before each frame until StopFrames.
	EveryFrame(tick func(now time.Duration))
	StopFrames()
}

// A Device is what the page runs on.
type Device interface {
	// Embedded reports whether the page is a guest in another.
	Embedded() bool
	// Touch reports whether typing is likely to need an on-screen keyboard.
	Touch() bool
	ReducedMotion() bool
	// Locale returns the conventions of a language.
	Locale(code string) say.Locale
	// Width returns the width of the window in CSS pixels, or 0 if there is none.
	Width() int
	// CanFillScreen reports whether Fullscreen does anything. On an iPhone it does not.
	CanFillScreen() bool
	Fullscreen(on bool)
	Print()
	// InstallsByHand reports whether the site can be installed only from the browser's own menu, as on iOS.
	InstallsByHand() bool

	// These may block.

	// Persisted reports whether the browser has promised not to evict the site's data.
	Persisted() bool
	// Persist asks for that promise. Firefox prompts the visitor, so it is for when they choose to.
	Persist() (granted bool)
	// WriteClipboard reports whether it was allowed to.
	WriteClipboard(text string) bool
	// OfferToShare reports whether the device has a share sheet.
	OfferToShare(text, url string) bool
	// Download saves a file that is made of some pieces.
	Download(ctx context.Context, name, mediaType string, pieces ...[]byte)
	// Paint returns the pixels of one of the site's own pictures, as RGBA, and PNG the same as a file.
	Paint(svg string, scale float64) (pixels []byte, width int, err error)
	PNG(svg string, scale float64) ([]byte, error)
	// Decode turns text in a legacy encoding into UTF-8.
	Decode(encoding string, r io.Reader) (io.Reader, error)
}

// A File is one that the visitor chose or dropped.
type File struct {
	Name string
	Size int
	Open func() io.Reader // Its reader may block.
}

// TextFile returns a file that has some text.
func TextFile(name, text string) File {
	return File{Name: name, Size: len(text), Open: func() io.Reader { return strings.NewReader(text) }}
}

// A Key is a key press with no modifier but Shift.
type Key struct {
	Name    string // as in KeyboardEvent.key
	Shift   bool
	Claimed bool // The control that has the focus has its own use for the key.
}

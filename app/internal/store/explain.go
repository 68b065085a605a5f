package store

import (
	"errors"

	"wordladder/internal/say"
)

// Explain words why storage has failed, as the end of a sentence.
func Explain(err error) say.Message {
	switch {
	case errors.Is(err, ErrFull):
		return say.Text("storage.full")
	case errors.Is(err, ErrUnavailable):
		return say.Text("storage.unavailable")
	case errors.Is(err, ErrNewer):
		return say.Text("storage.taken-over")
	case errors.Is(err, ErrDamaged):
		return say.Text("storage.damaged")
	case errors.Is(err, ErrNewerData):
		return say.Text("storage.newer-data")
	}
	return say.Text("storage.other").With("error", err.Error())
}

package host

import (
	"context"
	"errors"

	"wordladder/app/internal/store"
	"wordladder/internal/say"
)

// A Restorer merges its own kind of data from a backup, and says how much there was. It blocks.
type Restorer func(ctx context.Context, backup store.Store) (say.Message, error)

// StorageTrouble says why what is stored cannot be read. A browser that stores nothing is no trouble until then.
func (h *Host) StorageTrouble() say.Message {
	err := h.Lists.Trouble()
	if err == nil || errors.Is(err, store.ErrUnavailable) {
		return say.Message{}
	}
	return say.Text("storage.unreadable").Part("cause", store.Explain(err))
}

// CheckEviction finds out whether the browser may clear what is stored, for MayBeEvicted.
func (h *Host) CheckEviction() {
	h.Go(func() {
		h.Lists.LoadChosen()
		persisted := h.Persisted()
		h.Do(func() { h.unprotected = !persisted })
	})
}

// MayBeEvicted reports whether to warn of that.
func (h *Host) MayBeEvicted() bool { return h.unprotected && !h.Lists.Warned() }

// AskToKeepData asks the browser not to, and says what it answered.
func (h *Host) AskToKeepData() {
	h.Go(func() {
		granted := h.Persist()
		h.Do(func() {
			h.unprotected = !granted
			if granted {
				h.Say(say.Text("eviction.granted"))
			} else {
				h.Say(say.Text("eviction.refused"))
			}
		})
	})
}

// DismissEviction puts the warning away for good.
func (h *Host) DismissEviction() {
	remember := h.Lists.SetWarned()
	h.Go(func() { _ = remember() }) // Without storage there is nothing to warn of.
}

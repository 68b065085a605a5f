package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
)

// A Store maps keys to bytes. Its methods block. Each write is all or nothing,
// even if the tab closes or another tab writes at the same time.
type Store interface {
	// Get returns nil for a key that is absent.
	Get(key string) ([]byte, error)
	// Keys returns, in order, those that have a prefix.
	Keys(prefix string) ([]string, error)
	// All returns the entries whose keys have a prefix.
	All(prefix string) (map[string][]byte, error)
	// Write sets each key, or deletes it if its value is nil.
	Write(ctx context.Context, changes map[string][]byte) error
	// Update reads one key and, with nothing in between, writes the changes that change returns.
	Update(key string, change func(old []byte) (changes map[string][]byte)) error
}

// These are the reasons for failure that a visitor can do something about.
var (
	ErrFull        = errors.New("storage is full")
	ErrUnavailable = errors.New("storage is not allowed")
	ErrNewer       = errors.New("a later release has upgraded the storage")
	ErrDamaged     = errors.New("the data is damaged")              // It is never answered from.
	ErrNewerData   = errors.New("the data is from a later release") // It is left alone.
)

// Memory is a Store that lasts as long as the program.
type Memory struct {
	// Fail, if set, is the result of every write, and FailReads of every read.
	Fail, FailReads error

	mu      sync.Mutex
	entries map[string][]byte
}

func (m *Memory) Get(key string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.FailReads != nil {
		return nil, m.FailReads
	}
	return m.entries[key], nil
}

func (m *Memory) All(prefix string) (map[string][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.FailReads != nil {
		return nil, m.FailReads
	}
	found := maps.Clone(m.entries)
	maps.DeleteFunc(found, func(key string, _ []byte) bool { return !strings.HasPrefix(key, prefix) })
	return found, nil
}

func (m *Memory) Keys(prefix string) ([]string, error) {
	found, err := m.All(prefix)
	return slices.Sorted(maps.Keys(found)), err
}

func (m *Memory) Write(_ context.Context, changes map[string][]byte) error {
	return m.Update("", func([]byte) map[string][]byte { return changes })
}

func (m *Memory) Update(key string, change func([]byte) map[string][]byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := cmp.Or(m.Fail, m.FailReads); err != nil {
		return err
	}
	if m.entries == nil {
		m.entries = map[string][]byte{}
	}
	for key, value := range change(m.entries[key]) {
		if value == nil {
			delete(m.entries, key)
		} else {
			m.entries[key] = value
		}
	}
	return nil
}

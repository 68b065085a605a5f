package browser

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/store"
	"wordladder/internal/progress"
)

// The schema: one object store, from string keys to Uint8Arrays. What the
// values mean, and their versions, is the business of those who write them.
const (
	databaseName    = "wordladder"
	databaseVersion = 1
	objectStore     = "entries"
)

// Database is a [store.Store] in IndexedDB. It connects on first use.
type Database struct {
	mu         sync.Mutex
	connection app.Value
}

// on sets event handlers on a target, and returns a function that removes them.
func on(target app.Value, handlers map[string]func()) (release func()) {
	var funcs []app.Func
	for name, handle := range handlers {
		funcs = append(funcs, callback(func(app.Value) { handle() }))
		target.Set(name, funcs[len(funcs)-1])
	}
	return func() {
		for name := range handlers {
			target.Set(name, nil)
		}
		for _, f := range funcs {
			f.Release()
		}
	}
}

func storeError(thrown app.Value) error {
	switch err := errorFrom(thrown); {
	case isNamed(err, "QuotaExceededError"):
		return store.ErrFull
	case isNamed(err, "VersionError"):
		return store.ErrNewer
	case isNamed(err, "SecurityError"), isNamed(err, "UnknownError"), isNamed(err, "InvalidStateError"):
		return store.ErrUnavailable
	default:
		return err
	}
}

func (d *Database) connect() (app.Value, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.connection != nil {
		return d.connection, nil
	}
	var request app.Value
	// Merely reading the property can throw, and only a call's exception can be caught.
	open := func() {
		request = global("Reflect").Call("get", app.Window(), "indexedDB").Call("open", databaseName, databaseVersion)
	}
	if try(open) != nil {
		return nil, store.ErrUnavailable
	}
	done := make(chan error, 1)
	defer on(request, map[string]func(){
		"onupgradeneeded": func() { request.Get("result").Call("createObjectStore", objectStore) },
		"onsuccess":       func() { done <- nil },
		"onerror":         func() { done <- storeError(request.Get("error")) },
	})()
	if err := <-done; err != nil {
		return nil, err
	}
	connection := request.Get("result")
	// A later version, in another tab, cannot upgrade while this one holds on.
	drop := func() {
		connection.Call("close")
		d.connection = nil
	}
	on(connection, map[string]func(){"onversionchange": drop, "onclose": drop})
	d.connection = connection
	return connection, nil
}

// transact runs one transaction. step makes requests and returns the last, and
// is called again with that request's result, until it returns nil. Coming back
// to the browser between requests keeps a large write from stalling the page.
func (d *Database) transact(ctx context.Context, mode string, step func(entries, result app.Value) app.Value) error {
	connection, err := d.connect()
	if err != nil {
		return err
	}
	var tx, request app.Value
	begin := func() { tx = connection.Call("transaction", objectStore, mode, object{"durability": "strict"}) }
	if err := try(begin); err != nil {
		return err
	}
	var advance app.Func
	next := func(result app.Value) {
		select {
		case <-ctx.Done():
			err = context.Canceled // ctx.Err might rest, which a handler must not.
		default:
			err = try(func() { request = step(tx.Call("objectStore", objectStore), result) })
			if err == nil && request != nil {
				request.Set("onsuccess", advance)
			} else if err == nil { // Once told to commit, it will even if the page is left.
				err = try(func() { tx.Call("commit") })
			}
		}
		if err != nil {
			_ = try(func() { tx.Call("abort") }) // It may have aborted itself.
		}
	}
	advance = callback(func(app.Value) { next(request.Get("result")) })
	defer advance.Release()
	// WebKit freezes a page that is left, and its transaction would keep every later page waiting.
	abort := callback(func(app.Value) { _ = try(func() { tx.Call("abort") }) })
	defer abort.Release()
	app.Window().Call("addEventListener", "pagehide", abort)
	defer app.Window().Call("removeEventListener", "pagehide", abort)
	done := make(chan struct{})
	defer on(tx, map[string]func(){
		"oncomplete": func() { close(done) },
		"onabort": func() {
			if err == nil {
				err = storeError(tx.Get("error"))
			}
			close(done)
		},
	})()
	next(nil)
	<-done
	return err
}

// valueOf reads a stored value. Anything else that is there becomes bytes that
// its owner will find damaged, rather than passing for absent.
func valueOf(result app.Value) []byte {
	switch {
	case result.IsUndefined():
		return nil
	case result.InstanceOf(global("Uint8Array")):
		return bytesOf(result)
	}
	return []byte(global("JSON").Call("stringify", result).String())
}

func (d *Database) Get(key string) (value []byte, err error) {
	err = d.transact(context.Background(), "readonly", func(entries, result app.Value) app.Value {
		if result == nil {
			return entries.Call("get", key)
		}
		value = valueOf(result)
		return nil
	})
	return value, err
}

func withPrefix(prefix string) app.Value {
	return global("IDBKeyRange").Call("bound", prefix, prefix+"\uffff")
}

func (d *Database) Keys(prefix string) (keys []string, err error) {
	err = d.transact(context.Background(), "readonly", func(entries, result app.Value) app.Value {
		if result == nil {
			return entries.Call("getAllKeys", withPrefix(prefix))
		}
		for i := range result.Length() {
			keys = append(keys, result.Index(i).String())
		}
		return nil
	})
	return keys, err
}

func (d *Database) All(prefix string) (map[string][]byte, error) {
	found := map[string][]byte{}
	var keys app.Value
	return found, d.transact(context.Background(), "readonly", func(entries, result app.Value) app.Value {
		if result == nil {
			keys = entries.Call("getAllKeys", withPrefix(prefix))
			return entries.Call("getAll", withPrefix(prefix))
		}
		for i := range result.Length() {
			found[keys.Get("result").Index(i).String()] = valueOf(result.Index(i))
		}
		return nil
	})
}

func write(entries app.Value, key string, value []byte) app.Value {
	if value == nil {
		return entries.Call("delete", key)
	}
	return entries.Call("put", arrayOf(value), key)
}

func (d *Database) Write(ctx context.Context, changes map[string][]byte) error {
	keys := slices.Collect(maps.Keys(changes))
	return d.transact(ctx, "readwrite", func(entries, _ app.Value) app.Value {
		if len(keys) == 0 {
			return nil
		}
		progress.Report(ctx, len(changes)-len(keys), len(changes))
		key := keys[0]
		keys = keys[1:]
		return write(entries, key, changes[key])
	})
}

func (d *Database) Update(key string, change func([]byte) map[string][]byte) error {
	return d.transact(context.Background(), "readwrite", func(entries, result app.Value) app.Value {
		if result == nil {
			return entries.Call("get", key)
		}
		for key, value := range change(valueOf(result)) {
			write(entries, key, value)
		}
		return nil
	})
}

func (*Window) Persisted() bool { return askStorage("persisted") }

func (*Window) Persist() bool { return askStorage("persist") }

func askStorage(method string) bool {
	granted, err := await(func() app.Value { return global("navigator").Get("storage").Call(method) })
	return err == nil && granted.Truthy()
}

// InstallsByHand goes by a property that only Safari has, which is true once the site is installed.
// Of the devices that run Safari, only those with iOS have a touch screen.
func (*Window) InstallsByHand() bool {
	navigator := global("navigator")
	standalone := navigator.Get("standalone")
	return standalone.Type() == app.TypeBoolean && !standalone.Bool() && navigator.Get("maxTouchPoints").Truthy()
}

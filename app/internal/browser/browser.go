// Package browser is the only package that touches JavaScript. The exported
// methods of its Window are described by the interfaces of package host.
package browser

import (
	"errors"
	"fmt"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An object is a JavaScript object literal, whose values may be of any type that converts.
type object = map[string]any

func global(name string) app.Value { return app.Window().Get(name) }

var document = sync.OnceValue(func() app.Value { return global("document") })

// callback wraps f for JavaScript, which passes it the first argument.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// listen adds a listener for the life of the page.
func listen(target app.Value, event string, f func(app.Value)) {
	target.Call("addEventListener", event, callback(f))
}

// A jsError is something that JavaScript threw.
type jsError struct{ name, message string }

func (e *jsError) Error() string { return e.message }

// Name returns the name that JavaScript gives to the error's sort.
func (e *jsError) Name() string { return e.name }

func errorFrom(thrown app.Value) error {
	if !thrown.Truthy() || thrown.Type() != app.TypeObject {
		return errors.New("the browser gave no reason")
	}
	return &jsError{name: thrown.Get("name").String(), message: thrown.Get("message").String()}
}

func isNamed(err error, name string) bool {
	thrown, ok := errors.AsType[*jsError](err)
	return ok && thrown.name == name
}

// try turns an exception inside f into an error.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	f()
	return nil
}

// await blocks until the promise that start returns has settled. It must not
// be called from an event handler, which the browser would be waiting for.
func await(start func() app.Value) (value app.Value, err error) {
	done := make(chan error, 1)
	resolve := callback(func(v app.Value) {
		value = v
		done <- nil
	})
	reject := callback(func(v app.Value) { done <- errorFrom(v) })
	defer resolve.Release()
	defer reject.Release()
	if err := try(func() { start().Call("then", resolve, reject) }); err != nil {
		return nil, err
	}
	err = <-done
	return value, err
}

func bytesOf(array app.Value) []byte {
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) app.Value {
	array := global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

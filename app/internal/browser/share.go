package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func (*Window) WriteClipboard(text string) bool {
	_, err := await(func() app.Value { return global("navigator").Get("clipboard").Call("writeText", text) })
	return err == nil || copyBySelection(text)
}

// copyBySelection is for pages served over plain HTTP, which have no clipboard object.
func copyBySelection(text string) bool {
	focused := document().Get("activeElement")
	area := document().Call("createElement", "textarea")
	area.Set("className", "hidden")
	area.Set("value", text)
	parent := document().Call("querySelector", "dialog[open]") // Whatever is outside a modal dialog cannot be selected.
	if !parent.Truthy() {
		parent = document().Get("body")
	}
	parent.Call("append", area)
	area.Call("select")
	copied := document().Call("execCommand", "copy").Truthy()
	area.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}

func (*Window) OfferToShare(text, url string) bool {
	_, err := await(func() app.Value {
		return global("navigator").Call("share", object{"text": text, "url": url})
	})
	return err == nil || isNamed(err, "AbortError")
}

func (*Window) Download(ctx context.Context, name, mediaType string, pieces ...[]byte) {
	blobs := global("Array").New()
	for _, piece := range pieces {
		blobs.Call("push", global("Blob").New(global("Array").Call("of", arrayOf(piece))))
		if ctx.Err() != nil {
			return
		}
	}
	blob := global("Blob").New(blobs, object{"type": mediaType})
	address := global("URL").Call("createObjectURL", blob)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	global("URL").Call("revokeObjectURL", address)
}

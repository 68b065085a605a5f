package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Copy puts text on the clipboard, and reports whether it could. It blocks.
func Copy(text string) bool {
	_, err := await(func() app.Value { return global("navigator").Get("clipboard").Call("writeText", text) })
	return err == nil || copyBySelection(text)
}

// copyBySelection is for pages served over plain HTTP, which have no clipboard object.
func copyBySelection(text string) bool {
	focused := document().Get("activeElement")
	area := document().Call("createElement", "textarea")
	area.Set("className", "hidden")
	area.Set("value", text)
	document().Get("body").Call("append", area)
	area.Call("select")
	copied := document().Call("execCommand", "copy").Truthy()
	area.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	return copied
}

// Share offers text and an address through the device's share sheet, and
// reports whether there is one. It blocks.
func Share(text, address string) bool {
	_, err := await(func() app.Value {
		return global("navigator").Call("share", map[string]any{"text": text, "url": address})
	})
	return err == nil || isNamed(err, "AbortError")
}

// Download has the browser save a file that is made of some pieces.
func Download(ctx context.Context, name, mediaType string, pieces ...[]byte) {
	blobs := global("Array").New()
	for _, piece := range pieces {
		if blobs.Call("push", global("Blob").New([]any{arrayOf(piece)})); ctx.Err() != nil {
			return
		}
	}
	blob := global("Blob").New(blobs, map[string]any{"type": mediaType})
	address := global("URL").Call("createObjectURL", blob)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	global("URL").Call("revokeObjectURL", address)
}

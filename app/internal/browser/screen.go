package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// WatchResize calls changed when the window changes size.
func WatchResize(changed func()) { listen(app.Window(), "resize", func(app.Value) { changed() }) }

// Size returns the room inside an element, in CSS pixels.
func (e Element) Size() (width, height float64) {
	e.with(func(node app.Value) {
		width, height = node.Get("clientWidth").Float(), node.Get("clientHeight").Float()
	})
	return width, height
}

// Locate returns where in the element a pointer event happened.
func (e Element) Locate(event app.Event) (x, y float64) {
	e.with(func(node app.Value) {
		box := node.Call("getBoundingClientRect")
		x, y = event.Get("clientX").Float()-box.Get("left").Float(), event.Get("clientY").Float()-box.Get("top").Float()
	})
	return x, y
}

// ShowDialog opens a dialog element.
func (e Element) ShowDialog() { e.with(func(node app.Value) { node.Call("showModal") }) }

// CloseDialog closes it.
func (e Element) CloseDialog() { e.with(func(node app.Value) { node.Call("close") }) }

// PixelRatio returns the screen's pixels to a CSS pixel, up to 2.
func PixelRatio() float64 { return min(global("devicePixelRatio").Float(), 2) }

// A Canvas shows pixels on a canvas element.
type Canvas struct{ node, context, image app.Value }

// Put copies the rows from top to bottom of an RGBA picture. It copies them all
// if the element or the size is not that of the last call.
func (c *Canvas) Put(e Element, width, height int, pixels []byte, top, bottom int) {
	e.with(func(node app.Value) {
		if c.node == nil || !c.node.Equal(node) || node.Get("width").Int() != width || node.Get("height").Int() != height {
			node.Set("width", width)
			node.Set("height", height)
			c.node, c.context = node, node.Call("getContext", "2d")
			c.image, top, bottom = c.context.Call("createImageData", width, height), 0, height
		}
		if top < bottom {
			app.CopyBytesToJS(c.image.Get("data").Call("subarray", 4*width*top), pixels[4*width*top:4*width*bottom])
			c.context.Call("putImageData", c.image, 0, 0, 0, top, width, bottom-top)
		}
	})
}

// Fullscreen enters or leaves full screen, where the browser allows it.
func Fullscreen(on bool) {
	if on != document().Get("fullscreenElement").Truthy() {
		go func() {
			_, _ = await(func() app.Value {
				if on {
					return document().Get("documentElement").Call("requestFullscreen")
				}
				return document().Call("exitFullscreen")
			})
		}()
	}
}

// WatchFullscreen calls left when the page leaves full screen.
func WatchFullscreen(left func()) {
	if app.IsClient {
		listen(document(), "fullscreenchange", func(app.Value) {
			if !document().Get("fullscreenElement").Truthy() {
				left()
			}
		})
	}
}

// Print opens the browser's print dialog.
func Print() { app.Window().Call("print") }

// Width returns that of the window, in CSS pixels.
func Width() int { return global("innerWidth").Int() }

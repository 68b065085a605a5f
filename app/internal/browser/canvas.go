package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

// PixelRatio returns the screen's pixels to a CSS pixel, up to 2.
func PixelRatio() float64 { return min(global("devicePixelRatio").Float(), 2) }

// A Canvas shows pixels on a canvas element.
type Canvas struct {
	node, context app.Value
	image, data   app.Value // an ImageData and its bytes
	width, height int
}

// Put copies the rows from top to bottom of an RGBA picture. It copies them all
// if the element or the size is not that of the last call.
func (c *Canvas) Put(id host.ID, width, height int, pixels []byte, top, bottom int) {
	with(id, func(node app.Value) {
		sameElement := c.node != nil && c.node.Equal(node)
		if !sameElement || c.width != width || c.height != height {
			node.Set("width", width)
			node.Set("height", height)
			c.node, c.context = node, node.Call("getContext", "2d")
			c.image = c.context.Call("createImageData", width, height)
			c.data, c.width, c.height = c.image.Get("data"), width, height
			top, bottom = 0, height
		}
		if top < bottom {
			first, end := 4*width*top, 4*width*bottom
			app.CopyBytesToJS(c.data.Call("subarray", first), pixels[first:end])
			c.context.Call("putImageData", c.image, 0, 0, 0, top, width, bottom-top)
		}
	})
}

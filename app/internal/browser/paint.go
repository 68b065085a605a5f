package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func paint(svg string, scale float64) (canvas app.Value, err error) {
	return await(func() app.Value { return glue().Call("paint", svg, scale) })
}

func (*Window) Paint(svg string, scale float64) (pixels []byte, width int, err error) {
	canvas, err := paint(svg, scale)
	if err != nil {
		return nil, 0, err
	}
	width = canvas.Get("width").Int()
	err = try(func() {
		image := canvas.Call("getContext", "2d").Call("getImageData", 0, 0, width, canvas.Get("height"))
		pixels = bytesOf(image.Get("data"))
	})
	return pixels, width, err
}

func (*Window) PNG(svg string, scale float64) ([]byte, error) {
	canvas, err := paint(svg, scale)
	if err != nil {
		return nil, err
	}
	file, err := await(func() app.Value { return glue().Call("png", canvas) })
	if err != nil {
		return nil, err
	}
	return bytesOf(file), nil
}

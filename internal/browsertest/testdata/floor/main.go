// Floor is the least that a go-app program can be, for start-up to be measured against.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type empty struct{ app.Compo }

func (*empty) Render() app.UI { return app.Div().DataSet("live", true) }

func (*empty) OnMount(app.Context) { app.Window().Get("wordLadder").Call("started") }

func main() {
	app.Route("/", func() app.Composer { return &empty{} })
	app.RunWhenOnBrowser()
}

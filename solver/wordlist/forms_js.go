package wordlist

import "syscall/js"

// These put text into one of Unicode's normal forms. JavaScript has the tables, which would otherwise be a download.
var (
	toNFC  = normalizer("NFC")
	toNFD  = normalizer("NFD")
	toNFKC = normalizer("NFKC")
)

func normalizer(form string) func(string) string {
	normalize := js.Global().Get("String").Get("prototype").Get("normalize")
	call, name := normalize.Get("call").Call("bind", normalize), js.ValueOf(form)
	return func(text string) string { return call.Invoke(text, name).String() }
}

//go:build !js

package wordlist

import "golang.org/x/text/unicode/norm"

// These put text into one of Unicode's normal forms.
var (
	toNFC  = norm.NFC.String
	toNFD  = norm.NFD.String
	toNFKC = norm.NFKC.String
)

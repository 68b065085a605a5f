// A module of its own keeps the peers out of the product's dependencies.
module wordladder/internal/bench/peers

go 1.26.0

require (
	gonum.org/v1/gonum v0.17.0
	wordladder v0.0.0
)

require (
	github.com/gogs/chardet v0.0.0-20211120154057-b7413eaefb8f // indirect
	github.com/wlynxg/chardet v1.0.5 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace wordladder => ../../..

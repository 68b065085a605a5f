// A module of its own keeps the peers out of the product's dependencies.
module wordladder/internal/bench/peers

go 1.26.0

require (
	gonum.org/v1/gonum v0.17.0
	wordladder v0.0.0
)

require golang.org/x/text v0.44.0 // indirect

replace wordladder => ../../..

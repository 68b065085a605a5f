module wordladder

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	github.com/evanw/esbuild v0.28.2
	github.com/go-rod/rod v0.116.2
	github.com/gogs/chardet v0.0.0-20211120154057-b7413eaefb8f
	github.com/maxence-charriere/go-app/v10 v10.1.11
	github.com/wlynxg/chardet v1.0.5
	github.com/ysmood/gson v0.7.3
	golang.org/x/net v0.64.0
	golang.org/x/text v0.44.0
)

require (
	github.com/google/uuid v1.6.0 // indirect
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
)

package cli

// Main does nothing in a browser, which keeps the commands out of the wasm.
func Main([]byte) {}

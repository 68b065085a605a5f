// The files of this directory are joined, in name order, into one script that
// runs before first paint. The build supplies `site`:
// {wasm: {url, size, packed: {url, size}}, wasmExec, data: {name: {url, integrity, pack}}, inline: {name: text},
// english: the description of the default list}.

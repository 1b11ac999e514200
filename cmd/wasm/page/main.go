//go:build js && wasm

// Command page is the WebAssembly program on the page's thread. It adds
// request(name, args, bytes?), which takes and returns JSON, to globalThis.breakthroughHost.
package main

import (
	"syscall/js"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/bridge/page"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

func main() {
	log.Zone = func() int { return -js.Global().Get("Date").New().Call("getTimezoneOffset").Int() }
	requests := page.Requests()
	js.Global().Get("breakthroughHost").Set("request", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var call bridge.Call
		if len(args) > 2 && args[2].Truthy() {
			call.Data = make([]byte, args[2].Length())
			js.CopyBytesToGo(call.Data, args[2])
		}
		return string(requests.Answer(args[0].String(), []byte(args[1].String()), call))
	}))
	select {}
}

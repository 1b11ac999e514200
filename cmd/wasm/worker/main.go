//go:build js && wasm

// Command worker is the WebAssembly program in a Web Worker. It needs no DOM,
// only an object globalThis.breakthroughHost with
//
//	send(id, json)   takes {"progress": …}, {"reply": …} or {"error": …}
//	defer(callback)  calls back in a later macrotask
//	network          the bytes of the narrow network's file
//
// to which it adds
//
//	request(id, name, json, bytes?)
//	cancel(id)
package main

import (
	"syscall/js"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/bridge/worker"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// requests are what the program answers. measuring.go may add to them.
var requests = worker.Requests()

type host struct{ object js.Value }

func (h host) Send(id int, message []byte) { h.object.Call("send", id, string(message)) }

func (h host) Yield() {
	resumed := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		return nil
	})
	defer resume.Release()
	h.object.Call("defer", resume)
	<-resumed
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}

func main() {
	object := js.Global().Get("breakthroughHost")
	nnue.SupplyNarrow(bytesOf(object.Get("network")))
	dispatcher := bridge.NewDispatcher(requests, host{object})
	object.Set("request", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var data []byte
		if len(args) > 3 && args[3].Truthy() {
			data = bytesOf(args[3])
		}
		dispatcher.Start(args[0].Int(), args[1].String(), []byte(args[2].String()), data)
		return nil
	}))
	object.Set("cancel", js.FuncOf(func(_ js.Value, args []js.Value) any {
		dispatcher.Cancel(args[0].Int())
		return nil
	}))
	select {}
}

//go:build js && wasm && measuring

package main

import "github.com/breakthrough/breakthrough/internal/bridge/worker"

func init() {
	worker.AddMeasuring(requests)
}

// Package bridge carries requests from the page's TypeScript to Go, and replies
// back, as JSON. It knows nothing of JavaScript, so requests are tested natively.
//
// Packages page and worker hold the tables of the two WebAssembly programs.
package bridge

import (
	"encoding/json"
	"fmt"
)

// Call is what a long request has beside its arguments.
type Call struct {
	// Stop reports whether the request was cancelled. Long work must call it
	// often: it is also where the worker hears messages and runs other requests.
	Stop func() bool
	// Progress sends an early result to the caller.
	Progress func(value any)
	// Data holds bytes that came with the request, such as a file's.
	Data []byte
}

// Table maps the names of requests to what answers them.
type Table map[string]func(call Call, args []byte) (any, error)

// None stands for no arguments, or for no reply.
type None struct{}

// Handle adds a request that is answered at once.
func Handle[Args, Reply any](table Table, name string, answer func(Args) (Reply, error)) {
	HandleLong(table, name, func(_ Call, args Args) (Reply, error) { return answer(args) })
}

// HandleLong adds a request that can be cancelled, report progress or take bytes.
func HandleLong[Args, Reply any](table Table, name string, answer func(Call, Args) (Reply, error)) {
	if table[name] != nil {
		panic("bridge: two requests are named " + name)
	}
	table[name] = func(call Call, encoded []byte) (any, error) {
		var args Args
		if err := json.Unmarshal(encoded, &args); err != nil {
			return nil, describe(err, "bad-request")
		}
		return answer(call, args)
	}
}

// message is the JSON of every answer. Exactly one field is set.
type message struct {
	Reply    any    `json:"reply,omitempty"`
	Progress any    `json:"progress,omitempty"`
	Error    *Error `json:"error,omitempty"`
}

// Answer runs a request and returns {"reply": …} or {"error": …}. A panic
// becomes an error, so that one faulty request does not end the program.
func (table Table) Answer(name string, args []byte, call Call) (answer []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = encode(message{Error: &Error{Code: "internal", Message: fmt.Sprintf("%s failed: %v", name, cause)}})
		}
	}()
	handler := table[name]
	if handler == nil {
		return encode(message{Error: &Error{Code: "bad-request", Message: "there is no request named " + name}})
	}
	if call.Stop == nil {
		call.Stop = func() bool { return false }
	}
	if call.Progress == nil {
		call.Progress = func(any) {}
	}
	reply, err := handler(call, args)
	if err != nil {
		return encode(message{Error: describe(err, "failed")})
	}
	return encode(message{Reply: reply})
}

func encode(m message) []byte {
	encoded, err := json.Marshal(m)
	if err != nil {
		return encode(message{Error: describe(err, "internal")})
	}
	return encoded
}

// Package bridge carries requests from the page's TypeScript to Go, and replies
// back, as JSON. It knows nothing of JavaScript, so requests are tested natively.
//
// Packages page and worker hold the requests of the two WebAssembly programs.
package bridge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Call is what a long request has beside its arguments.
type Call struct {
	// Stop reports whether the request was cancelled. Long work must call it
	// often: it is also where the worker hears messages and runs other requests.
	Stop func() bool
	// Data holds bytes that came with the request, such as a file's.
	Data []byte

	report func(progress any)
}

// Request is one thing that a program answers. Its types are the only declaration of what
// crosses the bridge: package typescript writes the page's from them.
type Request struct {
	Args, Reply, Progress reflect.Type

	handler reflect.Value
}

// Requests holds what a program answers, by name.
type Requests map[string]Request

// None stands for no arguments, no reply or no progress.
type None struct{}

// Handle adds a request that is answered at once.
func Handle[Args, Reply any](requests Requests, name string, answer func(Args) (Reply, error)) {
	requests.add(name, answer)
}

// HandleLong adds a request that can be cancelled or take bytes.
func HandleLong[Args, Reply any](requests Requests, name string, answer func(Call, Args) (Reply, error)) {
	requests.add(name, answer)
}

// HandleReporting adds a long request that sends early results to its caller.
func HandleReporting[Args, Reply, Progress any](requests Requests, name string, answer func(Call, Args, func(Progress)) (Reply, error)) {
	requests.add(name, func(call Call, args Args) (Reply, error) {
		return answer(call, args, func(progress Progress) { call.report(progress) })
	})
	request := requests[name]
	request.Progress = reflect.TypeFor[Progress]()
	requests[name] = request
}

// add keeps a handler for reflection to call. Generic code would be compiled
// anew for each request, and the first move waits for every byte.
func (requests Requests) add(name string, handler any) {
	if _, taken := requests[name]; taken {
		panic("bridge: two requests are named " + name)
	}
	signature := reflect.TypeOf(handler)
	requests[name] = Request{
		Args:     signature.In(signature.NumIn() - 1),
		Reply:    signature.Out(0),
		Progress: reflect.TypeFor[None](),
		handler:  reflect.ValueOf(handler),
	}
}

func (r Request) answer(call Call, encoded []byte) (any, error) {
	args := reflect.New(r.Args)
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(args.Interface()); err != nil {
		// A square or a position that cannot be read has a cause of its own.
		if cause := message.Of(err); cause.ID != "error.unexpected" {
			return nil, cause
		}
		return nil, badRequest(err.Error())
	}
	given := []reflect.Value{args.Elem()}
	if isLong := r.handler.Type().NumIn() == 2; isLong {
		given = []reflect.Value{reflect.ValueOf(call), args.Elem()}
	}
	results := r.handler.Call(given)
	err, _ := results[1].Interface().(error)
	return results[0].Interface(), err
}

// envelope is the JSON of every answer. Exactly one field is set.
type envelope struct {
	Reply    any      `json:"reply,omitempty"`
	Progress any      `json:"progress,omitempty"`
	Error    *Refusal `json:"error,omitempty"`
}

// Answer runs a request and returns {"reply": …} or {"error": …}. A panic
// becomes an error, so that one faulty request does not end the program.
func (requests Requests) Answer(name string, args []byte, call Call) (answer []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = encode(envelope{Error: refusalOf(fmt.Errorf("%s: %v", name, cause))})
		}
	}()
	request, found := requests[name]
	if !found {
		return encode(envelope{Error: refusalOf(badRequest(name))})
	}
	if call.Stop == nil {
		call.Stop = func() bool { return false }
	}
	if call.report == nil {
		call.report = func(any) {}
	}
	reply, err := request.answer(call, args)
	if err != nil {
		return encode(envelope{Error: refusalOf(err)})
	}
	return encode(envelope{Reply: reply})
}

func encode(answer envelope) []byte {
	encoded, err := json.Marshal(answer)
	if err != nil {
		return encode(envelope{Error: refusalOf(err)})
	}
	return encoded
}

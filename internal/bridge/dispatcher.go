package bridge

import (
	"sync"
	"sync/atomic"
	"time"
)

// timeSlice is how long requests may keep the worker from hearing messages.
const timeSlice = 8 * time.Millisecond

// Host is the JavaScript around a worker.
type Host interface {
	// Send delivers a request's progress, reply or error.
	Send(id int, answer []byte)
	// Yield blocks until the host has delivered the messages that are waiting.
	Yield()
}

// Dispatcher runs a worker's requests, each in its own goroutine. In
// WebAssembly they take turns, changing over only where one blocks or calls Stop.
type Dispatcher struct {
	requests Requests
	host     Host

	mu        sync.Mutex
	cancelled map[int]*atomic.Bool // for each request that is running
}

// NewDispatcher returns a dispatcher of the requests.
func NewDispatcher(requests Requests, host Host) *Dispatcher {
	return &Dispatcher{requests: requests, host: host, cancelled: map[int]*atomic.Bool{}}
}

// Start begins a request. It ends in one reply or error, even if it is cancelled.
func (d *Dispatcher) Start(id int, name string, args, data []byte) {
	cancelled := new(atomic.Bool)
	d.mu.Lock()
	d.cancelled[id] = cancelled
	d.mu.Unlock()
	go func() {
		answer := d.requests.Answer(name, args, Call{
			Stop:   d.stopper(cancelled),
			report: func(value any) { d.host.Send(id, encode(envelope{Progress: value})) },
			Data:   data,
		})
		d.mu.Lock()
		delete(d.cancelled, id)
		d.mu.Unlock()
		d.host.Send(id, answer)
	}()
}

// Cancel asks a request to stop. One that has ended is ignored.
func (d *Dispatcher) Cancel(id int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if cancelled := d.cancelled[id]; cancelled != nil {
		cancelled.Store(true)
	}
}

// stopper returns a request's [Call.Stop], which yields to the host once in each time slice.
func (d *Dispatcher) stopper(cancelled *atomic.Bool) func() bool {
	resumed := time.Now()
	return func() bool {
		if !cancelled.Load() && time.Since(resumed) >= timeSlice {
			d.host.Yield()
			resumed = time.Now()
		}
		return cancelled.Load()
	}
}

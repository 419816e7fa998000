package gui

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// cores is how many threads a count gets. Go is given two more, so that the
// window and the player never queue behind those, and the system, which favours
// threads that mostly sleep, decides who runs.
var cores = func() int {
	n := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(n + 2)
	return n
}()

// A crew is all the goroutines that work for a window.
type crew struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	do      func(func()) // runs a function on the window's goroutine, later
}

// dismiss cancels all work, and waits for it to end.
func (c *crew) dismiss() {
	c.cancel()
	c.running.Wait()
}

// post runs a function on the window's goroutine, unless the context has ended
// by then. Jobs are cancelled on that goroutine, so nothing stale gets through.
func (c *crew) post(ctx context.Context, f func()) {
	if ctx.Err() != nil {
		return
	}
	c.do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// A job is a slot for one piece of work at a time.
type job struct {
	cancel context.CancelFunc // nil while idle
}

func (j *job) busy() bool { return j.cancel != nil }

func (j *job) stop() {
	if j.busy() {
		j.cancel()
		j.cancel = nil
	}
}

// start cancels a job's work, and does other work on a goroutine of its own. What
// that returns is run on the window's goroutine.
func (c *crew) start(j *job, work func(context.Context) (finish func())) {
	j.stop()
	ctx, cancel := context.WithCancel(c.ctx)
	j.cancel = cancel
	c.running.Go(func() {
		finish := work(ctx)
		c.post(ctx, func() {
			j.stop()
			finish()
		})
	})
}

// A relay carries values from a job to the window's goroutine. At most one is
// ever waiting, and a newer one takes its place.
type relay[T any] struct {
	ctx     context.Context
	crew    *crew
	receive func(T)
	waiting atomic.Pointer[T]
}

func newRelay[T any](ctx context.Context, c *crew, receive func(T)) *relay[T] {
	return &relay[T]{ctx: ctx, crew: c, receive: receive}
}

func (r *relay[T]) send(value T) {
	if r.waiting.Swap(&value) == nil {
		r.crew.post(r.ctx, r.deliver)
	}
}

// deliver hands over the waiting value, if there is one. It runs on the window's goroutine.
func (r *relay[T]) deliver() {
	if value := r.waiting.Swap(nil); value != nil && r.ctx.Err() == nil {
		r.receive(*value)
	}
}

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

// relay returns a function with which a job sends values to the window's
// goroutine. At most one is ever waiting, and a newer one takes its place.
func relay[T any](ctx context.Context, c *crew, receive func(T)) func(T) {
	var waiting atomic.Pointer[T]
	return func(value T) {
		if waiting.Swap(&value) == nil {
			c.post(ctx, func() { receive(*waiting.Swap(nil)) })
		}
	}
}

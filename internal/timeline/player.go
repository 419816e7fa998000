package timeline

import (
	"context"
	"sync"
	"time"

	"chessdemo/internal/scene"
)

const (
	// frameTime is the time between frames while anything moves. It is a little
	// under a screen's, so that each refresh of the screen finds a new one.
	frameTime = 15 * time.Millisecond
	// motionTime is how long a fade or a hop takes, if the speed leaves it the time.
	motionTime = 300 * time.Millisecond
)

// A Frame is all that there is to show of a run at one moment.
type Frame struct {
	Scene      scene.Scene
	Step, Last int64
	Whole      bool // the run ends at Last
	Profile    []float32
	Speed      Speed
	Playing    bool // moving by itself: playing, skipping or seeking
}

// A Player plays a run on the goroutine that calls Play. Its other methods may
// be called from anywhere, even before Play; they never block, and take effect
// in order.
type Player struct {
	mu     sync.Mutex
	orders []func()
	wake   chan struct{}

	// The rest belongs to the playing goroutine.
	run     Run
	speed   Speed
	work    func(now time.Time) (finished bool) // what it does by itself, or nil
	hurried bool                                // work does not wait for the next frame
	moved   time.Time                           // when the step's motion began
	motion  time.Duration                       // how long that motion takes
}

// NewPlayer returns a paused player.
func NewPlayer(speed Speed) *Player {
	return &Player{speed: speed, wake: make(chan struct{}, 1)}
}

// Play plays a run until the context ends, calling show whenever there is
// something new to see. At speed that is the newest state once a frame, so no
// backlog builds up. An idle player sleeps.
func (p *Player) Play(ctx context.Context, run Run, show func(Frame)) {
	p.run = run
	if p.speed == Suited {
		p.speed, _ = run.pace()
	}
	ticker := time.NewTicker(frameTime)
	defer ticker.Stop()
	var shown Frame
	for due, ordered := true, true; ctx.Err() == nil; {
		ordered = p.obey() || ordered
		now := time.Now()
		if p.work != nil && p.work(now) {
			p.work, due = nil, true
		}
		if left := p.motionLeft(now); ordered || (due && (run.Step() != shown.Step || left != shown.Scene.Motion || shown.Playing != (p.work != nil))) {
			shown = p.frame(left)
			show(shown)
		}
		due, ordered = p.wait(ctx, ticker.C, shown.Scene.Motion > 0), false
	}
}

// wait sleeps for as long as there is nothing to do, and reports whether a frame is due.
func (p *Player) wait(ctx context.Context, tick <-chan time.Time, inMotion bool) bool {
	switch {
	case p.work != nil && p.hurried:
		select {
		case <-tick:
			return true
		default:
			return false
		}
	case p.work == nil && !inMotion:
		tick = nil
	}
	select {
	case <-ctx.Done():
	case <-p.wake:
	case <-tick:
	}
	return true
}

func (p *Player) motionLeft(now time.Time) float64 {
	if elapsed := now.Sub(p.moved); elapsed < p.motion {
		return 1 - float64(elapsed)/float64(p.motion)
	}
	return 0
}

func (p *Player) frame(motion float64) Frame {
	f := Frame{Scene: p.run.Scene(), Step: p.run.Step(), Profile: p.run.Profile(), Speed: p.speed, Playing: p.work != nil}
	f.Scene.Motion = motion
	f.Last, f.Whole = p.run.Extent()
	return f
}

func (p *Player) order(do func()) {
	p.mu.Lock()
	p.orders = append(p.orders, do)
	p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// obey carries out the waiting orders, and reports whether there were any.
func (p *Player) obey() bool {
	p.mu.Lock()
	orders := p.orders
	p.orders = nil
	p.mu.Unlock()
	for _, do := range orders {
		do()
	}
	return len(orders) > 0
}

// hurry drops what the player is doing for some work that goes as fast as it
// can. Its first slice is done now, so that short work is over before the next order.
func (p *Player) hurry(slice func() (finished bool)) {
	p.work, p.hurried, p.motion = nil, true, 0
	if !slice() {
		p.work = func(time.Time) bool { return slice() }
	}
}

// resume plays on to the next result, or from the start if the run is over.
func (p *Player) resume() {
	if AtEnd(p.run) {
		p.run.GoTo(0)
	}
	owed, since := 1.0, time.Now() // the first step comes at once
	p.work = func(now time.Time) bool {
		elapsed := now.Sub(since)
		since = now
		if p.hurried = p.speed == Fastest; p.hurried {
			p.motion = 0
			return p.run.Advance(slice)
		}
		_, limit := p.run.pace()
		rate := min(p.speed, limit).Rate()
		owed += min(elapsed, time.Second).Seconds() * float64(rate)
		steps := int64(owed)
		if steps == 0 {
			return false
		}
		owed -= float64(steps)
		if p.moved, p.motion = now, min(motionTime, time.Second/time.Duration(rate)); p.motion < 3*frameTime {
			p.motion = 0 // too short to see
		}
		return p.run.Advance(steps)
	}
}

// Resume plays on to the next result, or from the start if the run is over.
func (p *Player) Resume() { p.order(p.resume) }

// Pause stops whatever the player is doing.
func (p *Player) Pause() { p.order(func() { p.work = nil }) }

// Toggle pauses a player that is moving, and resumes one that is not.
func (p *Player) Toggle() {
	p.order(func() {
		if p.work == nil {
			p.resume()
		} else {
			p.work = nil
		}
	})
}

// SetSpeed changes the speed, playing or not.
func (p *Player) SetSpeed(speed Speed) { p.order(func() { p.speed = speed }) }

// GoTo goes to a step and pauses there.
func (p *Player) GoTo(step int64) {
	p.order(func() { p.hurry(func() bool { return p.run.GoTo(step) }) })
}

// Skip goes to the next result and pauses there.
func (p *Player) Skip() {
	p.order(func() { p.hurry(func() bool { return p.run.Advance(slice) }) })
}

// Step goes one step forward or back, and pauses.
func (p *Player) Step(forward bool) {
	p.order(func() {
		p.work, p.motion = nil, 0
		if !forward {
			p.run.GoTo(p.run.Step() - 1)
		} else if !AtEnd(p.run) {
			p.run.GoTo(p.run.Step() + 1)
			p.moved, p.motion = time.Now(), motionTime
		}
	})
}

// Stride goes one backtrack or one layer forward or back, and pauses.
func (p *Player) Stride(forward bool) {
	p.order(func() {
		p.work, p.motion = nil, 0
		p.run.Stride(forward)
	})
}

package queens

import "context"

// A cancelCheck looks at a context now and then, for a loop that is too hot to do so every time.
type cancelCheck struct {
	ctx   context.Context
	calls uint
	ended bool
}

func (c *cancelCheck) stopped() bool {
	c.calls++
	if c.calls%4096 == 0 {
		c.ended = c.ctx.Err() != nil
	}
	return c.ended
}

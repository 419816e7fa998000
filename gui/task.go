package gui

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"chessdemo/internal/progress"
	"chessdemo/internal/text"
)

// A task is a job that, once it proves long, shows its progress and a button to cancel it.
type task struct {
	job
	w       *window
	content *fyne.Container
	bar     *widget.ProgressBar
	status  *widget.Label

	changed func() // refreshes whatever shows the task
	doing   text.Message
	reading *progress.Reading // nil while the work is still young
}

func newTask(w *window, cancel func()) *task {
	t := &task{w: w, bar: widget.NewProgressBar(), status: small(paragraph()), changed: w.refreshControls}
	button := widget.NewButtonWithIcon("", theme.CancelIcon(), func() {
		cancel()
		t.changed()
	})
	t.content = tight(t.status, container.NewBorder(nil, nil, nil, button, t.bar))
	t.content.Hide()
	return t
}

// start is crew.start for work that reports the share of it that is done.
func (t *task) start(doing text.Message, work func(ctx context.Context, report func(done float64)) (finish func())) {
	t.doing, t.reading = doing, nil
	t.w.crew.start(&t.job, func(ctx context.Context) func() {
		meter := progress.Watch(newRelay(ctx, &t.w.crew, func(r progress.Reading) {
			t.reading = &r
			t.changed()
		}).send)
		defer meter.Stop()
		finish := work(ctx, meter.Report)
		return func() {
			finish()
			t.w.refresh()
		}
	})
}

func (t *task) refresh() {
	long := t.busy() && t.reading != nil
	if long {
		t.w.write(t.status, text.New("task.status").Sub("Doing", t.doing).Sub("Remaining", t.reading.Remaining()))
		if t.bar.Value != t.reading.Done {
			t.bar.SetValue(t.reading.Done)
		}
	}
	setVisible(t.content, long)
}

package slides

import (
	"context"
	"image"
	"slices"
	"time"

	"chessdemo/internal/app/jobs"
	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/render/export"
)

// thumbnails paints small pictures of slides, one at a time, and keeps the latest.
type thumbnails struct {
	workers  *jobs.Workers
	onReady  func()
	painting jobs.Job
	kept     []thumbnail
}

type thumbnail struct {
	slide   lesson.Slide // without its words
	dark    bool
	picture image.Image // nil if the slide cannot be drawn
}

// get returns a slide's picture. If that is not painted yet it returns nil, and onReady is called when it is time to ask again.
func (t *thumbnails) get(slide lesson.Slide, dark bool) image.Image {
	const pixels, mostKept = 200, 100
	slide.Title = ""
	slide.Note = ""
	i := slices.IndexFunc(t.kept, func(kept thumbnail) bool { return kept.dark == dark && kept.slide.Equal(slide) })
	if i >= 0 {
		return t.kept[i].picture
	}
	if t.painting.Busy() {
		return nil
	}
	t.workers.Start(&t.painting, func(ctx context.Context) func() {
		made := thumbnail{slide: slide, dark: dark}
		picture, err := export.Preview(ctx, slide, export.Options{Dark: dark, Fit: true, TimeLimit: time.Second}, pixels)
		if err == nil { // a slide with a fault tells of it when it is shown
			made.picture = picture
		}
		return func() {
			t.kept = append(slices.Delete(t.kept, 0, max(len(t.kept)-mostKept, 0)), made)
			t.onReady()
		}
	})
	return nil
}

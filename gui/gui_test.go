package gui

import (
	"testing"

	"fyne.io/fyne/v2"
)

// TestNothingIsQueuedAsTheAppStops guards the cure for a hang too rare to test for: see stopHooked.
func TestNothingIsQueuedAsTheAppStops(t *testing.T) {
	if !*realWindow {
		t.Skip("only the real app has a hook")
	}
	if lifecycle, ok := fyne.CurrentApp().Lifecycle().(interface{ OnStopped() func() }); !ok || lifecycle.OnStopped() != nil {
		t.Error("Fyne has a call to make as it stops, and may wait for it for ever")
	}
}

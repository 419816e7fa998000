// Package gui is Chess Demo's window.
//
// All its state belongs to Fyne's goroutine. An event changes the state and
// calls refresh, which brings every widget into step with it; anything slow is a
// job, whose result comes back to that goroutine unless it was cancelled.
package gui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"chessdemo/internal/about"
	"chessdemo/internal/settings"
)

var errNoDisplay = errors.New("there is no display to open a window on; chesssolve gives the same answers in a terminal")

// Run shows the window until it is closed or the context ends. It must be
// called on the main goroutine, and is meant for cmd/chessdemo alone.
func Run(ctx context.Context, launch settings.Launch) error {
	if !mayHaveDisplay() {
		return errNoDisplay
	}
	store := settings.UserStore()
	remembered, warning := store.Load()
	var native fyne.Window
	if !withDisplay(func() { native = newApp().NewWindow(about.App().Name) }) {
		return errNoDisplay
	}
	w := newWindow(ctx, native, fyne.Do, remembered, launch)
	defer w.crew.dismiss()
	if !withDisplay(native.Show) {
		return errNoDisplay
	}
	w.tell(warning)
	fyne.CurrentApp().Run()
	if err := store.Save(context.WithoutCancel(ctx), w.settings()); err != nil {
		fmt.Fprintln(os.Stderr, "chessdemo: the preferences were not saved:", err)
	}
	return nil
}

func newApp() fyne.App {
	debug.SetGCPercent(40) // most of the heap is fonts and boards, which are quick to mark and too large to double
	if os.Getenv("WAYLAND_DISPLAY")+os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // this only spares a warning from trying Wayland first
	}
	details := about.App()
	app.SetMetadata(fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon:       fyne.NewStaticResource("icon.svg", about.File(details.Icon)),
		Migrations: map[string]bool{"fyneDo": true},
	})
	a := app.NewWithID(details.ID)
	if lifecycle, ok := a.Lifecycle().(stopHooked); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return a
}

// stopHooked is a lifecycle that saves Fyne's own preferences, which we do not
// use, as the app stops. Fyne 2.8 queues that call while it closes the queue, and
// on a busy machine may then wait for it for ever.
type stopHooked interface{ SetOnStoppedHookExecuted(func()) }

func mayHaveDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
}

// withDisplay makes a call that needs the display, and reports whether there was
// one. If not, Fyne logs an error and GLFW panics with another.
func withDisplay(call func()) (ok bool) {
	log.SetOutput(io.Discard)
	defer func() {
		log.SetOutput(os.Stderr)
		if fault := recover(); fault != nil && !strings.Contains(fmt.Sprint(fault), "GLFW") {
			panic(fault)
		}
	}()
	call()
	return true
}

package gui

import (
	"slices"

	"fyne.io/fyne/v2/canvas"

	"chessdemo/gui/internal/widgets"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/about"
	"chessdemo/internal/render/paint"
)

// showHelp lists what the mouse does, and every command that has a key.
func (w *window) showHelp() {
	const columnWidth, rowHeight = 270, 24
	commands := slices.DeleteFunc(allCommands(w.menus()), func(c command) bool { return c.keys.key == "" })
	mouse := widgets.NewLabel(w.Env, widgets.Body).Update(i18n.New("window.mouseHelp"))
	grid := func(width float32) (columns, rows int) {
		columns = max(int(width/columnWidth), 1)
		return columns, (len(commands) + columns - 1) / columns
	}
	height := func(width float32) float32 {
		_, rows := grid(width)
		return mouse.Height(width) + widgets.Gap + float32(rows*rowHeight)
	}
	sheet := widgets.NewScroll(w.Env, func(ui *widgets.Layout, area widgets.Box) {
		ui.Place(mouse, area.CutTop(mouse.Height(area.Width)))
		area.CutTop(widgets.Gap)
		columns, rows := grid(area.Width)
		width := area.Width / float32(columns)
		for i, c := range commands {
			cell := widgets.Box{X: area.X + float32(i/rows)*width, Y: area.Y + float32(i%rows)*rowHeight, Width: width - widgets.Gap, Height: rowHeight}
			ui.Place(ui.Label(widgets.SmallBold, i18n.Verbatim(c.keys.String())), cell.CutLeft(0.37*width))
			ui.Place(ui.Label(widgets.Small, c.name), cell)
		}
	})
	const width = 960
	form := w.NewForm(width, height(width-2*widgets.Gap), func(ui *widgets.Layout, area widgets.Box) { sheet.Place(ui, area, height(area.Width)) })
	w.ShowDialog(i18n.New("command.help"), form.Container, widgets.CloseAction)
}

func (w *window) showAbout() {
	icon := &canvas.Image{Image: paint.Icon(256), FillMode: canvas.ImageFillContain}
	form := w.NewForm(380, 180, func(ui *widgets.Layout, area widgets.Box) {
		ui.Place(icon, area.CutTop(96))
		ui.Place(ui.Label(widgets.Centred, i18n.New("window.about").Str("Version", about.App().Version)), area)
	})
	w.ShowDialog(i18n.Verbatim(about.App().Name), form.Container, widgets.CloseAction)
}

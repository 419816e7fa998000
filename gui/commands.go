package gui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"chessdemo/internal/paint"
	"chessdemo/internal/problem"
	"chessdemo/internal/settings"
	"chessdemo/internal/text"
)

// A chord is a key with its modifiers.
type chord struct {
	key      fyne.KeyName
	modifier fyne.KeyModifier
}

func bare(key fyne.KeyName) chord  { return chord{key, 0} }
func shift(key fyne.KeyName) chord { return chord{key, fyne.KeyModifierShift} }

// ctrl is Cmd on macOS.
func ctrl(key fyne.KeyName) chord { return chord{key, fyne.KeyModifierShortcutDefault} }

func ctrlShift(key fyne.KeyName) chord {
	return chord{key, fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// A command is a row of the one table behind the menus, the keys and the help
// sheet. The zero command is a separator.
type command struct {
	name    text.Message
	keys    chord
	do      func()
	enabled func() bool // nil for always
	checked func() bool // nil for never
	choices []command   // a submenu, in place of do
	// inEntry is what the keys mean instead while an entry has the focus.
	inEntry fyne.Shortcut
	quits   bool
}

type menu struct {
	name     text.Message
	commands []command
}

func (w *window) commandTable() []menu {
	return []menu{
		{text.New("menu.file"), []command{
			{name: text.New("command.open"), keys: ctrl(fyne.KeyO), do: w.showOpen},
			{name: text.New("command.examples"), choices: w.exampleCommands()},
			{},
			{name: text.New("command.save"), keys: ctrl(fyne.KeyS), do: w.showSave},
			{name: text.New("command.export"), keys: ctrl(fyne.KeyE), do: w.showExport, enabled: w.onBoard},
			{},
			{name: text.New("command.quit"), keys: ctrl(fyne.KeyQ), do: w.quit, quits: true},
		}},
		{text.New("menu.edit"), []command{
			{
				name: text.New("command.undo"), keys: ctrl(fyne.KeyZ), do: func() { w.puzzle().undo() },
				enabled: func() bool { return w.onBoard() && len(w.puzzle().past) > 0 }, inEntry: &fyne.ShortcutUndo{},
			},
			{
				name: text.New("command.redo"), keys: ctrlShift(fyne.KeyZ), do: func() { w.puzzle().redo() },
				enabled: func() bool { return w.onBoard() && len(w.puzzle().future) > 0 }, inEntry: &fyne.ShortcutRedo{},
			},
			{},
			{
				name: text.New("command.copy"), keys: ctrl(fyne.KeyC), do: w.copyResult,
				inEntry: &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()},
			},
		}},
		{text.New("menu.view"), w.viewCommands()},
		{text.New("menu.run"), w.runCommands()},
		{text.New("menu.help"), []command{
			{name: text.New("command.help"), keys: bare(fyne.KeyF1), do: w.showHelp},
			{name: text.New("command.about"), do: w.showAbout},
		}},
	}
}

func (w *window) exampleCommands() []command {
	var commands []command
	for _, example := range problem.Examples() {
		commands = append(commands, command{name: example.Name, do: func() { w.adopt(problem.Saved{Problem: example.Problem}) }})
	}
	return commands
}

func (w *window) viewCommands() []command {
	var commands []command
	for i, name := range tabNames() {
		commands = append(commands, command{name: name, keys: ctrl(fyne.KeyName(strconv.Itoa(i + 1))), do: func() { w.selectTab(i) }})
	}
	applyLanguage := func() { w.applyLanguage(w.looks.Language) }
	chinese := text.Verbatim("简体中文")
	if !hasChineseFont() {
		chinese = text.Verbatim("Chinese")
	}
	return append(commands,
		command{},
		choice(text.New("command.matrixView"), &w.looks.Chess, false, func() {}),
		choice(text.New("command.chessView"), &w.looks.Chess, true, func() {}),
		command{name: text.New("command.fit"), keys: ctrl(fyne.Key0), do: func() { w.puzzle().zoom = paint.Zoom{} }},
		command{},
		command{name: text.New("command.panel"), keys: ctrl(fyne.KeyB), do: w.togglePanel, checked: func() bool { return !w.looks.HidePanel }},
		command{name: text.New("command.present"), keys: bare(fyne.KeyF11), do: func() { w.present(!w.presenting) }, enabled: w.onBoard},
		command{},
		command{name: text.New("command.theme"), choices: []command{
			choice(text.New("command.system"), &w.looks.Theme, "", w.applyTheme),
			choice(text.New("command.light"), &w.looks.Theme, settings.Light, w.applyTheme),
			choice(text.New("command.dark"), &w.looks.Theme, settings.Dark, w.applyTheme),
		}},
		command{name: text.New("command.language"), choices: []command{
			choice(text.New("command.system"), &w.looks.Language, "", applyLanguage),
			choice(text.Verbatim("English"), &w.looks.Language, text.English, applyLanguage),
			choice(chinese, &w.looks.Language, text.Chinese, applyLanguage),
		}},
	)
}

// choice returns a command that gives a setting one of its values.
func choice[T comparable](name text.Message, setting *T, value T, apply func()) command {
	return command{
		name:    name,
		checked: func() bool { return *setting == value },
		do: func() {
			*setting = value
			apply()
		},
	}
}

// onBoard reports whether one of the puzzles is open.
func (w *window) onBoard() bool { return !w.judging }

func (w *window) runCommands() []command {
	commands := []command{
		{name: text.New("run.solve"), keys: bare(fyne.KeyReturn), do: w.solve},
		{name: text.New("command.play"), keys: bare(fyne.KeySpace), do: func() { w.puzzle().player.Toggle() }},
		{name: text.New("command.stop"), keys: bare(fyne.KeyEscape), do: w.stop},
		{},
		{name: text.New("command.forward"), keys: bare(fyne.KeyRight), do: func() { w.puzzle().player.Step(true) }},
		{name: text.New("command.back"), keys: bare(fyne.KeyLeft), do: func() { w.puzzle().player.Step(false) }},
		{name: text.New("command.strideForward"), keys: shift(fyne.KeyRight), do: func() { w.puzzle().player.Stride(true) }},
		{name: text.New("command.strideBack"), keys: shift(fyne.KeyLeft), do: func() { w.puzzle().player.Stride(false) }},
		{name: text.New("command.rewind"), keys: bare(fyne.KeyHome), do: w.rewind},
		{name: text.New("command.skip"), keys: bare(fyne.KeyEnd), do: func() { w.puzzle().player.Skip() }},
		{},
		{name: text.New("command.next"), keys: bare(fyne.KeyPageDown), do: func() { w.tab().page(toNext) }},
		{name: text.New("command.previous"), keys: bare(fyne.KeyPageUp), do: func() { w.tab().page(toPrevious) }},
		{},
		{name: text.New("command.faster"), keys: bare(fyne.KeyPlus), do: func() { w.setSpeed(w.puzzle().frame.Speed + 1) }},
		{name: text.New("command.slower"), keys: bare(fyne.KeyMinus), do: func() { w.setSpeed(w.puzzle().frame.Speed - 1) }},
	}
	for i := range commands {
		if commands[i].keys != bare(fyne.KeyEscape) {
			commands[i].enabled = w.onBoard
		}
	}
	return commands
}

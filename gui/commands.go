package gui

import (
	"math/big"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"chessdemo/internal/app/store"
	"chessdemo/internal/app/workspace"
	"chessdemo/internal/engine/puzzle"
	"chessdemo/internal/i18n"
	"chessdemo/internal/render/fonts"
)

var (
	undoKeys  = ctrl(fyne.KeyZ)
	clickKeys = ctrl(fyne.KeyReturn)
	blockKeys = ctrlShift(fyne.KeyReturn)
)

// menus returns the table of commands, in their present state.
func (w *window) menus() []command {
	return []command{
		{name: i18n.New("menu.file"), submenu: w.fileCommands()},
		{name: i18n.New("menu.edit"), submenu: w.editCommands()},
		{name: i18n.New("menu.view"), submenu: w.viewCommands()},
		{name: i18n.New("menu.run"), submenu: w.runCommands()},
		{name: i18n.New("menu.lesson"), submenu: w.lessonCommands()},
		{name: i18n.New("menu.help"), submenu: []command{
			{name: i18n.New("command.help"), keys: plain(fyne.KeyF1), do: w.showHelp},
			// On macOS, Fyne would move a plain "About" to the application's menu, and misplace it at each rebuild.
			{name: i18n.New("command.about"), do: w.showAbout},
		}},
	}
}

// needBoard disables some commands while the Judge tab is open.
func (w *window) needBoard(commands ...command) []command {
	for i := range commands {
		commands[i].disabled = commands[i].disabled || w.judging
	}
	return commands
}

// needRun disables some commands while no search is on show.
func (w *window) needRun(commands ...command) []command {
	if w.watching() {
		return commands
	}
	return w.needBoard(commands...)
}

// firstWrongCommand goes back to where a program's own search goes wrong.
func (w *window) firstWrongCommand() command {
	c := command{name: i18n.New("session.firstWrong"), keys: plain(fyne.KeyF8), disabled: true}
	if w.watching() {
		step := w.judge.Session.Recorded().Search.Wrong.Number
		c.disabled = step == 0
		c.do = func() { w.tab().GoTo(step) }
	}
	return c
}

func (w *window) fileCommands() []command {
	return slices.Concat([]command{
		{name: i18n.New("command.open"), keys: ctrl(fyne.KeyO), do: w.showOpen},
		w.recentCommand(),
		{name: i18n.New("command.save"), keys: ctrl(fyne.KeyS), do: func() { w.saveCurrent(false) }},
		{name: i18n.New("command.saveAs"), keys: ctrlShift(fyne.KeyS), do: func() { w.saveCurrent(true) }},
		{name: i18n.New("command.export"), keys: ctrl(fyne.KeyE), do: func() { w.showExport() }, disabled: w.judging && !w.watching()},
		{},
		{name: i18n.New("command.markFolder"), do: w.chooseClass},
	}, w.associationCommands(), quitCommands(w.askToQuit))
}

// A history is a list of edits that can be undone.
type history interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

func (w *window) editCommands() []command {
	edits := history(w.tab())
	if w.judging {
		edits = w.judge.Session
	}
	move := func(name i18n.Message, key fyne.KeyName, down, right int) command {
		return command{name: name, keys: ctrl(key), do: func() { w.boardArea.moveCursor(down, right) }, inEntry: ctrl(key).shortcut()}
	}
	return slices.Concat([]command{
		{name: i18n.New("command.undo"), keys: undoKeys, do: edits.Undo, disabled: !edits.CanUndo(), inEntry: &fyne.ShortcutUndo{}},
		{name: i18n.New("command.redo"), keys: ctrlShift(fyne.KeyZ), do: edits.Redo, disabled: !edits.CanRedo(), inEntry: &fyne.ShortcutRedo{}},
		{name: i18n.New("command.copy"), keys: ctrl(fyne.KeyC), do: w.copyResult, inEntry: &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}},
		{name: i18n.New("grid.paste"), keys: ctrl(fyne.KeyV), do: w.paste, inEntry: &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}},
		{},
	}, w.needBoard(w.moreCommands()...), []command{
		{},
		{name: i18n.New("command.cursor"), disabled: w.judging, submenu: w.needBoard(
			move(i18n.New("command.up"), fyne.KeyUp, -1, 0),
			move(i18n.New("command.down"), fyne.KeyDown, 1, 0),
			move(i18n.New("command.left"), fyne.KeyLeft, 0, -1),
			move(i18n.New("command.right"), fyne.KeyRight, 0, 1),
			command{name: i18n.New("command.click"), keys: clickKeys, do: func() { w.boardArea.clickCursor(w.boardArea.pressExactly) }},
			command{name: i18n.New("command.block"), keys: blockKeys, do: func() { w.boardArea.clickCursor(w.tab().PaintBlocks) }},
		)},
	})
}

// options returns the choices and switches of a problem and of its algorithm.
func options(p puzzle.Problem) []*puzzle.Param {
	return slices.DeleteFunc(slices.Concat(p.Puzzle.Params, p.Algorithm().Settings), func(param *puzzle.Param) bool {
		return param.Type != puzzle.ChoiceType && param.Type != puzzle.SwitchType
	})
}

// optionCommand is a menu item with a tick or, for more than two values, a submenu.
func optionCommand(tab *workspace.Tab, param *puzzle.Param) command {
	value := tab.Problem().Number(param)
	set := func(to int) func() { return func() { tab.Change(tab.Problem().WithNumber(param, to)) } }
	if len(param.Choices) <= 2 {
		return command{name: param.Title, checked: value != 0, do: set(1 - value)}
	}
	c := command{name: param.Title}
	for i, title := range param.ChoiceTitles {
		c.submenu = append(c.submenu, command{name: title, checked: i == value, do: set(i)})
	}
	return c
}

// moreCommands are those in the ••• menu. They vary the classic problem.
func (w *window) moreCommands() []command {
	tab := w.tab()
	p := tab.Problem()
	commands := []command{{name: i18n.New("command.paintBlocks"), checked: tab.Blocking, do: func() { tab.Blocking = !tab.Blocking }}}
	for _, param := range options(p) {
		commands = append(commands, optionCommand(tab, param))
	}
	if len(typedSettings(p)) > 0 {
		commands = append(commands, command{name: i18n.New("command.settings"), do: w.sidebar.showSettings})
	}
	if tab.Activity() == puzzle.Practise && tab.HasDeadZones() {
		commands = append(commands, command{name: i18n.New("command.deadZones"), checked: tab.DeadZones(), do: func() { tab.SetDeadZones(!tab.DeadZones()) }})
	}
	commands = append(commands, w.boardArea.viewOptions()...)
	if p.Algorithm().Random() {
		commands = append(commands, command{name: i18n.New("command.reseed"), do: tab.Reseed})
	}
	if judgeSide := p.Puzzle.JudgeSide; judgeSide > 0 {
		enlarge := func() { tab.Change(tab.Problem().Resized(judgeSide, judgeSide)) }
		commands = append(commands, command{name: i18n.New("command.judgeBoard").Int("Side", judgeSide), do: enlarge})
	}
	return append(commands, command{name: i18n.New("command.clear"), do: tab.Clear, disabled: p.Plain()})
}

// tabKey returns the digit that opens a tab. The Judge tab stands last, but keeps the digit
// that users know however many puzzles there are.
func (w *window) tabKey(index int) int {
	const judgeKey = 4
	switch {
	case index == len(w.space.Tabs):
		return judgeKey
	case index+1 < judgeKey:
		return index + 1
	}
	return index + 2
}

func (w *window) viewCommands() []command {
	var commands []command
	for i, name := range w.tabTitles() {
		commands = append(commands, command{name: name, keys: ctrl(fyne.KeyName(strconv.Itoa(w.tabKey(i)))), do: func() { w.selectTab(i) }})
	}
	display := w.space.Display()
	nextView := func() {
		_, open := w.boardArea.views()
		w.boardArea.selectView(open + 1)
	}
	nextLanguage := func() { w.selectListing(w.listing() + 1) }
	togglePanel := func() { w.setDisplay(func(d *workspace.Display) { d.HidePanels = !d.HidePanels }) }
	return slices.Concat(commands, w.needRun(
		command{},
		command{name: i18n.New("command.fit"), keys: ctrl(fyne.Key0), do: w.boardArea.toggleFit},
		command{name: i18n.New("command.zoomIn"), keys: ctrl(fyne.KeyEqual), do: func() { w.boardArea.zoomBy(1.5) }},
		command{name: i18n.New("command.zoomOut"), keys: ctrl(fyne.KeyMinus), do: func() { w.boardArea.zoomBy(1 / 1.5) }},
		command{},
		command{name: i18n.New("command.panel"), keys: ctrl(fyne.KeyB), do: togglePanel, checked: !display.HidePanels},
		command{name: i18n.New("command.nextView"), keys: ctrl(fyne.KeyT), do: nextView},
	), w.needBoard(
		command{name: i18n.New("command.nextLanguage"), keys: ctrl(fyne.KeyL), do: nextLanguage},
		command{name: i18n.New("command.largeCode"), keys: ctrlShift(fyne.KeyB), do: w.toggleLargeCode, checked: w.showsLargeCode(), disabled: w.tab().Activity() == puzzle.Compare},
		command{name: i18n.New("command.present"), keys: presentKeys(), do: func() { w.present(!w.presenting) }},
	), []command{
		{},
		{name: i18n.New("command.chessView"), checked: display.Chess, do: func() { w.setDisplay(func(d *workspace.Display) { d.Chess = !d.Chess }) }},
		{name: i18n.New("command.theme"), submenu: []command{
			w.themeCommand(i18n.New("command.system"), ""),
			w.themeCommand(i18n.New("command.light"), store.Light),
			w.themeCommand(i18n.New("command.dark"), store.Dark),
		}},
		{name: i18n.New("command.language"), submenu: []command{
			w.languageCommand(i18n.New("command.system"), ""),
			w.languageCommand(i18n.Verbatim("English"), i18n.English),
			w.languageCommand(chineseName(), i18n.Chinese),
		}},
	})
}

// chineseName is the name of Chinese in Chinese, if there is a font for that.
func chineseName() i18n.Message {
	if _, found := fonts.Chinese(); found {
		return i18n.Verbatim("简体中文")
	}
	return i18n.Verbatim("Chinese")
}

func (w *window) themeCommand(name i18n.Message, choice store.Theme) command {
	return command{name: name, checked: w.space.Appearance().Theme == choice, do: func() {
		w.setAppearance(func(a *store.Appearance) { a.Theme = choice })
	}}
}

func (w *window) languageCommand(name i18n.Message, choice i18n.Language) command {
	return command{name: name, checked: w.space.Appearance().Language == choice, do: func() {
		w.setAppearance(func(a *store.Appearance) { a.Language = choice })
		w.setLanguage(choice)
	}}
}

// mainCommand is what Enter and the large button do.
func (w *window) mainCommand() command {
	tab := w.tab()
	c := command{name: i18n.New("run.solve"), keys: plain(fyne.KeyReturn), do: tab.Solve}
	switch {
	case w.judging:
		c.name, c.do = w.judge.MainAction()
	case tab.Activity() != puzzle.Practise:
	case tab.Frame().AtEnd || !tab.Problem().Complete():
		c.name = i18n.New("run.another")
		c.do = tab.Another
	default:
		c.name = i18n.New("run.hint")
		c.do = tab.Hint
	}
	return c
}

func (w *window) runCommands() []command {
	tab := w.tab()
	var commands []command
	for _, a := range activities {
		commands = append(commands, command{name: a.title, keys: a.keys, checked: tab.Activity() == a.Activity, do: func() { tab.SetActivity(a.Activity) }})
	}
	stop := command{name: i18n.New("command.stop"), keys: plain(fyne.KeyEscape), do: w.stop}
	return slices.Concat(w.needBoard(commands...), []command{{}, w.mainCommand()}, w.needRun(
		command{name: i18n.New("command.play"), keys: plain(fyne.KeySpace), do: tab.Toggle},
	), []command{stop}, w.needRun(
		command{name: i18n.New("command.faster"), keys: plain(fyne.KeyPlus), do: func() { tab.SetSpeed(tab.Speed() + 1) }},
		command{name: i18n.New("command.slower"), keys: plain(fyne.KeyMinus), do: func() { tab.SetSpeed(tab.Speed() - 1) }},
		command{},
		command{name: i18n.New("command.step"), submenu: w.needRun(
			command{name: i18n.New("command.forward"), keys: plain(fyne.KeyRight), do: func() { tab.Step(true) }},
			command{name: i18n.New("command.back"), keys: plain(fyne.KeyLeft), do: func() { tab.Step(false) }},
			command{name: i18n.New("command.strideForward"), keys: shift(fyne.KeyRight), do: func() { tab.Stride(true) }},
			command{name: i18n.New("command.strideBack"), keys: shift(fyne.KeyLeft), do: func() { tab.Stride(false) }},
			command{name: i18n.New("command.rewind"), keys: plain(fyne.KeyHome), do: tab.Rewind},
			command{name: i18n.New("command.skip"), keys: plain(fyne.KeyEnd), do: tab.Skip},
			w.firstWrongCommand(),
		)},
	), w.needBoard(
		command{name: i18n.New("command.solutions"), submenu: w.needBoard(
			command{name: i18n.New("command.next"), keys: plain(fyne.KeyPageDown), do: func() { w.pageBy(1) }},
			command{name: i18n.New("command.previous"), keys: plain(fyne.KeyPageUp), do: func() { w.pageBy(-1) }},
			command{name: i18n.New("command.first"), keys: shift(fyne.KeyPageUp), do: func() { tab.GoToSolution(big.NewInt(1)) }},
			command{name: i18n.New("command.last"), keys: shift(fyne.KeyPageDown), do: tab.Last},
		)},
	))
}

package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// magnification is how much larger than usual the theme draws everything.
func magnification() float32 {
	return theme.TextSize() / theme.DefaultTheme().Size(theme.SizeNameText)
}

// fixedWidth gives its content a width, whatever that says, so that changing
// texts move nothing beside them.
type fixedWidth float32

func withWidth(points float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(fixedWidth(points), content)
}

func (f fixedWidth) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(float32(f)*magnification(), objects[0].MinSize().Height)
}

func (fixedWidth) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// inset puts margins around some content.
func inset(vertical, horizontal float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), content)
}

// centred keeps some content at its own height in a taller row.
func centred(content fyne.CanvasObject) *fyne.Container { return container.NewCenter(content) }

// tight stacks objects that belong together, such as a caption and its field.
func tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-2), objects...)
}

// spaced stacks groups of objects.
func spaced(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(6), objects...)
}

// paragraph returns an empty label that wraps.
func paragraph() *widget.Label { return &widget.Label{Wrapping: fyne.TextWrapWord} }

// complaint returns a hidden label for an error.
func complaint() *widget.Label {
	label := &widget.Label{Wrapping: fyne.TextWrapWord, Importance: widget.DangerImportance, SizeName: theme.SizeNameCaptionText}
	label.Hide()
	return label
}

// headline returns an empty label for an answer.
func headline() *widget.Label {
	return &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}}
}

// small turns a label into a remark.
func small(label *widget.Label) *widget.Label {
	label.SizeName, label.Wrapping = theme.SizeNameCaptionText, fyne.TextWrapWord
	return label
}

func setVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // a container does not redraw for being shown
	default:
		object.Hide()
	}
}

func setEnabled(control fyne.Disableable, enabled bool) {
	switch {
	case enabled != control.Disabled():
	case enabled:
		control.Enable()
	default:
		control.Disable()
	}
}

// overlapped stacks labels as closely as lines of one text.
func overlapped(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-10), objects...)
}

// A column is a stack of controls that scrolls if it is too tall.
type column struct {
	*container.Scroll
	height float32 // that it was last laid out for
}

func newColumn(content fyne.CanvasObject) *column {
	return &column{Scroll: container.NewVScroll(content)}
}

// fit lays the column out again if its contents have grown or shrunk. Fyne
// misses that when it happens before they are first drawn.
func (c *column) fit() {
	if height := c.Content.MinSize().Height; height != c.height {
		c.height = height
		c.Content.Refresh()
		c.Refresh()
	}
}

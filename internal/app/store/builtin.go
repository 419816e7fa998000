package store

import (
	"slices"
	"strconv"
	"strings"

	"chessdemo/internal/engine/lesson"
	"chessdemo/internal/i18n"
	"chessdemo/internal/platform/about"
)

// builtInFiles lists the lessons' files, each of which is named by its number and its name, as 2-bfs.json is.
func builtInFiles() []string { return about.Files("assets/lessons/*.json") }

// BuiltInNames returns the names of the lessons that come with the app, in their order.
func BuiltInNames() []string {
	var names []string
	for _, path := range builtInFiles() {
		_, name, _ := strings.Cut(strings.TrimSuffix(path, ".json"), "-")
		names = append(names, name)
	}
	return names
}

// BuiltInLesson returns the lesson with one of those names, in a language.
func BuiltInLesson(name string, lang i18n.Language) (lesson.Lesson, error) {
	i := slices.Index(BuiltInNames(), name)
	if i < 0 {
		return lesson.Lesson{}, i18n.New("builtIn.unknown").Str("Name", strconv.Quote(name)).Str("Names", strings.Join(BuiltInNames(), ", "))
	}
	return BuiltInLessons(lang)[i], nil
}

// BuiltInLessons returns the lessons that come with the app, in a language. They are the
// files in assets/lessons, whose titles and notes are keys of messages.
func BuiltInLessons(lang i18n.Language) []lesson.Lesson {
	var all []lesson.Lesson
	for _, path := range builtInFiles() {
		l, err := ParseLesson(string(about.File(path)))
		if err != nil {
			panic(err) // the file is embedded, so this is a fault in the program
		}
		l.Title = i18n.New(l.Title).In(lang)
		for i, slide := range l.Slides {
			l.Slides[i].Title = i18n.New(slide.Title).In(lang)
			l.Slides[i].Note = i18n.New(slide.Note).In(lang)
		}
		all = append(all, l)
	}
	return all
}

// Translated returns a built-in lesson in a language. Any other lesson, and one
// that has been edited, comes back as it is.
func Translated(l lesson.Lesson, lang i18n.Language) lesson.Lesson {
	for _, written := range i18n.Languages {
		if i := slices.IndexFunc(BuiltInLessons(written), l.Equal); i >= 0 {
			return BuiltInLessons(lang)[i]
		}
	}
	return l
}

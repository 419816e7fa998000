// Package i18n holds messages in a form that has no language yet, and puts them
// into words from the catalogues in assets/text.
package i18n

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"chessdemo"
)

// A Language names a catalogue.
type Language string

// The languages that have a catalogue.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Languages lists the languages that have a catalogue.
var Languages = []Language{English, Chinese}

// A Message is a catalogue key with the values for its placeholders. The zero Message
// says nothing. As an error, a Message speaks English.
type Message struct {
	key          string
	placeholders []placeholder
}

type placeholder struct {
	name  string
	words string
	chess string  // used in place of words in chess notation, if set
	inner Message // used in place of words, if set
}

// New returns the message with the given key.
func New(key string) Message { return Message{key: key} }

// Verbatim returns a message that reads the same in every language.
func Verbatim(words string) Message { return New("verbatim").Str("Words", words) }

// Number returns a message that is only a number.
func Number(n int) Message { return Verbatim(strconv.Itoa(n)) }

// Str fills a placeholder with words that need no translating.
func (m Message) Str(name, words string) Message {
	return m.with(placeholder{name: name, words: words})
}

// Int fills a placeholder with plain digits.
func (m Message) Int(name string, n int) Message { return m.Str(name, strconv.Itoa(n)) }

// Sub fills a placeholder with another message.
func (m Message) Sub(name string, inner Message) Message {
	return m.with(placeholder{name: name, inner: inner})
}

// Count fills the placeholder called Count, which also picks singular or plural.
func (m Message) Count(n int64) Message { return m.Str("Count", Grouped(n)) }

func (m Message) with(p placeholder) Message {
	m.placeholders = append(slices.Clip(m.placeholders), p)
	return m
}

// Key returns the message's key in the catalogues.
func (m Message) Key() string { return m.key }

// Has reports whether the message, or one inside it, has the same key as another.
func (m Message) Has(other Message) bool {
	return m.key == other.key || slices.ContainsFunc(m.placeholders, func(p placeholder) bool { return !p.inner.IsZero() && p.inner.Has(other) })
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.key == "" }

// A Locale is how messages are put into words.
type Locale struct {
	Language Language // English if empty
	Chess    bool     // squares read b3, not (3,2), and columns are letters
	// Static is set where a click changes nothing. A message leaves out what it says
	// about clicking, with {{if not .Static}}.
	Static bool
}

// In returns the message in a language, with squares as row and column.
func (m Message) In(lang Language) string { return Locale{Language: lang}.Format(m) }

func (l Locale) fill(p placeholder) string {
	if l.Chess && p.chess != "" {
		return p.chess
	}
	return p.words + l.Format(p.inner)
}

// Format puts a message into words.
func (l Locale) Format(m Message) string {
	if m.IsZero() {
		return ""
	}
	if m.key == "verbatim" { // boards and trees have hundreds of these in each frame
		return l.fill(m.placeholders[0])
	}
	values := make(map[string]string, len(m.placeholders))
	for _, p := range m.placeholders {
		values[p.name] = l.fill(p)
	}
	if l.Static {
		values["Static"] = "yes"
	}
	config := goi18n.LocalizeConfig{MessageID: m.key, TemplateData: values}
	if values["Count"] == "1" {
		config.PluralCount = 1
	}
	// A message without a singular form comes back in its only form, with an error.
	words, err := localizers()[cmp.Or(l.Language, English)].Localize(&config)
	if err != nil && words == "" {
		return m.key
	}
	return words
}

func (m Message) Error() string { return m.In(English) }

// Explain returns the message that an error holds, or else the error's own words.
func Explain(err error) Message {
	if err == nil {
		return Message{}
	}
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	return Verbatim(err.Error())
}

// catalogue lists the files that hold a language's messages, one for each subject.
func catalogue(lang Language) []string {
	paths, _ := fs.Glob(chessdemo.Files, "assets/text/*"+string(lang)+".toml") // the pattern is well formed
	return paths
}

var localizers = sync.OnceValue(func() map[Language]*goi18n.Localizer {
	bundle := goi18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	all := map[Language]*goi18n.Localizer{}
	for _, lang := range Languages {
		for _, path := range catalogue(lang) {
			if _, err := bundle.LoadMessageFileFS(chessdemo.Files, path); err != nil {
				panic(err) // the file is embedded, so this is a fault in the program
			}
		}
		all[lang] = goi18n.NewLocalizer(bundle, string(lang))
	}
	return all
})

// Lines returns the messages that say something as one, with each on a line of its own.
func Lines(messages ...Message) Message {
	pair := New("lines")
	return join(pair, messages)
}

// Sentences is like Lines, but makes one paragraph of them.
func Sentences(messages ...Message) Message {
	pair := New("sentences")
	return join(pair, messages)
}

func join(pair Message, messages []Message) Message {
	var all Message
	for _, m := range messages {
		switch {
		case all.IsZero():
			all = m
		case !m.IsZero():
			all = pair.Sub("First", all).Sub("Second", m)
		}
	}
	return all
}

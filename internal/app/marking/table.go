package marking

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"chessdemo/internal/i18n"
)

// Headings are those of the table's columns, in every language.
var Headings = []string{"student", "verdict", "passed", "total", "cause"}

// Cells returns a row of the table. None has a tab, a line end or any other control character.
func (r Row) Cells(lang i18n.Language) []string {
	return []string{r.Student, string(r.Verdict), strconv.Itoa(r.Passed), strconv.Itoa(r.Total), r.CauseOnOneLine(lang)}
}

// WriteCSV writes the rows that are marked, in the form that Excel reads rightly in any language.
func WriteCSV(w io.Writer, rows []Row, lang i18n.Language) error {
	const byteOrderMark = "\uFEFF" // without it, Excel takes the file for the system's old encoding
	_, err := io.WriteString(w, byteOrderMark)
	if err != nil {
		return err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(spreadsheet(rows, lang))
}

// ForPasting returns the rows that are marked, in the form that a spreadsheet takes from the clipboard.
func ForPasting(rows []Row, lang i18n.Language) string {
	var text strings.Builder
	table := csv.NewWriter(&text)
	table.Comma = '\t'
	_ = table.WriteAll(spreadsheet(rows, lang)) // a builder cannot fail
	return text.String()
}

func spreadsheet(rows []Row, lang i18n.Language) [][]string {
	records := [][]string{Headings}
	for _, row := range rows {
		if row.Marked() {
			cells := row.Cells(lang)
			cells[0] = asText(cells[0])
			cells[4] = asText(cells[4])
			records = append(records, cells)
		}
	}
	return records
}

var (
	// formula matches the start of what a spreadsheet would compute.
	formula = regexp.MustCompile(`^[\s\p{Zs}]*[-+=@－＋＝＠]`)
	// numberOrDate matches what it would rewrite: 007 as 7, 1-2 as a date, and a long student number as 2.02E+11.
	numberOrDate = regexp.MustCompile(`^\d[-\d.,/:%eE ]*$`)
	plainNumber  = regexp.MustCompile(`^[1-9]\d{0,10}$`)
)

// asText puts an apostrophe before a cell that a spreadsheet would not leave as it is.
func asText(cell string) string {
	if formula.MatchString(cell) || numberOrDate.MatchString(cell) && !plainNumber.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

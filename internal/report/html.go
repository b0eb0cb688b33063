package report

import (
	_ "embed"
	"html/template"
	"io"

	"swc/internal/source"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/page.js
	pageJS string
)

// pageData is what the page's script reads. It puts text in the document only as text.
type pageData struct {
	Files     []pageFile     `json:"files"`
	Lines     []*Line        `json:"lines"`
	Savings   []Saving       `json:"savings"`
	Functions []pageFunction `json:"functions"`
	Listings  []pageListing  `json:"listings"`
	Run       *Run           `json:"run"`
}

type pageFile struct {
	Name  string   `json:"name"`
	Lines []string `json:"lines"`
}

type pageFunction struct {
	*Function
	Stages [3][]int `json:"stages"`
}

// pageListing has for each row its text, the index of its file, its line and its costs.
type pageListing struct {
	Name string   `json:"name"`
	Rows [][4]any `json:"rows"`
}

// WriteHTML writes the report as one page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error {
	data, fileIndexes := pageData{Lines: r.lines(), Savings: r.Savings, Run: r.Run}, map[string]int{}
	for i, file := range r.Files {
		data.Files, fileIndexes[file.Name] = append(data.Files, pageFile{file.Name, linesOf(file)}), i
	}
	for _, f := range r.Functions {
		data.Functions = append(data.Functions, pageFunction{f, [3][]int{f.GenericIR, f.SpecializedIR, f.OptimizedIR}})
	}
	for _, listing := range r.Listings {
		rows := make([][4]any, len(listing.Rows))
		for i, row := range listing.Rows {
			rows[i] = [4]any{row.Text, fileIndexes[row.Source.File], row.Source.Line, row.label()}
		}
		data.Listings = append(data.Listings, pageListing{listing.Name, rows})
	}
	page, err := template.New("page").Parse(pageHTML)
	if err != nil {
		return err
	}
	return page.Execute(w, map[string]any{"Data": data, "Style": template.CSS(pageCSS), "Script": template.JS(pageJS)})
}

// label is the first and weightiest of a row's costs.
func (r Row) label() string {
	if len(r.Costs) == 0 {
		return ""
	}
	return r.Costs[0].String()
}

func linesOf(file *source.File) []string {
	lines := make([]string, file.Position(file.Pos(len(file.Text))).Line)
	for i := range lines {
		lines[i] = file.Line(i + 1)
	}
	return lines
}

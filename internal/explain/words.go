package explain

import (
	"fmt"
	"slices"
	"strings"
)

// maxCode is how many characters of a name or type a sentence shows.
const maxCode = 120

func code(name any) string {
	text := []rune(fmt.Sprint(name))
	if len(text) > maxCode {
		text = append(text[:maxCode], '…')
	}
	return "`" + string(text) + "`"
}

// article puts "a" or "an" before a name in backticks.
func article(name string) string {
	if first := strings.TrimLeft(name, "`[("); first != "" && strings.ContainsRune("AEIOaeio", rune(first[0])) {
		return "an " + name
	}
	return "a " + name
}

// listed joins the first few distinct items as a sentence does.
func listed(items []string, shown int) string { return joined(items, shown, "and") }

func joined(items []string, shown int, conjunction string) string {
	var distinct []string
	seen := map[string]bool{}
	for _, item := range items {
		if !seen[item] {
			seen[item], distinct = true, append(distinct, item)
		}
	}
	if len(distinct) > shown+1 {
		distinct = append(distinct[:shown:shown], fmt.Sprintf("%d more", len(distinct)-shown))
	}
	if len(distinct) < 2 {
		return strings.Join(distinct, "")
	}
	return strings.Join(distinct[:len(distinct)-1], ", ") + " " + conjunction + " " + distinct[len(distinct)-1]
}

func mapped[T, U any](items []T, f func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}

func filtered[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

package diff

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// token matches the name of a value or block, and also the strings and comments in which there are none.
var token = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|//.*|%[\pL\pN_$]+(?:\.\d+)?|\bbb\d+\b`)

func isName(token string) bool { return token[0] == '%' || token[0] == 'b' }

func mapNames(text string, change func(name string) string) string {
	return token.ReplaceAllStringFunc(text, func(found string) string {
		if isName(found) {
			return change(found)
		}
		return found
	})
}

func namesIn(text string) []string {
	return slices.DeleteFunc(token.FindAllString(text, -1), func(found string) bool { return !isName(found) })
}

// stem is a name without its number: %x for %x.2, % for %3, and bb.
func stem(name string) string {
	if variable, _, numbered := strings.Cut(name, "."); numbered {
		return variable
	}
	if bare := strings.TrimRight(name, "0123456789"); bare == "%" || bare == "bb" {
		return bare
	}
	return name
}

// definedIn lists the names that a line introduces.
func definedIn(line string) []string {
	if !strings.HasPrefix(line, " ") {
		return namesIn(line)
	}
	if results, _, found := strings.Cut(line, " = "); found && strings.HasPrefix(line, "  %") {
		return namesIn(results)
	}
	return nil
}

// renamedLike gives the values and blocks of a function the names that they had before, since one added instruction
// renumbers all that follow. It pairs the lines that are equal but for numbers; what is new gets a name of its own.
func renamedLike(before, after string) string {
	if before == "" || before == after {
		return after
	}
	oldLines, newLines := strings.Split(before, "\n"), strings.Split(after, "\n")
	pairs := slices.DeleteFunc(compare(mapNames(before, stem), mapNames(after, stem)), func(l line) bool { return l.mark != ' ' })
	renamed, taken := map[string]string{}, map[string]bool{}
	// Uses come second, and keep the name of a result whose instruction has changed.
	for _, names := range []func(string) []string{definedIn, namesIn} {
		for _, pair := range pairs {
			old := names(oldLines[pair.before])
			for i, name := range names(newLines[pair.after]) {
				if renamed[name] == "" && !taken[old[i]] {
					renamed[name], taken[old[i]] = old[i], true
				}
			}
		}
	}
	isOld, next := map[string]bool{}, map[string]int{}
	for _, name := range namesIn(before) {
		isOld[name] = true
	}
	return mapNames(after, func(name string) string {
		prefix := stem(name)
		isVariable := prefix != "%" && prefix != "bb"
		for candidate := name; renamed[name] == ""; next[prefix]++ {
			if !taken[candidate] && (isVariable || !isOld[candidate]) {
				renamed[name], taken[candidate] = candidate, true
				break
			}
			if candidate = prefix + strconv.Itoa(next[prefix]); isVariable {
				candidate = prefix + "." + strconv.Itoa(next[prefix]+2)
			}
		}
		return renamed[name]
	})
}

package main

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// These lists are in the order of Unicode.GeneralCategory, Unicode.NumericType and Unicode.Scalar.Properties.
var (
	categories       = strings.Fields("Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn")
	numericTypes     = strings.Fields("None Decimal Digit Numeric")
	binaryProperties = strings.Fields(`Alphabetic Uppercase Lowercase White_Space Math Cased Case_Ignorable
		ASCII_Hex_Digit Hex_Digit Dash Diacritic Extender Ideographic Quotation_Mark Terminal_Punctuation
		Sentence_Terminal ID_Start ID_Continue XID_Start XID_Continue Emoji Emoji_Presentation Emoji_Modifier
		Emoji_Modifier_Base Grapheme_Base Grapheme_Extend Default_Ignorable_Code_Point Noncharacter_Code_Point
		Variation_Selector Pattern_Syntax Pattern_White_Space Join_Control Bidi_Control Soft_Dotted Radical
		Unified_Ideograph Deprecated Changes_When_Lowercased Changes_When_Uppercased Changes_When_Titlecased
		Changes_When_Casefolded Changes_When_Casemapped`)
)

// Swift keeps a conjunct of these scripts in one character.
var conjunctScripts = strings.Fields("Bengali Devanagari Gujarati Malayalam Oriya Telugu")

var graphemeClasses = strings.Fields(`Other Extended_Pictographic Consonant LV LVT L V T Regional_Indicator Prepend
	CR LF Control SpacingMark Extend Virama ZWJ`)

const unicodeCredit = "Derived from the Unicode Character Database, copyright Unicode, Inc., under the Unicode license."

// Two scalars of these classes are never in one cluster, but for CR and LF.
var solitaryClasses = strings.Fields("Other Extended_Pictographic Consonant LV LVT CR LF Control")

func propertyTables(d database) *header {
	h := newHeader(unicodeCredit)
	writeProperties(h, d)
	writeNumericValues(h, d)
	writeCaseMappings(h, d)
	writeScripts(h, d)
	return h
}

func graphemeTables(d database) *header {
	h := newHeader(unicodeCredit)
	classes := make([]uint64, scalarCount)
	classify := func(scalar rune, fields []string) {
		if class := slices.Index(graphemeClasses, fields[0]); class > 0 {
			classes[scalar] = uint64(class)
		}
	}
	d.each("auxiliary/GraphemeBreakProperty.txt", classify)
	d.each("emoji/emoji-data.txt", classify)
	hasConjuncts := map[rune]bool{}
	d.each("Scripts.txt", func(scalar rune, fields []string) {
		hasConjuncts[scalar] = slices.Contains(conjunctScripts, fields[0])
	})
	d.each("IndicSyllabicCategory.txt", func(scalar rune, fields []string) {
		if hasConjuncts[scalar] {
			classify(scalar, fields)
		}
	})
	h.printf("\nenum {\n")
	for _, class := range graphemeClasses {
		h.printf("  GRAPHEME_%s,\n", strings.ToUpper(class))
	}
	h.printf("};\n")
	h.trie("grapheme_class", classes)
	h.leadTest("leads_solitary", func(scalar rune) bool {
		return slices.Contains(solitaryClasses, graphemeClasses[classes[scalar]])
	})
	return h
}

func writeProperties(h *header, d database) {
	records := make([]uint64, scalarCount)
	d.each("extracted/DerivedGeneralCategory.txt", func(scalar rune, fields []string) {
		records[scalar] = uint64(slices.Index(categories, fields[0]))
	})
	d.each("extracted/DerivedNumericType.txt", func(scalar rune, fields []string) {
		records[scalar] |= uint64(slices.Index(numericTypes, fields[0])) << 5
	})
	for _, file := range []string{"PropList.txt", "DerivedCoreProperties.txt", "emoji/emoji-data.txt"} {
		d.each(file, func(scalar rune, fields []string) {
			if bit := slices.Index(binaryProperties, fields[0]); bit >= 0 {
				records[scalar] |= 1 << (7 + bit)
			}
		})
	}
	numbers, distinct := shareBlocks(records, 1)
	h.integers("property_records", distinct)
	h.trie("property_record", numbers)
}

func writeNumericValues(h *header, d database) {
	numbers := make([]uint64, scalarCount)
	values := []string{"0.0"}
	d.each("extracted/DerivedNumericValues.txt", func(scalar rune, fields []string) {
		numbers[scalar] = intern(&values, strings.ReplaceAll(fields[2], "/", ".0/")+".0")
	})
	h.array("double", "numeric_values", values)
	h.trie("numeric_value", numbers)
}

func writeScripts(h *header, d database) {
	numbers := make([]uint64, scalarCount)
	names := []string{`""`}
	d.each("Scripts.txt", func(scalar rune, fields []string) {
		numbers[scalar] = intern(&names, strconv.Quote(strings.ReplaceAll(fields[0], "_", "")))
	})
	h.array("char *const", "script_names", names)
	h.trie("script", numbers)
}

// intern returns an item's position in a list, to which it adds the item if that is new.
func intern(list *[]string, item string) uint64 {
	if !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
	return uint64(slices.Index(*list, item))
}

func writeCaseMappings(h *header, d database) {
	upper, lower, title := map[rune][]rune{}, map[rune][]rune{}, map[rune][]rune{}
	set := func(mapping map[rune][]rune, scalar rune, field string) {
		if field != "" {
			mapping[scalar] = scalars(field)
		}
	}
	d.each("UnicodeData.txt", func(scalar rune, fields []string) {
		set(upper, scalar, fields[11])
		set(lower, scalar, fields[12])
		set(title, scalar, fields[13])
	})
	d.each("SpecialCasing.txt", func(scalar rune, fields []string) {
		if condition := fields[3]; condition == "" {
			set(lower, scalar, fields[0])
			set(title, scalar, fields[1])
			set(upper, scalar, fields[2])
		}
	})
	h.mapping("uppercase", upper)
	h.mapping("lowercase", lower)
	maps.DeleteFunc(title, func(scalar rune, mapped []rune) bool { return slices.Equal(mapped, upper[scalar]) })
	h.printf("\n// Only where it is not the uppercase.")
	h.mapping("titlecase", title)
}

func normalizationTables(d database) *header {
	h := newHeader(unicodeCredit)
	combining := make([]uint64, scalarCount)
	unstable := make([]uint64, scalarCount)
	direct := map[rune][]rune{}
	d.each("UnicodeData.txt", func(scalar rune, fields []string) {
		combining[scalar], _ = strconv.ParseUint(fields[2], 10, 8)
		if fields[4] != "" && fields[4][0] != '<' {
			direct[scalar] = scalars(fields[4])
		}
	})
	excluded := map[rune]bool{}
	d.each("DerivedNormalizationProps.txt", func(scalar rune, fields []string) {
		switch fields[0] {
		case "Full_Composition_Exclusion":
			excluded[scalar] = true
		case "NFC_QC":
			unstable[scalar] = 1
		}
	})
	var decompose func(scalar rune) []rune
	decompose = func(scalar rune) []rune {
		if parts, ok := direct[scalar]; ok {
			return slices.Concat(decompose(parts[0]), parts[1:])
		}
		return []rune{scalar}
	}
	full := map[rune][]rune{}
	var compositions []uint64
	for _, scalar := range slices.Sorted(maps.Keys(direct)) {
		full[scalar] = decompose(scalar)
		if parts := direct[scalar]; !excluded[scalar] {
			compositions = append(compositions, uint64(parts[0])<<42|uint64(parts[1])<<21|uint64(scalar))
		}
	}
	slices.Sort(compositions)
	for scalar := range combining {
		combining[scalar] = combining[scalar]<<1 | unstable[scalar]
	}
	h.printf("\n// The combining class, above a bit that is set unless the NFC quick check accepts the scalar.")
	h.trie("normalization_class", combining)
	h.leadTest("leads_stable", func(scalar rune) bool { return combining[scalar] == 0 })
	h.mapping("decomposition", full)
	h.printf("\n// A starter, the scalar that joins it and their composition, in 21 bits each, sorted.")
	h.integers("compositions", compositions)
	return h
}

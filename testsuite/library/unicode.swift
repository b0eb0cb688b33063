// Characters and equality pass Unicode's own tests, read from Debian's unicode-data.
// RUN: swc build %s -o %t
// RUN: %t breaks < /usr/share/unicode/auxiliary/GraphemeBreakTest.txt | FileCheck %s
// RUN: bzcat /usr/share/unicode/NormalizationTest.txt.bz2 | %t forms | FileCheck %s
// CHECK: {{[1-9][0-9][0-9]+}} passed, 0 failed

func text(_ field: Substring) -> String {
  String(String.UnicodeScalarView(field.split(separator: " ").compactMap { UInt32($0, radix: 16).flatMap { Unicode.Scalar($0) } }))
}

func breaksAreRight(_ line: Substring) -> Bool {
  let clusters = line.split(separator: "÷").map(text).filter { !$0.isEmpty }
  let whole = clusters.joined()
  let lengths = clusters.map { $0.utf8.count }
  return whole.count == clusters.count && whole.map { $0.utf8.count } == lengths
    && whole.reversed().map { $0.utf8.count } == lengths.reversed()
}

func formsAreEqual(_ line: Substring) -> Bool {
  let forms = line.split(separator: ";").map(text)
  let compatibilityDiffers = !forms[1].utf8.elementsEqual(forms[3].utf8)
  return forms[0] == forms[1] && forms[0] == forms[2] && Set(forms[0...2]).count == 1
    && (forms[0] != forms[4]) == compatibilityDiffers
}

var passed = 0
var failed = 0
while let line = readLine() {
  let content = line.prefix { $0 != "#" }
  if content.isEmpty || content.hasPrefix("@") { continue }
  if CommandLine.arguments[1] == "breaks" ? breaksAreRight(content) : formsAreEqual(content) {
    passed += 1
  } else {
    failed += 1
    print(line)
  }
}
print(passed, "passed,", failed, "failed")

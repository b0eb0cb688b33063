// RUN: env TZ=Etc/UTC swc run --verify %s | FileCheck --match-full-lines %s
// The settings of the formatters for numbers and byte counts, and the styles of `formatted`.
import Foundation

func numbers(_ configure: (NumberFormatter) -> Void) {
  let formatter = NumberFormatter()
  formatter.locale = Locale(identifier: "en_US")
  configure(formatter)
  print([1234567.891, -12.345, 0, 0.5].map { formatter.string(from: NSNumber(value: $0))! })
}

numbers { $0.numberStyle = .decimal; $0.positivePrefix = $0.plusSign }
numbers { $0.formatWidth = 8; print($0.paddingCharacter as Any, $0.paddingPosition.rawValue) }
numbers { $0.formatWidth = 8; $0.paddingCharacter = "*"; $0.numberStyle = .currency; $0.paddingPosition = .afterPrefix }
numbers { $0.formatWidth = 8; $0.paddingCharacter = "*"; $0.numberStyle = .percent; $0.paddingPosition = .beforeSuffix }
numbers { $0.formatWidth = 8; $0.paddingCharacter = "*"; $0.numberStyle = .percent; $0.paddingPosition = .afterSuffix }
numbers { $0.positiveFormat = "#,##0.00"; $0.negativeFormat = "(#,##0.00)" }
numbers { $0.negativeFormat = "(#,##0.00)" }
numbers { $0.format = "#,##0.0;(#,##0.0)" }
numbers { $0.positiveFormat = "¤#,##0.00" }
numbers { $0.numberStyle = .currency; $0.currencyGroupingSeparator = "."; $0.currencyDecimalSeparator = "," }
numbers { $0.numberStyle = .currency; $0.groupingSeparator = "."; $0.decimalSeparator = "," }
numbers { $0.numberStyle = .decimal; $0.roundingIncrement = 0.25 }
numbers { $0.numberStyle = .decimal; $0.secondaryGroupingSize = 2 }
numbers { $0.numberStyle = .currencyAccounting }
numbers { $0.numberStyle = .currency; $0.maximumFractionDigits = 0 }
numbers { $0.numberStyle = .scientific; $0.minimumFractionDigits = 2 }
numbers { $0.numberStyle = .currencyISOCode }
numbers { $0.usesGroupingSeparator = true; $0.groupingSeparator = "_" }
numbers { $0.numberStyle = .decimal; $0.minimumFractionDigits = 2; $0.maximumFractionDigits = 2 }
numbers { $0.minimumFractionDigits = 1; $0.maximumFractionDigits = 2 }
numbers { $0.numberStyle = .decimal; $0.maximumFractionDigits = 2; $0.minimumFractionDigits = 2 }
numbers { $0.numberStyle = .percent; $0.maximumFractionDigits = 1 }
numbers { $0.numberStyle = .currency; $0.currencyCode = "CHF" }
numbers { $0.numberStyle = .currency; $0.currencySymbol = "" }
print(NumberFormatter.Style.currencyAccounting.rawValue, NumberFormatter.Style.currencyISOCode.rawValue)

func sizes(_ configure: (ByteCountFormatter) -> Void) {
  let formatter = ByteCountFormatter()
  configure(formatter)
  print([0, 1, 999, 1500, 1234567, 12345678901, 999_999].map { formatter.string(fromByteCount: $0) })
}

sizes { _ in }
sizes { $0.allowedUnits = [.useKB, .useMB] }
sizes { $0.allowedUnits = [.useBytes, .useGB] }
sizes { $0.allowedUnits = .useMB }
sizes { $0.includesUnit = false }
sizes { $0.includesCount = false }
sizes { $0.isAdaptive = false }
sizes { $0.includesActualByteCount = true }
let us = Locale(identifier: "en_US")
for x in [1234.5678, -0.125, 0, 2.5, 1999999.9, 0.0001234, .infinity, .nan] {
  print(x.formatted(.number), x.formatted(.number.precision(.fractionLength(2))), x.formatted(.number.precision(.fractionLength(1...3))), x.formatted(.number.precision(.significantDigits(3))), x.formatted(.number.grouping(.never)),
    x.formatted(.percent), x.formatted(.percent.precision(.fractionLength(1))), x.formatted(.currency(code: "USD")), x.formatted(.currency(code: "USD").locale(us)),
    x.formatted(.currency(code: "EUR")), x.formatted(.currency(code: "JPY")), x.formatted(.number.sign(strategy: .always())), x.formatted(.number.notation(.compactName)),
    x.formatted(.number.notation(.scientific)), x.formatted(.number.rounded(rule: .up).precision(.fractionLength(0))), x.formatted(.number.precision(.integerLength(3))), x.formatted(.number.precision(.integerAndFractionLength(integer: 2, fraction: 1))), separator: " | ")
}
print(25.formatted(.percent), 1234.formatted(.currency(code: "GBP")), 1234.formatted(.number.precision(.fractionLength(1))), Decimal(string: "0.25")!.formatted(.percent), Decimal(string: "12.345")!.formatted(.currency(code: "USD")), 999_999.formatted(.number.notation(.compactName)), 12345.formatted(.number.notation(.compactName)), 7.formatted(.number.precision(.integerLength(2...))))
let d = Date(timeIntervalSince1970: 1_700_000_000.789)
print(d.formatted(), d.formatted(date: .abbreviated, time: .shortened), d.formatted(date: .long, time: .standard), d.formatted(date: .complete, time: .complete), d.formatted(date: .numeric, time: .omitted), d.formatted(date: .omitted, time: .standard), d.formatted(date: .numeric, time: .standard), d.formatted(date: .omitted, time: .omitted), separator: " | ")
print(d.formatted(.iso8601.year().month().day()), d.formatted(.iso8601.year().month().day().dateSeparator(.omitted)), d.formatted(.iso8601.time(includingFractionalSeconds: true)), d.ISO8601Format(.init(includingFractionalSeconds: true)), d.formatted(Date.ISO8601FormatStyle(timeZone: TimeZone(secondsFromGMT: 3600)!)), d.description(with: nil), d.description(with: us))
print(us.calendar.firstWeekday, "é😀".length)
for text in ["2023-11-14T22:13:20Z", "2023-11-14T22:13:20+01:00", "2023-11-14"] {
  print((try? Date(text, strategy: .iso8601)) as Any, (try? Date(text, strategy: .iso8601.year().month().day())) as Any)
}

// CHECK: ["+1,234,567.891", "-12.345", "+0", "+0.5"]
// CHECK-NEXT: Optional(" ") 0
// CHECK-NEXT: [" 1234568", "     -12", "       0", "       0"]
// CHECK-NEXT: ["$1,234,567.89", "-$*12.34", "$***0.00", "$***0.50"]
// CHECK-NEXT: ["123,456,789%", "-1,234*%", "0******%", "50*****%"]
// CHECK-NEXT: ["123,456,789%", "-1,234%*", "0%******", "50%*****"]
// CHECK-NEXT: ["1,234,567.89", "(12.34)", "0.00", "0.50"]
// CHECK-NEXT: ["1234568", "(12)", "0", "0"]
// CHECK-NEXT: ["1,234,567.9", "(12.3)", "0.0", "0.5"]
// CHECK-NEXT: ["$1,234,567.89", "-$12.34", "$0.00", "$0.50"]
// CHECK-NEXT: ["$1.234.567,89", "-$12,34", "$0,00", "$0,50"]
// CHECK-NEXT: ["$1,234,567.89", "-$12.34", "$0.00", "$0.50"]
// CHECK-NEXT: ["1,234,568", "-12.25", "0", "0.5"]
// CHECK-NEXT: ["12,34,567.891", "-12.345", "0", "0.5"]
// CHECK-NEXT: ["$1,234,567.89", "($12.34)", "$0.00", "$0.50"]
// CHECK-NEXT: ["$1,234,567.89", "-$12.34", "$0.00", "$0.50"]
// CHECK-NEXT: ["1.2E6", "-1.2E1", "0.0E0", "5.0E-1"]
// CHECK-NEXT: ["USD 1,234,567.89", "-USD 12.34", "USD 0.00", "USD 0.50"]
// CHECK-NEXT: ["1234568", "-12", "0", "0"]
// CHECK-NEXT: ["1,234,567.891", "-12.345", "0.00", "0.50"]
// CHECK-NEXT: ["1234567.9", "-12.3", "0.0", "0.5"]
// CHECK-NEXT: ["1,234,567.891", "-12.345", "0.00", "0.50"]
// CHECK-NEXT: ["123,456,789.1%", "-1,234.5%", "0%", "50%"]
// CHECK-NEXT: ["CHF 1,234,567.89", "-CHF 12.34", "CHF 0.00", "CHF 0.50"]
// CHECK-NEXT: ["1,234,567.89", "-12.34", "0.00", "0.50"]
// CHECK-NEXT: 10 8
// CHECK-NEXT: ["Zero KB", "1 byte", "999 bytes", "2 KB", "1.2 MB", "12.35 GB", "1,000 KB"]
// CHECK-NEXT: ["Zero KB", "0 KB", "1 KB", "2 KB", "1.2 MB", "12,345.7 MB", "1,000 KB"]
// CHECK-NEXT: ["Zero KB", "1 byte", "999 bytes", "1,500 bytes", "1,234,567 bytes", "12.35 GB", "999,999 bytes"]
// CHECK-NEXT: ["Zero KB", "0 MB", "0 MB", "0 MB", "1.2 MB", "12,345.7 MB", "1 MB"]
// CHECK-NEXT: ["0", "1", "999", "2", "1.2", "12.35", "1,000"]
// CHECK-NEXT: ["bytes", "byte", "bytes", "KB", "MB", "GB", "KB"]
// CHECK-NEXT: ["Zero KB", "1 byte", "999 bytes", "1.5 KB", "1.23 MB", "12.3 GB", "1,000 KB"]
// CHECK-NEXT: ["Zero KB (0 bytes)", "1 byte", "999 bytes", "2 KB (1,500 bytes)", "1.2 MB (1,234,567 bytes)", "12.35 GB (12,345,678,901 bytes)", "1,000 KB (999,999 bytes)"]
// CHECK-NEXT: 1,234.5678 | 1,234.57 | 1,234.568 | 1,230 | 1234.5678 | 123,456.78% | 123,456.8% | US$1,234.57 | $1,234.57 | €1,234.57 | JP¥1,235 | +1,234.5678 | 1.2K | 1.234568E3 | 1,235 | 234.5678 | 34.6
// CHECK-NEXT: -0.125 | -0.12 | -0.125 | -0.125 | -0.125 | -12.5% | -12.5% | -US$0.12 | -$0.12 | -€0.12 | -JP¥0 | -0.125 | -0.12 | -1.25E-1 | -0 | -000.125 | -00.1
// CHECK-NEXT: 0 | 0.00 | 0.0 | 0.00 | 0 | 0% | 0.0% | US$0.00 | $0.00 | €0.00 | JP¥0 | +0 | 0 | 0E0 | 0 | 000 | 00.0
// CHECK-NEXT: 2.5 | 2.50 | 2.5 | 2.50 | 2.5 | 250% | 250.0% | US$2.50 | $2.50 | €2.50 | JP¥2 | +2.5 | 2.5 | 2.5E0 | 3 | 002.5 | 02.5
// CHECK-NEXT: 1,999,999.9 | 1,999,999.90 | 1,999,999.9 | 2,000,000 | 1999999.9 | 199,999,990% | 199,999,990.0% | US$1,999,999.90 | $1,999,999.90 | €1,999,999.90 | JP¥2,000,000 | +1,999,999.9 | 2M | 2E6 | 2,000,000 | 999.9 | 99.9
// CHECK-NEXT: 0.000123 | 0.00 | 0.0 | 0.000123 | 0.000123 | 0.01234% | 0.0% | US$0.00 | $0.00 | €0.00 | JP¥0 | +0.000123 | 0.00012 | 1.234E-4 | 1 | 000.000123 | 00.0
// CHECK-NEXT: ∞ | ∞ | ∞ | ∞ | ∞ | ∞% | ∞% | US$∞ | $∞ | €∞ | JP¥∞ | +∞ | ∞ | ∞ | ∞ | ∞ | ∞
// CHECK-NEXT: NaN | NaN | NaN | NaN | NaN | NaN% | NaN% | US$NaN | $NaN | €NaN | JP¥NaN | +NaN | NaN | NaN | NaN | NaN | NaN
// CHECK-NEXT: 25% £1,234.00 1,234.0 25% US$12.34 1M 12K 07
// CHECK-NEXT: 14/11/2023, 10:13 PM | 14 Nov 2023 at 10:13 PM | 14 November 2023 at 10:13:20 PM | Tuesday, 14 November 2023 at 10:13:20 PM UTC | 14/11/2023 | 10:13:20 PM | 14/11/2023, 10:13:20 PM | 14/11/2023, 10:13 PM
// CHECK-NEXT: 2023-11-14 20231114 22:13:20.789 2023-11-14T22:13:20.789Z 2023-11-14T23:13:20+0100 2023-11-14 22:13:20 +0000 2023-11-14 22:13:20 +0000
// CHECK-NEXT: 1 3
// CHECK-NEXT: Optional(2023-11-14 22:13:20 +0000) Optional(2023-11-14 00:00:00 +0000)
// CHECK-NEXT: Optional(2023-11-14 21:13:20 +0000) Optional(2023-11-14 00:00:00 +0000)
// CHECK-NEXT: nil Optional(2023-11-14 00:00:00 +0000)

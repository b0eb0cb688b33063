extension Calendar {
  func _names(_ names: [String]) -> [String] { locale?._fact(names) ?? names }

  public var monthSymbols: [String] {
    _names([
      "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
      "December",
    ])
  }

  public var weekdaySymbols: [String] {
    _names(["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"])
  }
  public var shortMonthSymbols: [String] { monthSymbols.map { String($0.prefix(3)) } }
  public var veryShortMonthSymbols: [String] { monthSymbols.map { String($0.prefix(1)) } }
  public var standaloneMonthSymbols: [String] { monthSymbols }
  public var shortWeekdaySymbols: [String] { weekdaySymbols.map { String($0.prefix(3)) } }
  public var veryShortWeekdaySymbols: [String] { weekdaySymbols.map { String($0.prefix(1)) } }
  public var shortStandaloneMonthSymbols: [String] { shortMonthSymbols }
  public var shortStandaloneWeekdaySymbols: [String] { shortWeekdaySymbols }
  public var standaloneWeekdaySymbols: [String] { weekdaySymbols }
  public var quarterSymbols: [String] { _names(["1st quarter", "2nd quarter", "3rd quarter", "4th quarter"]) }
  public var shortQuarterSymbols: [String] { _names(["Q1", "Q2", "Q3", "Q4"]) }
  public var eraSymbols: [String] { _names(["BC", "AD"]) }
  public var longEraSymbols: [String] { _names(["Before Christ", "Anno Domini"]) }
  public var amSymbol: String { "AM" }
  public var pmSymbol: String { "PM" }
}

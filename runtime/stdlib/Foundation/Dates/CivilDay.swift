extension Int {
  func _floorDivided(by divisor: Int) -> (quotient: Int, remainder: Int) {
    let remainder = (self % divisor + divisor) % divisor
    return ((self - remainder) / divisor, remainder)
  }
}

/// A day by its name. Its number counts from 1 January 1970, and the year before 1 is 0.
struct _CivilDay {
  var year: Int
  var month: Int
  var day: Int

  /// 15 October 1582. The days before it are named by the Julian calendar.
  static var reform: Int { -141_427 }

  /// The month and day may be out of range.
  static func number(year: Int, month: Int = 1, day: Int = 1) -> Int {
    let gregorian = number(year: year, month: month, day: day, isJulian: false)
    return gregorian >= reform ? gregorian : number(year: year, month: month, day: day, isJulian: true)
  }

  // Years are counted from March, which puts the leap day last.
  static func number(year: Int, month: Int, day: Int, isJulian: Bool) -> Int {
    let (years, months) = (year * 12 + month - 3)._floorDivided(by: 12)
    let dropped = isJulian ? 2 : years._floorDivided(by: 100).quotient - years._floorDivided(by: 400).quotient
    return years * 365 + years >> 2 - dropped + (153 * months + 2) / 5 + day - 719_469
  }

  static func weekday(of number: Int) -> Int { (number + 4)._floorDivided(by: 7).remainder + 1 }

  static func length(year: Int, month: Int) -> Int {
    let isJulian = year < 1582
    return number(year: year, month: month + 1, day: 1, isJulian: isJulian)
      - number(year: year, month: month, day: 1, isJulian: isJulian)
  }

  init(number: Int) { self.init(number: number, isJulian: number < _CivilDay.reform) }

  init(number: Int, isJulian: Bool) {
    func march(_ year: Int) -> Int { _CivilDay.number(year: year, month: 3, day: 1, isJulian: isJulian) }
    var estimate = (number + 719_470) * 400 / (isJulian ? 146_100 : 146_097) + 1
    while march(estimate) > number { estimate -= 1 }
    let days = number - march(estimate)
    let months = (days * 5 + 2) / 153
    (year, month, day) = (estimate + months / 10, (months + 2) % 12 + 1, days - (153 * months + 2) / 5 + 1)
  }
}

extension Calendar {
  // MARK: Adding and subtracting

  /// A day or more keeps the time on the clock. A day that the new month lacks becomes its last.
  func _adding(_ count: Int, _ unit: Component, to date: Date) -> Date {
    if count == 0 { return date }
    var (day, time) = _local(date)
    switch unit {
    case .hour, .minute, .second, .nanosecond: return date + Double(count) * unit._length
    case .day, .dayOfYear, .weekday: day += count
    case .weekOfYear, .weekOfMonth, .weekdayOrdinal: day += count * 7
    case .yearForWeekOfYear: day += _firstWeek(year: _weekYear(day) + count) - _firstWeek(year: _weekYear(day))
    case .year, .month:
      let civil = _CivilDay(number: day)
      let (year, month) = (civil.year * 12 + civil.month - 1 + count * (unit == .year ? 12 : 1))._floorDivided(by: 12)
      day = _CivilDay.number(
        year: year, month: month + 1, day: min(civil.day, _CivilDay.length(year: year, month: month + 1)))
    case .era, .quarter, .calendar, .timeZone, .isLeapMonth: return date
    }
    return _date(day: day, time: time) + date._fraction
  }

  public func date(byAdding unit: Component, value: Int, to date: Date, wrappingComponents wraps: Bool = false) -> Date?
  {
    guard unit._length < 86400 || value.magnitude < 1 << 32 else { return nil }
    guard wraps, let larger = unit._limits?.within, larger != .era, let values = range(of: unit, in: larger, for: date)
    else {
      return _adding(value, unit, to: date)
    }
    let position = component(unit, from: date) - values.lowerBound
    return _adding(
      (position + value % values.count)._floorDivided(by: values.count).remainder - position, unit, to: date)
  }

  public func date(byAdding components: DateComponents, to date: Date, wrappingComponents wraps: Bool = false) -> Date?
  {
    var result = date
    for (unit, value) in components._fields.sorted(by: { $0.unit._length > $1.unit._length }) {
      guard let next = self.date(byAdding: unit, value: value, to: result, wrappingComponents: wraps) else {
        return nil
      }
      result = next
    }
    return result
  }

  /// How many whole units fit.
  func _count(of unit: Component, from start: Date, to end: Date) -> Int {
    let estimate = (end.timeIntervalSince(start) / unit._length).rounded(.towardZero)
    guard unit != .quarter, var count = Int(exactly: estimate) else { return 0 }
    guard unit._length >= 86400, unit._length.isFinite, abs(end.timeIntervalSince(start)) < 1e13 else { return count }
    let step = end < start ? -1 : 1
    func passes(_ count: Int) -> Bool {
      step > 0 ? _adding(count, unit, to: start) > end : _adding(count, unit, to: start) < end
    }
    count += 2 * step
    while count != 0, passes(count) { count -= step }
    return count
  }

  public func dateComponents(_ units: Set<Component>, from start: Date, to end: Date) -> DateComponents {
    var result = DateComponents()
    var reached = start
    for unit in Component.allCases.filter(units.contains).sorted(by: { $0._length > $1._length }) {
      let count = _count(of: unit, from: reached, to: end)
      result.setValue(count, for: unit)
      reached = _adding(count, unit, to: reached)
    }
    return result
  }

  public func dateComponents(
    _ units: Set<Component>, from start: DateComponents, to end: DateComponents
  ) -> DateComponents {
    guard let a = (start.calendar ?? self).date(from: start), let b = (end.calendar ?? self).date(from: end) else {
      return DateComponents()
    }
    return dateComponents(units, from: a, to: b)
  }

  // MARK: Searching

  public enum SearchDirection: Sendable { case forward, backward }
  public enum RepeatedTimePolicy: Sendable { case first, last }

  public enum MatchingPolicy: Sendable {
    case nextTime, nextTimePreservingSmallerComponents, previousTimePreservingSmallerComponents, strict
  }

  /// Units below the smallest one given are at their start. The search gives up after 400 years, when the calendar repeats.
  public func nextDate(
    after date: Date, matching c: DateComponents, matchingPolicy policy: MatchingPolicy,
    repeatedTimePolicy: RepeatedTimePolicy = .first, direction: SearchDirection = .forward
  ) -> Date? {
    var wanted = c._fields.filter { $0.unit._length >= 86400 }
    guard let smallest = c._fields.min(by: { $0.unit._length < $1.unit._length })?.unit,
      c._fields.allSatisfy({ $0.unit._limits!.within == .era || maximumRange(of: $0.unit)!.contains($0.value) })
    else { return nil }
    if smallest._length > 86400 {
      wanted.append(smallest._length == 604_800 ? (.weekday, firstWeekday) : (smallest == .year ? .dayOfYear : .day, 1))
    }
    let hours = c.hour.map { [$0] } ?? (smallest._length < 3600 ? Array(0..<24) : [0])
    let minutes = c.minute.map { [$0] } ?? (smallest._length < 60 ? Array(0..<60) : [0])
    let times = hours.flatMap { hour in minutes.map { hour * 3600 + $0 * 60 + (c.second ?? 0) } }
    let step = direction == .forward ? 1 : -1
    for day in stride(from: _local(date).day - step, through: _local(date).day + step * 146_097, by: step) {
      var found = [Date]()
      if wanted.allSatisfy({ _component($0.unit, ofDay: day) == $0.value }) {
        found = times.compactMap { _date(day: day, time: $0, policy, repeatedTimePolicy) }
      } else if policy != .strict, let missing = c.day, _component(.day, ofDay: day + 1) == 1,
        wanted.allSatisfy({
          $0.unit == .day ? _component(.day, ofDay: day) < missing : _component($0.unit, ofDay: day) == $0.value
        })
      {
        found = [
          _date(
            day: policy == .previousTimePreservingSmallerComponents ? day : day + 1,
            time: policy == .nextTime ? 0 : times[0])
        ]
      }
      found = found.map { $0 + Double(c.nanosecond ?? 0) / 1e9 }
      if let match = step > 0 ? found.first(where: { $0 > date }) : found.last(where: { $0 < date }) { return match }
    }
    return nil
  }

  /// The policies settle a time that a change of offset skips or repeats.
  func _date(day: Int, time: Int, _ policy: MatchingPolicy, _ repeated: RepeatedTimePolicy) -> Date? {
    let first = _date(day: day, time: time)
    let other = Date(_wholeSeconds: day * 86400 + time - timeZone.secondsFromGMT(for: first + 86400))
    if _local(first) == (day, time) { return repeated == .last && _local(other) == (day, time) ? other : first }
    switch policy {
    case .strict: return nil
    case .nextTime: return timeZone.nextDaylightSavingTimeTransition(after: other)
    case .nextTimePreservingSmallerComponents: return first
    case .previousTimePreservingSmallerComponents: return other
    }
  }

  public func enumerateDates(
    startingAfter start: Date, matching components: DateComponents, matchingPolicy: MatchingPolicy,
    repeatedTimePolicy: RepeatedTimePolicy = .first, direction: SearchDirection = .forward,
    using body: (Date?, _ exactMatch: Bool, _ stop: inout Bool) -> Void
  ) {
    var (current, stops) = (start, false)
    while !stops,
      let next = nextDate(
        after: current, matching: components, matchingPolicy: matchingPolicy, repeatedTimePolicy: repeatedTimePolicy,
        direction: direction)
    {
      body(next, date(next, matchesComponents: components), &stops)
      current = next
    }
  }

  public func date(bySetting unit: Component, value: Int, of date: Date) -> Date? {
    component(unit, from: date) == value
      ? date : nextDate(after: date, matching: DateComponents(unit, value), matchingPolicy: .nextTime)
  }

  public func date(
    bySettingHour hour: Int, minute: Int, second: Int, of date: Date, matchingPolicy: MatchingPolicy = .nextTime,
    repeatedTimePolicy: RepeatedTimePolicy = .first, direction: SearchDirection = .forward
  ) -> Date? {
    nextDate(
      after: startOfDay(for: date) - 0.5, matching: DateComponents(hour: hour, minute: minute, second: second),
      matchingPolicy: matchingPolicy, repeatedTimePolicy: repeatedTimePolicy)
  }
}

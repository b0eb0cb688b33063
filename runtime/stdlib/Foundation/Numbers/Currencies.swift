func _decimals(inCurrency code: String) -> Int { code == "JPY" || code == "KRW" ? 0 : 2 }

/// As it is written in America.
func _symbol(ofCurrency code: String) -> String {
  switch code {
  case "": return "¤"
  case "USD": return "$"
  case "EUR": return "€"
  case "GBP": return "£"
  case "JPY": return "¥"
  case "INR": return "₹"
  case "KRW": return "₩"
  case "CAD": return "CA$"
  case "AUD": return "A$"
  case "CNY": return "CN¥"
  case "BRL": return "R$"
  default: return code
  }
}

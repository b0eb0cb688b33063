// `as` converts only between a value and the class that stands for it.
// RUN: expect swc check %s

import Foundation

let count = 1
let name: String? = "a"
let number = NSNumber(value: 1)
_ = count as NSString // expected-error {{cannot convert value of type 'Int' to type 'NSString' with 'as'}}
_ = count as NSError // expected-error {{cannot convert value of type 'Int' to type 'NSError' with 'as'}}
_ = count as NSDecimalNumber // expected-error {{cannot convert value of type 'Int' to type 'NSDecimalNumber' with 'as'}}
_ = name as NSString // expected-error {{cannot convert value of type 'String?' to type 'NSString' with 'as'}}
_ = number as String // expected-error {{cannot convert value of type 'NSNumber' to type 'String' with 'as'}}
_ = NSObject() as NSString // expected-error {{cannot convert value of type 'NSObject' to type 'NSString' with 'as'}}

// `as` converts only between a value and the class that stands for it.
// RUN: expect swc check %s

import Foundation

let count = 1
let name: String? = "a"
let number = NSNumber(value: 1)
_ = count as NSString // expected-error {{'as' cannot turn 'Int' into 'NSString'}}
_ = count as NSError // expected-error {{'as' cannot turn 'Int' into 'NSError'}}
_ = count as NSDecimalNumber // expected-error {{'as' cannot turn 'Int' into 'NSDecimalNumber'}}
_ = name as NSString // expected-error {{'as' cannot turn 'String?' into 'NSString'}}
_ = number as String // expected-error {{'as' cannot turn 'NSNumber' into 'String'}}
_ = NSObject() as NSString // expected-error {{'as' cannot turn 'NSObject' into 'NSString'}}

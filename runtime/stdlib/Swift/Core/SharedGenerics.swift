// What generic code needs when it is compiled once for many types. The types themselves are in runtime/c/shared.h.

/// The address of a value whose type is known only at run time.
@_primitive(pointer) struct _Place {}

@_primitive(pointer) struct _RuntimeType {
  func word(_ index: Int) -> _RuntimeType { _offset(self, by: index, of: Int.self) }

  var hasValueWitnesses: Bool { _loadRaw(self, as: Int.self) != 0 }
  var size: Int { _loadRaw(word(2), as: Int.self) }
  var isTrivial: Bool { _loadRaw(word(5), as: Int.self) != 0 }
  var offsets: _Place? { _loadRaw(word(7), as: _Place?.self) }
  var freeFrames: _RuntimeType { word(8) }

  var isEnum: Bool {
    let kind = _loadRaw(word(6), as: Int.self)
    return _or(kind == 1, kind == 4)
  }
}

/// The compiler gives each type and pattern a subclass of this, whose methods are its witnesses.
class _Witnesses {}

/// Stands in for a run-time type that is no class, and is a box that holds a value of it.
class _SharedValue {}

/// Stands in for a run-time class that has no static ancestor.
class _SharedObject {}

/// Only its type is used, by the specializer, to find these classes.
@_extern(c, "witness.classes") func _sharedClasses() -> (_Witnesses, _SharedValue, _SharedObject)

final class _SharedEmptyObject {
  var fields = (0, 0, 0, 0, 0, 0, 0, 0)
}

// MARK: The C runtime

@_extern(c, "swc_shared_start") func _startSharing(_ table: UnsafePointer<UInt8>, _ size: Int, _ isThreaded: Bool)
@_extern(c, "swc_define_pattern") func _definePattern(
  _ pattern: Int, _ layout: _Place, _ values: _Place, _ witnesses: _Place)
@_extern(c, "swc_define_type")
func _defineType(
  _ index: Int, _ layout: _Place, _ isTrivial: Bool, _ values: _Place, _ witnesses: _Place, _ descriptor: _Place)
@_extern(c, "swc_define_member") func _defineMember(_ base: Int, _ name: Int, _ index: Int)
@_extern(c, "swc_define_superclass") func _defineSuperclass(_ index: Int, _ superclass: Int, _ isStandIn: Bool)
@_extern(c, "swc_define_stand_ins") func _defineStandIns(_ value: _RuntimeType, _ object: _RuntimeType)

@_extern(c, "swc_root") func _rootFrame() -> _RuntimeType
@_extern(c, "swc_derived") func _deriveType(_ type: _RuntimeType, _ index: Int) -> _RuntimeType
@_extern(c, "swc_extend") func _extendFrame(_ frame: _RuntimeType, _ pattern: Int, _ last: _RuntimeType) -> _RuntimeType
@_extern(c, "swc_new_frame") func _newFrame(_ frame: _RuntimeType) -> _Place
@_extern(c, "swc_free_frame") func _freeFrame(_ memory: _Place)
@_extern(c, "swc_inherits") func _inherits(_ type: _RuntimeType, _ ancestor: _RuntimeType) -> Bool
@_extern(c, "swc_type_described") func _typeDescribed(_ descriptor: _Place) -> _RuntimeType
@_extern(c, "swc_type_behind") func _typeBehind(_ object: _Place) -> _RuntimeType
@_extern(c, "swc_shared_superclass") func _sharedSuperclass(_ type: _RuntimeType) -> _RuntimeType?

@_extern(c, "swc_part_count") func _partCount(_ type: _RuntimeType) -> Int
@_extern(c, "swc_part") func _part(_ type: _RuntimeType, _ index: Int) -> _RuntimeType?
@_extern(c, "swc_offsets") func _arrangeOffsets(_ type: _RuntimeType) -> _Place
@_extern(c, "swc_tail") func _tailPlace(_ type: _RuntimeType, _ object: _Place, _ element: _RuntimeType) -> _Place
@_extern(c, "swc_case") func _caseAt(_ type: _RuntimeType, _ value: _Place) -> Int
@_extern(c, "swc_set_case") func _setCase(_ type: _RuntimeType, _ value: _Place, _ index: Int)
@_extern(c, "swc_clear_case") func _clearCase(_ type: _RuntimeType, _ value: _Place)

@_extern(c, "swc_host") func _host(_ type: _RuntimeType) -> _RuntimeType
@_extern(c, "swc_instance_size") func _instanceSize(_ type: _RuntimeType) -> Int
@_extern(c, "swc_become_object") func _becomeObject(_ object: _Place, _ type: _RuntimeType)
@_extern(c, "swc_become_box") func _becomeBox(_ box: _Place, _ contents: _RuntimeType)
@_extern(c, "swc_store_metatype") func _storeMetatype(_ type: _RuntimeType, _ metatype: _Place)
@_extern(c, "swc_store_type_of") func _storeTypeOf(_ type: _RuntimeType, _ value: _Place, _ metatype: _Place)
@_extern(c, "swc_identity") func _identityAt(_ type: _RuntimeType, _ value: _Place) -> _Place

// MARK: Value witnesses, which the specializer writes for each type

@_extern(c, "witness.copy") func _witnessCopy(_ type: _RuntimeType, _ from: _Place, _ to: _Place)
@_extern(c, "witness.destroy") func _witnessDestroy(_ type: _RuntimeType, _ value: _Place)
@_extern(c, "witness.allocate") func _witnessAllocate(_ type: _RuntimeType, _ tailBytes: Int, _ object: _Place)
@_extern(c, "witness.abandon") func _witnessAbandon(_ type: _RuntimeType, _ object: _Place)
@_extern(c, "witness.deinit") func _witnessDeinit(_ type: _RuntimeType, _ object: _Place)

// MARK: The fast paths of shared code

@inline(__always)
func _derivedType(_ type: _RuntimeType, _ index: Int) -> _RuntimeType {
  if let derived = _loadRaw(type.word(_not(index)), as: _RuntimeType?.self) { return derived }
  return _deriveType(type, index)
}

@inline(__always)
func _fieldPlace(_ type: _RuntimeType, _ value: _Place, _ index: Int) -> _Place {
  let offsets = if let known = type.offsets { known } else { _arrangeOffsets(type) }
  return _offset(value, by: _loadRaw(_offset(offsets, by: index, of: Int.self), as: Int.self), of: UInt8.self)
}

/// A frame's memory is not on the stack, so that a coroutine can keep it. Each frame has a list of unused ones,
/// which stays empty if threads could race for it.
@inline(__always)
func _openFrame(_ frame: _RuntimeType) -> _Place {
  guard let memory = _loadRaw(frame.freeFrames, as: _Place?.self) else { return _newFrame(frame) }
  _storeRaw(frame.freeFrames, _loadRaw(memory, as: Int.self))
  return memory
}

@inline(__always)
func _closeFrame(_ frame: _RuntimeType, _ memory: _Place) {
  if _isThreaded() { return _freeFrame(memory) }
  _storeRaw(memory, _loadRaw(frame.freeFrames, as: Int.self))
  _storeRaw(frame.freeFrames, memory)
}

// MARK: Values

@inline(__always)
func _moveValue(_ type: _RuntimeType, _ from: _Place, _ to: _Place) {
  if type.size == 8 { return _storeRaw(to, _loadRaw(from, as: Int.self)) }
  _moveBytes(to: to, from: from, count: type.size)
}

@inline(never)
func _copyValue(_ type: _RuntimeType, _ from: _Place, _ to: _Place) {
  _moveValue(type, from, to)
  if !type.isTrivial { _adjustCounts(type, to, retain: true) }
}

@inline(__always)
func _destroyValue(_ type: _RuntimeType, _ value: _Place) {
  if !type.isTrivial { _adjustCounts(type, value, retain: false) }
}

@inline(never)
func _adjustCounts(_ type: _RuntimeType, _ value: _Place, retain: Bool) {
  if type.hasValueWitnesses { return retain ? _witnessCopy(type, value, value) : _witnessDestroy(type, value) }
  if !type.isEnum { return _adjustFields(type, value, retain: retain) }
  let index = _caseAt(type, value)
  guard let payload = _part(type, index), !payload.isTrivial else { return }
  _clearCase(type, value)
  _adjustCounts(payload, value, retain: retain)
  if retain { _setCase(type, value, index) }
}

func _adjustFields(_ type: _RuntimeType, _ base: _Place, retain: Bool) {
  var index = 0
  while index < _partCount(type) {
    if let field = _part(type, index), !field.isTrivial {
      _adjustCounts(field, _fieldPlace(type, base, index), retain: retain)
    }
    index &+= 1
  }
}

// MARK: Objects and boxes. Each takes the place of the reference.

@inline(never)
func _allocateSharedObject(_ type: _RuntimeType, _ tailBytes: Int, _ object: _Place) {
  _witnessAllocate(_host(type), _instanceSize(type) + tailBytes, object)
  _becomeObject(object, type)
}

@inline(never)
func _emptySharedObject(_ object: _Place) { _initialize(object, to: _emptyObject(_SharedEmptyObject.self)) }

@inline(never)
func _destroySharedObject(_ object: _Place, _ destroysFields: Bool) {
  let memory = _loadRaw(object, as: _Place.self)
  if destroysFields { return _destroySharedFields(_typeBehind(memory), memory, above: nil) }
  var next: _RuntimeType? = _typeBehind(memory)
  while let type = next {
    _witnessDeinit(type, object)
    next = _sharedSuperclass(type)
  }
}

/// Destroys the fields that a class adds to an ancestor, superclass first.
func _destroySharedFields(_ type: _RuntimeType?, _ memory: _Place, above ancestor: _RuntimeType?) {
  guard let type else { return }
  if let ancestor, _equal(type, ancestor) { return }
  _destroySharedFields(_sharedSuperclass(type), memory, above: ancestor)
  _adjustFields(type, memory, retain: false)
}

/// Frees an object whose initializer failed before it reached the fields of `type`.
@inline(never)
func _abandonSharedObject(_ type: _RuntimeType, _ object: _Place) {
  let memory = _loadRaw(object, as: _Place.self)
  if !_equal(_host(type), type) { _destroySharedFields(_typeBehind(memory), memory, above: type) }
  _witnessAbandon(_host(type), object)
}

func _boxContents(_ box: _Place) -> _Place { _offset(_loadRaw(box, as: _Place.self), by: 2, of: Int.self) }

/// Returns the place of the uninitialized contents.
@inline(never)
func _allocateSharedBox(_ contents: _RuntimeType, _ box: _Place) -> _Place {
  _initialize(box, to: _allocate(_SharedValue.self, tail: UInt8.self, count: contents.size))
  _becomeBox(box, contents)
  return _boxContents(box)
}

@inline(never)
func _destroySharedBox(_ box: _Place, _ destroysFields: Bool) {
  if destroysFields { _destroyValue(_typeBehind(_loadRaw(box, as: _Place.self)), _boxContents(box)) }
}

@inline(never)
func _makeSharedBoxUnique(_ box: inout _SharedValue) {
  if _isUnique(&box) { return }
  let place = _convert(_address(of: &box), to: _Place.self)
  let type = _typeBehind(_loadRaw(place, as: _Place.self))
  let contents = _boxContents(place)
  let old = _take(place, as: _SharedValue.self)
  _copyValue(type, contents, _allocateSharedBox(type, place))
  _keepAlive(old)
}

// MARK: Casts

func _castOpened<S, T>(_ value: S) -> T? { value as? T }
func _castNever<S, T>(_ value: S) -> T? { nil }

/// Tries again with an object's dynamic class, if that is not the class that has been tried.
func _castAsSubclass<Dynamic, Tried, T>(_ value: Dynamic, _: Tried.Type) -> T? {
  if _isSameType(Dynamic.self, Tried.self) { return nil }
  return value as? T
}
